//go:build unix

package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

// longProof is the hardest game that the benchmark solves.
var longProof = hardGame{8, 8, 5, false, "DRAW"}

func (b *bench) measureLongProof() error {
	const multiple, mostBytes = 70, 512e6
	for _, way := range []struct {
		name  string
		flags []string
	}{{"all cores", nil}, {"one core", []string{"-cores", "1"}}} {
		solved := samples{}
		if err := longProof.search(way.flags...).run(solved); err != nil {
			return err
		}
		b.baseline.printTime(longProof.name()+", "+way.name, solved.median("wall"), multiple)
		printRow("  CPU time", milliseconds(solved.median("cpu")), figure{}, "")
		printRow("  peak memory", megabytes(solved.worst("memory")), megabytes(mostBytes), "")
	}
	return nil
}

// measureLongProofInPage presses Go on whenever the search pauses.
func (b *bench) measureLongProofInPage() error {
	const (
		target = 10 * time.Minute
		look   = `document.querySelector('[data-testid="verdict"]')?.textContent ||
			(document.querySelector('[data-testid="go-on"]')?.click(), "")`
	)
	if err := b.needBrowser(); err != nil {
		return err
	}
	return b.browser.inNewTab(func(tab context.Context) error {
		address := fmt.Sprintf("%s/?size=%dx%d&k=%d", b.browser.tictac.URL, longProof.rows, longProof.cols, longProof.k)
		if err := chromedp.Do(tab, chromedp.Navigate(address)); err != nil {
			return err
		}
		for start := time.Now(); time.Since(start) < 2*target; time.Sleep(time.Second / 2) {
			switch verdict, err := chromedp.Run(tab, chromedp.Evaluate[string](look)); {
			case err != nil:
				return err
			case verdict == longProof.verdict:
				took := milliseconds(1000 * time.Since(start).Seconds())
				printRow(longProof.name(), took, milliseconds(1000*target.Seconds()), "")
				return printWorkerMemory(tab)
			case verdict != "":
				return fmt.Errorf("the verdict is %q, not %q", verdict, longProof.verdict)
			}
		}
		return errTimedOut
	})
}

// printWorkerMemory reads the size of the worker's wasm memory, which never shrinks and so is its peak.
func printWorkerMemory(tab context.Context) error {
	targets, err := chromedp.Targets(tab)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(targets, func(info *target.Info) bool { return info.Type == "worker" })
	if i < 0 {
		return errors.New("the page has no worker")
	}
	worker, detach := chromedp.NewContext(tab, chromedp.WithTargetID(targets[i].TargetID))
	defer detach()
	size, err := chromedp.Run(worker, chromedp.Evaluate[float64]("tictacWorker.memory.buffer.byteLength"))
	printRow("  the worker's memory", megabytes(size), megabytes(memoryCap), "")
	return err
}
