package main

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"tictac/app/internal/dev/programs"
	pagetrial "tictac/app/internal/grade/trial"
)

// inThePage returns the report that the Code view has at the end of a run.
func inThePage(t *testing.T, program pagetrial.Program) any {
	t.Helper()
	exam, err := pagetrial.NewExam(t.Context(), program.Task)
	if err != nil {
		t.Fatal(err)
	}
	var calls strings.Builder
	exam.Plan(&calls)
	said := programs.AsInThePage(t, programs.Request{Program: program, Calls: calls.String()})[0]
	outcome, err := exam.Mark(t.Context(), said.Transcript, pagetrial.End{Ending: pagetrial.Finished})
	if err != nil {
		t.Fatal(err)
	}
	if outcome.List != nil {
		return outcome.List.Plain()
	}
	return outcome.Solver.Plain()
}

func TestTheCodeViewGivesTheSameReport(t *testing.T) {
	needSandbox(t, "python3")
	sources := map[pagetrial.Task]string{
		pagetrial.TicSolver: "solver", pagetrial.List: "lister", pagetrial.CS50: "tictactoe",
	}
	for task, file := range sources {
		about := task.About()
		t.Run(about.Name, func(t *testing.T) {
			source := programs.Edit(contents(t, "testdata/"+file+".py"), ", (2, 4, 6)]", "]")
			inFolder(t, files{about.File: source})
			var command, page map[string]any
			printed := tictac("", "mark -json -task "+about.Name+" "+about.File)
			json.Unmarshal([]byte(printed.stdout), &command)
			text, _ := json.Marshal(inThePage(t, pagetrial.Program{Task: task, Source: source}))
			json.Unmarshal(text, &page)
			if command["correct"] != false || !reflect.DeepEqual(command, page) {
				t.Errorf("the command gives\n%s\nand the page\n%s", printed.stdout, text)
			}
		})
	}
}
