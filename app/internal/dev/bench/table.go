//go:build unix

package main

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

const (
	mostRuns = 15
	// enoughTime ends the repeats of a slow job early.
	enoughTime = 90 * time.Second
)

// A figure is a number with its unit.
type figure struct {
	value float64
	unit  string
}

func milliseconds(ms float64) figure { return figure{ms, "ms"} }
func megabytes(bytes float64) figure { return figure{bytes / 1e6, "MB"} }

func (f figure) String() string {
	switch {
	case f.value >= 100:
		return fmt.Sprintf("%.0f %s", f.value, f.unit)
	case f.value >= 10:
		return fmt.Sprintf("%.1f %s", f.value, f.unit)
	}
	return fmt.Sprintf("%.2f %s", f.value, f.unit)
}

func printLine(name, measured, target, outcome, note string) {
	fmt.Println(strings.TrimRight(fmt.Sprintf("  %-44s %11s %11s  %-6s  %s", name, measured, target, outcome, note), " "))
}

func printHeading(title string) {
	fmt.Printf("\n%s\n", title)
	printLine("", "measured", "at most", "", "")
}

// printRow judges a figure by its target, unless that is zero.
func printRow(name string, measured, target figure, note string) {
	switch {
	case target.value == 0:
		printLine(name, measured.String(), "", "", note)
	case measured.value <= target.value:
		printLine(name, measured.String(), target.String(), "met", note)
	default:
		printLine(name, measured.String(), target.String(), "MISSED", note)
	}
}

// samples holds, by name, the values from each run of one job.
type samples map[string][]float64

// repeat runs a job several times. Each run adds its values to the samples.
func repeat(job func(samples) error) (samples, error) {
	all := samples{}
	for runs, start := 0, time.Now(); runs < mostRuns && time.Since(start) < enoughTime; runs++ {
		if err := job(all); err != nil {
			return nil, err
		}
	}
	return all, nil
}

func (s samples) add(name string, value float64) { s[name] = append(s[name], value) }
func (s samples) worst(name string) float64      { return slices.Max(s[name]) }
func (s samples) median(name string) float64 {
	return slices.Sorted(slices.Values(s[name]))[len(s[name])/2]
}
