//go:build unix

package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"
)

const (
	stepping = "A step of alpha-beta from the empty board"
	jumping  = "A jump to any of its steps"
)

// measureStepping jumps about the search of the empty board by the slider, and steps on from each place by key.
func (b *bench) measureStepping() error {
	const lastStep, jumps, stepsAfterEach = 2*18_297 - 1, 8, 3
	if err := b.needBrowser(); err != nil {
		return err
	}
	dice := rand.New(rand.NewPCG(1, 1))
	runs, err := repeat(func(s samples) error {
		return b.browser.inNewTab(func(tab context.Context) error {
			if _, err := visit(tab, b.browser.tictac.URL+"/?view=search", "offline"); err != nil {
				return err
			}
			onThreadTime := performance.EnableParams{TimeDomain: "threadTicks"}
			if _, err := chromedp.Call(tab, performance.Enable, onThreadTime); err != nil {
				return err
			}
			for range jumps {
				to := 2 + dice.IntN(lastStep-stepsAfterEach-1)
				if err := s.timeCall(tab, jumping, fmt.Sprintf("jumpTo(%d)", to)); err != nil {
					return err
				}
				for range stepsAfterEach {
					if err := s.timeCall(tab, stepping, "stepOn()"); err != nil {
						return err
					}
				}
			}
			return nil
		})
	})
	if err != nil {
		return err
	}
	for _, row := range []struct {
		name   string
		target float64
	}{{stepping, 50}, {jumping, 200}} {
		cpu := "CPU " + row.name
		printRow(row.name, milliseconds(runs.median(row.name)), milliseconds(row.target),
			fmt.Sprintf("slowest of %d: %s", len(runs[row.name]), milliseconds(runs.worst(row.name))))
		printRow("  the page's CPU time, with painting", milliseconds(runs.median(cpu)), milliseconds(row.target),
			"most: "+milliseconds(runs.worst(cpu)).String())
	}
	return b.measureLargeSearch()
}

// measureLargeSearch finds how long the page stops for when the worker hands it half a million nodes.
func (b *bench) measureLargeSearch() error {
	runs, err := repeat(func(s samples) error {
		return b.browser.inNewTab(func(tab context.Context) error {
			shown, err := visit(tab, b.browser.tictac.URL+"/?view=search&algorithm=minimax&walk=end", "searched")
			s.add("stall", shown.LongestStall)
			return err
		})
	})
	if err == nil {
		printRow("Longest stall during minimax's 549,946 nodes", milliseconds(runs.median("stall")), milliseconds(100),
			"worst: "+milliseconds(runs.worst("stall")).String())
	}
	return err
}

// timeCall adds how long a call to probe.js took, and the CPU time of the page's thread until it is at rest.
func (s samples) timeCall(tab context.Context, name, call string) error {
	const untilPainted = 50 * time.Millisecond
	before, err := threadTime(tab)
	if err != nil {
		return err
	}
	took, err := ask[float64](tab, "%s", call)
	if err != nil {
		return err
	}
	time.Sleep(untilPainted)
	after, err := threadTime(tab)
	s.add(name, took)
	s.add("CPU "+name, after-before)
	return err
}

// threadTime is the milliseconds that the page's thread has spent on tasks.
func threadTime(tab context.Context) (float64, error) {
	result, err := chromedp.Call(tab, performance.GetMetrics, cdp.Empty{})
	if err != nil {
		return 0, err
	}
	for _, metric := range result.Metrics {
		if metric.Name == "TaskDuration" {
			return 1000 * metric.Value, nil
		}
	}
	return 0, errors.New("the browser has no metric TaskDuration")
}
