//go:build unix

package main

import (
	"context"
	"fmt"

	"tictac/app/internal/dev/site"
)

func (b *bench) measureStartUp() error {
	if err := b.needBrowser(); err != nil {
		return err
	}
	// The two take turns, so that a busy moment slows both.
	runs, err := repeat(func(s samples) error {
		if err := b.startTwice(s, "button ", b.browser.oneButton.URL); err != nil {
			return err
		}
		return b.startTwice(s, "", b.browser.tictac.URL)
	})
	if err != nil {
		return err
	}
	for _, start := range []struct {
		name      string
		mostBytes float64
	}{{"cold", site.StartUpTripwire}, {"warm", 0}} {
		bytes, time := start.name+" bytes", start.name+" time"
		printRow("Bytes before the first verdict, "+start.name, megabytes(runs.worst(bytes)), megabytes(start.mostBytes),
			"one button: "+megabytes(runs.worst("button "+bytes)).String())
		ours, theirs := runs.median(time), runs.median("button "+time)
		printRow("Time to the first verdict, "+start.name, milliseconds(ours), milliseconds(1.25*theirs),
			fmt.Sprintf("one button: %s, so %.2f times", milliseconds(theirs), ours/theirs))
	}
	return nil
}

// startTwice opens a site with empty caches, and again once it is kept for offline use.
func (b *bench) startTwice(s samples, prefix, address string) error {
	return b.browser.inNewTab(func(tab context.Context) error {
		for _, start := range []string{"cold", "warm"} {
			shown, err := visit(tab, address, "verdict")
			if err != nil {
				return err
			}
			s.add(prefix+start+" time", shown.At)
			s.add(prefix+start+" bytes", shown.Bytes)
			if err := waitUntilOfflineReady(tab); err != nil {
				return err
			}
		}
		return nil
	})
}

func (b *bench) measureInteraction() error {
	if err := b.needBrowser(); err != nil {
		return err
	}
	actions := []struct {
		name   string
		target float64
		calls  []string
	}{
		{"Click to verdict", 16, []string{
			"click(0)", "click(1)", "click(4)", "click(8)", "click(6)", "click(3)", "click(2)",
		}},
		{"Open the gallery", 100, []string{"openGallery()"}},
		{"Re-sort the gallery", 50, []string{
			`sort("marks")`, `sort("verdict")`, `sort("plies")`, `sort("images")`, `sort("text")`,
		}},
	}
	runs, err := repeat(func(s samples) error {
		return b.browser.inNewTab(func(tab context.Context) error {
			if _, err := visit(tab, b.browser.tictac.URL, "offline"); err != nil {
				return err
			}
			for _, action := range actions {
				for _, call := range action.calls {
					took, err := ask[float64](tab, "%s", call)
					if err != nil {
						return err
					}
					s.add(action.name, took)
				}
			}
			return nil
		})
	})
	if err != nil {
		return err
	}
	for _, action := range actions {
		printRow(action.name, milliseconds(runs.median(action.name)), milliseconds(action.target),
			fmt.Sprintf("slowest of %d: %s", len(runs[action.name]), milliseconds(runs.worst(action.name))))
	}
	return nil
}

func (b *bench) measureLargeBoards() error {
	if err := b.needBrowser(); err != nil {
		return err
	}
	if err := b.measureLink("First page of the 4x4 k=4 gallery", "view=gallery&size=4x4", "gallery", "", 1); err != nil {
		return err
	}
	for _, board := range emptyBoards {
		if board.browser == 0 {
			continue
		}
		query := fmt.Sprintf("size=%s&k=%d", board.size(), board.k)
		if err := b.measureLink(board.name(), query, "verdict", board.verdict, board.browser); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) measureLink(name, query, what, wantVerdict string, multiple float64) error {
	runs, err := repeat(func(s samples) error {
		return b.browser.inNewTab(func(tab context.Context) error {
			shown, err := visit(tab, b.browser.tictac.URL+"/?"+query, what)
			if err == nil && shown.Verdict != wantVerdict {
				err = fmt.Errorf("?%s shows the verdict %q, not %q", query, shown.Verdict, wantVerdict)
			}
			s.add("time", shown.SinceGo)
			s.add("stall", shown.LongestStall)
			return err
		})
	})
	if err != nil {
		return err
	}
	b.baseline.printTime(name, runs.median("time"), multiple)
	printRow("  longest stall of the page once started", milliseconds(runs.worst("stall")), milliseconds(100), "")
	return nil
}
