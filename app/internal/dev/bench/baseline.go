//go:build unix

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

const baselineSource = "../shared/reference/exhaust.c"

// A baseline is the CPU time, in milliseconds, that plain minimax in C takes to
// list the canonical 4x4 boards. It is zero where that cannot be measured.
type baseline float64

func (b *bench) measureBaseline() (baseline, error) {
	if _, err := os.Stat(baselineSource); err != nil {
		return 0, nil
	}
	if _, err := exec.LookPath("cc"); err != nil {
		return 0, nil
	}
	exhaust := filepath.Join(b.scratch, "exhaust")
	if complaints, err := exec.Command("cc", "-O2", "-o", exhaust, baselineSource).CombinedOutput(); err != nil {
		return 0, fmt.Errorf("compiling the baseline: %w\n%s", err, complaints)
	}
	runs, err := process{args: []string{exhaust, "4", "4", "4", "0", "list"}, wantLines: canonical4x4}.measure()
	if err != nil {
		return 0, err
	}
	return baseline(runs.median("cpu")), nil
}

func (b baseline) String() string {
	if b == 0 {
		return "No baseline, so no ratios: it needs " + baselineSource + " and a C compiler."
	}
	return fmt.Sprintf("Baseline (exhaust 4 4 4 0 list, cc -O2): %s of CPU time.", milliseconds(float64(b)))
}

// printTime prints a time whose target is a multiple of the baseline.
func (b baseline) printTime(name string, ms, multiple float64) {
	var note string
	switch ratio := ms / float64(b); {
	case b == 0:
	case ratio < 1:
		note = fmt.Sprintf("%.1f times faster than the baseline", 1/ratio)
	default:
		note = fmt.Sprintf("%.1f times the baseline", ratio)
	}
	printRow(name, milliseconds(ms), milliseconds(float64(b)*multiple), note)
}
