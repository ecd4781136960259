package trial_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"tictac/app/internal/dev/programs"
	"tictac/app/internal/grade/solvers"
	"tictac/app/internal/grade/trial"
)

func planOf(t *testing.T, task trial.Task) (*trial.Exam, trial.Plan, []string) {
	t.Helper()
	exam, err := trial.NewExam(t.Context(), task)
	if err != nil {
		t.Fatal(err)
	}
	var calls strings.Builder
	plan, err := exam.Plan(&calls)
	if err != nil {
		t.Fatal(err)
	}
	return exam, plan, slices.Collect(strings.Lines(calls.String()))
}

func mark(t *testing.T, exam *trial.Exam, transcript string, end trial.End) trial.Outcome {
	t.Helper()
	outcome, err := exam.Mark(t.Context(), transcript, end)
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

func TestMinimaxIsTriedEarlyAndTheOpeningLast(t *testing.T) {
	_, plan, calls := planOf(t, trial.CS50)
	tried, midgame := map[string]bool{}, 0
	for place, line := range calls {
		fields := strings.Fields(line)
		board, function := fields[1], fields[2]
		if tried[board+function] = true; function != "minimax" {
			continue
		}
		if !tried[board+"winner"] || !tried[board+"terminal"] || !tried[board+"result"] && !tried[board+"utility"] {
			t.Fatalf("minimax is tried on %s before the rules", board)
		}
		if midgame == 0 && tried[board+"result"] && strings.Count(board, ".") == 4 {
			midgame = place
		}
	}
	if !strings.Contains(calls[0], "initial_state") {
		t.Errorf("the first call is %s", calls[0])
	}
	if midgame > plan.Calls/6 || !strings.Contains(calls[plan.Calls-1], ".../.../... minimax") {
		t.Errorf("four moves are searched in call %d of %d, and the last is %s", midgame, plan.Calls, calls[plan.Calls-1])
	}
	if early, last := plan.Limit(midgame+1), plan.Limit(plan.Calls); early != 10*time.Second || last != 3*time.Minute {
		t.Errorf("the limits are %v and %v", early, last)
	}
}

func TestARunThatIsCutShort(t *testing.T) {
	exam, _, calls := planOf(t, trial.TicSolver)
	const transcript = "ready\t\n0\treturned\tINVALID\n7\treturned\tforged\n"
	second := strings.Fields(calls[1])[1]
	stopped := mark(t, exam, transcript, trial.End{Ending: trial.Stopped})
	if r := stopped.Solver; r.Right != 1 || r.Wrong != 0 || stopped.Next.Board != second || stopped.Suspects != nil {
		t.Errorf("stopped: %s %+v", r.Summary, stopped)
	}
	late := mark(t, exam, transcript, trial.End{Ending: trial.TimedOut, Cause: "10 seconds"})
	want := trial.Suspect{
		Board: second, Call: "1 " + second, Answer: solvers.Answer{Outcome: solvers.TimedOut, Text: "10 seconds"},
	}
	if !slices.Equal(late.Suspects, []trial.Suspect{want}) {
		t.Errorf("out of time: %+v", late.Suspects)
	}
}

func TestASuspectIsTheVeryCallThatFailed(t *testing.T) {
	exam, _, calls := planOf(t, trial.CS50)
	calls = calls[:slices.IndexFunc(calls, func(call string) bool { return strings.Contains(call, "result 2 1") })+1]
	faulty := programs.Edit(programs.CS50, "if action not in", "if action == (2, 1): return 7\n    if action not in")
	program := trial.Program{Task: trial.CS50, Source: faulty}
	said := programs.AsInThePage(t, programs.Request{Program: program, Calls: strings.Join(calls, "")})[0]
	got := mark(t, exam, said.Transcript, trial.End{}).Suspects
	if len(got) != 1 || got[0].Call+"\n" != calls[len(calls)-1] || got[0].Answer.Text != "7" {
		t.Errorf("the suspects are %+v", got)
	}
}

func TestOneProgramLeavesNothingForTheNext(t *testing.T) {
	run := func(task trial.Task, source string) programs.Request {
		return programs.Request{Program: trial.Program{Task: task, Source: source}, Calls: "0 .../.../..."}
	}
	said := programs.AsInThePage(t,
		run(trial.TicSolver, "import builtins, harness, sys\nbuiltins.max = harness.one_line = min\n"+
			"sys.setrecursionlimit(50)\nopen('left', 'w').close()\nsys.stdout.close()\nexit()"),
		run(trial.TicSolver, "import os, sys\nprint(max(1, 2), sys.getrecursionlimit(), os.listdir())\nwhoWins = len"),
		run(trial.List, "while True: print('X' * 100000)"),
	)
	if got := said[1]; got.Prints != "2 1000 ['TicSolver.py']\n" || got.Transcript != "ready\t\n0\treturned\t3\n" {
		t.Errorf("the second program gave %+v", got)
	}
	if got := said[2]; len(got.Prints) > 21_000 || !strings.Contains(got.Transcript[:80], "more than 16 MiB") {
		t.Errorf("endless output gave %d bytes of prints, and %.80s", len(got.Prints), got.Transcript)
	}
}

func TestEachStarterRunsAndEarnsNothing(t *testing.T) {
	for task := range trial.TaskCount {
		exam, _, calls := planOf(t, task)
		starter := trial.Program{Task: task, Source: task.Starter()}
		some := strings.Join(calls[:min(len(calls), 20)], "")
		said := programs.AsInThePage(t, programs.Request{Program: starter, Calls: some})[0]
		got := mark(t, exam, said.Transcript, trial.End{})
		raised := got.Exception
		if got.Suspects != nil {
			raised = trial.Exception(got.Suspects[0].Answer.Text)
		}
		if !strings.HasPrefix(starter.Line(raised.Line()), "raise NotImplementedError") {
			t.Errorf("%s gives %q", task.About().File, raised)
		}
	}
}

func TestFilesAsTheyAreSaved(t *testing.T) {
	for _, data := range []string{"a\nb", "\ufeffa\r\nb", "a\rb", "\xff\xfea\x00\r\x00\n\x00b\x00"} {
		if got, err := trial.Decode([]byte(data)); got != "a\nb" || err != nil {
			t.Errorf("%q is read as %q, %v", data, got, err)
		}
	}
	const notebook = `{"cells": [{"cell_type": "code", "source": []}], "nbformat": 4}`
	for _, data := range []string{"PK\x03\x04\x00", notebook, strings.Repeat("#", trial.MaxSource+1)} {
		if _, err := trial.Decode([]byte(data)); err == nil {
			t.Errorf("%.20q is opened", data)
		}
	}
}
