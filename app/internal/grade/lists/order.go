package lists

import (
	"fmt"
	"slices"

	"tictac/engine"
)

// backbone is the most entries of a list that are right and in order, as indexes
// of its entries. Only what is off the backbone is blamed, so one misplaced line
// is one finding.
type backbone struct {
	entries []entry
	indexes []int32
}

// findBackbone finds a longest increasing subsequence by patience sorting.
func (l *list) findBackbone() backbone {
	// ends.indexes[n] is the entry with the smallest board that ends a run of n+1.
	ends := backbone{entries: l.entries}
	previous := make([]int32, len(l.entries))
	for i, e := range l.entries {
		if !l.right.has(e.board()) {
			continue
		}
		n := len(ends.indexes)
		if n > 0 && ends.at(n-1).board().Compare(e.board()) >= 0 {
			n = ends.search(e.board())
		}
		if n > 0 {
			previous[i] = ends.indexes[n-1]
		}
		if n == len(ends.indexes) {
			ends.indexes = append(ends.indexes, int32(i))
		} else if ends.at(n).packed != e.packed {
			ends.indexes[n] = int32(i)
		}
	}
	for n := len(ends.indexes) - 1; n > 0; n-- {
		ends.indexes[n-1] = previous[ends.indexes[n]]
	}
	return ends
}

func (b backbone) at(n int) entry { return b.entries[b.indexes[n]] }

// search returns the place of the first entry that does not sort before a board.
func (b backbone) search(board engine.Board) int {
	n, _ := slices.BinarySearchFunc(b.indexes, board, func(i int32, board engine.Board) int {
		return b.entries[i].board().Compare(board)
	})
	return n
}

// gap is the place between two lines where a board belongs. At the start of a
// list after is 0; at its end, before is the line past the last board.
type gap struct {
	after, before int
	atEnd         bool
}

func (g gap) String() string {
	if g.atEnd {
		return "at the end"
	}
	return fmt.Sprintf("before line %d", g.before)
}

func (b backbone) gapFor(board engine.Board) gap {
	n := b.search(board)
	g := gap{before: 1, atEnd: n == len(b.indexes)}
	if n > 0 {
		g.after = int(b.at(n - 1).line)
	}
	if !g.atEnd {
		g.before = int(b.at(n).line)
	} else if last := len(b.entries) - 1; last >= 0 {
		g.before = int(b.entries[last].line) + 1
	}
	return g
}
