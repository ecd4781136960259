//go:build unix

package main

import (
	"context"
	"fmt"

	"tictac/app/internal/dev/programs"
)

// measureCode presses Run as soon as Python is ready, in a tab that has run nothing yet.
func (b *bench) measureCode() error {
	if err := b.needBrowser(); err != nil {
		return err
	}
	for _, c := range []struct{ task, source string }{
		{"ticsolver", programs.NeverPasses}, {"cs50", programs.StartsAtZero},
	} {
		runs, err := repeat(func(s samples) error {
			return b.browser.inNewTab(func(tab context.Context) error {
				if _, err := visit(tab, b.browser.tictac.URL+"/?view=code&task="+c.task, "offline"); err != nil {
					return err
				}
				times, err := ask[map[string]float64](tab, "runCode(%q)", c.source)
				for name, took := range times {
					s.add(name, took)
				}
				return err
			})
		})
		if err != nil {
			return err
		}
		printRow(c.task+": from Run to the first failure", milliseconds(runs.median("failure")), milliseconds(3000),
			fmt.Sprintf("slowest of %d: %s", len(runs["failure"]), milliseconds(runs.worst("failure"))))
		printRow("  and on to its trace", milliseconds(runs.median("trace")), figure{}, "")
		printRow("  the page's longest stall meanwhile", milliseconds(runs.median("stall")), figure{}, "")
		printRow("  starting Python, before Run", milliseconds(runs.median("start")), figure{}, "")
	}
	return nil
}
