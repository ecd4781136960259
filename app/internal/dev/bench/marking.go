//go:build unix

package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"tictac/app/internal/grade/example"
	"tictac/app/internal/grade/solvers/cases"
	"tictac/engine"
)

// markings are the files to mark. Each has a bug, so that the time includes a whole report.
var markings = []struct {
	name string
	kind cases.Kind
	// bug is what the page must say of the cause, if there is one.
	bug string
}{
	{"Mark 19,683 verdicts", cases.Verdicts, "after a win"},
	{"Mark 4,520 moves", cases.Moves, ""},
}

func faultyAnswers(kind cases.Kind) ([]byte, error) {
	game, err := engine.NewGame(engine.Standard(3, 3, engine.O))
	if err != nil {
		return nil, err
	}
	return example.Answers(context.Background(), engine.NewSolver(game), kind)
}

func (b *bench) measureMarking() error {
	for _, m := range markings {
		answers, err := faultyAnswers(m.kind)
		if err != nil {
			return err
		}
		path := filepath.Join(b.scratch, "answers.txt")
		if err := os.WriteFile(path, answers, 0o600); err != nil {
			return err
		}
		runs, err := process{args: []string{commandLine, "grade", path}, wantExit: 1}.measure()
		if err != nil {
			return err
		}
		printRow(m.name, milliseconds(runs.median("wall")), milliseconds(500), "")
		printUse(runs, 0)
	}
	return nil
}

func (b *bench) measureMarkingInPage() error {
	if err := b.needBrowser(); err != nil {
		return err
	}
	for _, m := range markings {
		answers, err := faultyAnswers(m.kind)
		if err != nil {
			return err
		}
		runs, err := repeat(func(s samples) error {
			return b.browser.inNewTab(func(tab context.Context) error { return b.markInPage(tab, s, m.kind, answers, m.bug) })
		})
		if err != nil {
			return err
		}
		printRow(m.name, milliseconds(runs.median("time")), milliseconds(2000),
			fmt.Sprintf("slowest of %d: %s", len(runs["time"]), milliseconds(runs.worst("time"))))
	}
	return nil
}

func (b *bench) markInPage(tab context.Context, s samples, kind cases.Kind, answers []byte, wantBug string) error {
	address := b.browser.tictac.URL + "/?view=check&task=solver&answers=" + string(kind)
	if _, err := visit(tab, address, "offline"); err != nil {
		return err
	}
	marked, err := ask[struct {
		Took float64 `json:"took"`
		Bug  string  `json:"bug"`
	}](tab, "mark(%q)", answers)
	if err == nil && !strings.Contains(marked.Bug, wantBug) {
		err = fmt.Errorf("the report's bug is %q, which lacks %q", marked.Bug, wantBug)
	}
	s.add("time", marked.Took)
	return err
}
