package prove

import (
	"math"
	"math/bits"

	"tictac/engine/internal/geometry"
)

// sharedLineWorth is how much more a pair gains by covering a line than it loses
// by taking a single cell from another.
const sharedLineWorth = 6

// findPairing looks for disjoint pairs of empty cells such that every line holds
// a pair, and returns the paired cells. As long as each pair is split between
// the players, none of the lines is completed. It is greedy, so it may miss a
// pairing, but one that it finds is sure.
//
// With spare, one single cell may stand in for a pair.
func findPairing(lines []cells, empty cells, spare bool) (paired cells, ok bool) {
	if len(lines) > 64 {
		return 0, false
	}
	// Both through[cell] and uncovered have a bit for each line.
	var through [geometry.MaxCells]uint64
	for i, line := range lines {
		for rest := line & empty; rest != 0; rest &= rest - 1 {
			through[rest.First()] |= 1 << i
		}
	}
	for uncovered := uint64(1)<<len(lines) - 1; uncovered != 0; {
		choices := tightestLine(lines, uncovered, empty&^paired)
		switch {
		case choices.Several():
			pair, covered := bestPair(choices, &through, uncovered)
			paired |= pair
			uncovered &^= covered
		case choices != 0 && spare:
			paired, spare = paired|choices, false
			uncovered &^= through[choices.First()]
		default:
			return 0, false
		}
	}
	return paired, true
}

// tightestLine returns the free cells of the uncovered line that has fewest.
func tightestLine(lines []cells, uncovered uint64, free cells) (tightest cells) {
	fewest := math.MaxInt
	for ; uncovered != 0; uncovered &= uncovered - 1 {
		if need := lines[bits.TrailingZeros64(uncovered)] & free; need.Len() < fewest {
			tightest, fewest = need, need.Len()
		}
	}
	return tightest
}

func bestPair(choices cells, through *[geometry.MaxCells]uint64, uncovered uint64) (pair cells, covered uint64) {
	bestGain := math.MinInt
	for a := choices; a != 0; a &= a - 1 {
		linesOfA := through[a.First()] & uncovered
		for b := a & (a - 1); b != 0; b &= b - 1 {
			linesOfB := through[b.First()] & uncovered
			gain := sharedLineWorth*bits.OnesCount64(linesOfA&linesOfB) - bits.OnesCount64(linesOfA^linesOfB)
			if gain > bestGain {
				pair, covered, bestGain = a.Lowest()|b.Lowest(), linesOfA&linesOfB, gain
			}
		}
	}
	return pair, covered
}
