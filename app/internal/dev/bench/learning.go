//go:build unix

package main

import (
	"context"
	"fmt"
)

// measureLearning types 100,000 into the field for rounds or games, and waits for the result.
func (b *bench) measureLearning() error {
	if err := b.needBrowser(); err != nil {
		return err
	}
	const longestStall = 100
	for _, job := range []struct {
		name, query, field, result string
		target                     float64
	}{
		{"100,000 rounds on 3×3", "view=search&algorithm=mcts&rounds=2000&walk=end", "rounds", "search", 500},
		{"The same, when the worker has to start", "view=search&algorithm=mcts&walk=end", "rounds", "search", 500},
		{"100,000 games of MENACE", "view=learn", "games", "learner", 1000},
		{"100,000 games of temporal differences", "view=learn&learner=td", "games", "learner", 1000},
	} {
		runs, err := repeat(func(s samples) error {
			return b.browser.inNewTab(func(tab context.Context) error {
				if _, err := visit(tab, b.browser.tictac.URL+"/?"+job.query, "offline"); err != nil {
					return err
				}
				run, err := ask[struct {
					Took         float64 `json:"took"`
					LongestStall float64 `json:"longestStall"`
				}](tab, "enter(%q, %q, %q)", job.field, "100,000", job.result)
				s.add("took", run.Took)
				s.add("stall", run.LongestStall)
				return err
			})
		})
		if err != nil {
			return err
		}
		slowest := fmt.Sprintf("slowest of %d: %s", len(runs["took"]), milliseconds(runs.worst("took")))
		printRow(job.name, milliseconds(runs.median("took")), milliseconds(job.target), slowest)
		printRow("  the page's longest stall", milliseconds(runs.median("stall")), milliseconds(longestStall),
			"most: "+milliseconds(runs.worst("stall")).String())
	}
	return nil
}
