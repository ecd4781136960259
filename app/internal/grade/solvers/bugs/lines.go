package bugs

import (
	"fmt"
	"math/bits"
	"slices"
	"sort"

	"tictac/app/internal/position"
	"tictac/app/internal/words"
	"tictac/engine"
)

// fewLines is the most lines of which every subset is tried.
const fewLines = 8

type direction uint8

const (
	across direction = iota
	down
	diagonal
	antidiagonal
)

// span is where a line starts and ends, in reading order.
type span struct{ row, col, lastRow, lastCol int }

func (l *lab) spanOf(line cells) span {
	first, last, cols := bits.TrailingZeros16(line), bits.Len16(line)-1, l.rules.Cols
	return span{first / cols, first % cols, last / cols, last % cols}
}

func (s span) direction() direction {
	switch {
	case s.row == s.lastRow:
		return across
	case s.col == s.lastCol:
		return down
	case s.col < s.lastCol:
		return diagonal
	}
	return antidiagonal
}

func (l *lab) everyLine() lineSet { return 1<<len(l.lines) - 1 }

func (l *lab) linesWhere(holds func(span) bool) (set lineSet) {
	for i, line := range l.lines {
		if holds(l.spanOf(line)) {
			set |= 1 << i
		}
	}
	return set
}

func (l *lab) linesGoing(d direction) lineSet {
	return l.linesWhere(func(s span) bool { return s.direction() == d })
}

// usualMisses lists the sets of lines that one slip leaves out: a line, a
// direction, or what a loop that is off by one skips.
func (l *lab) usualMisses() (sets []lineSet) {
	for i := range l.lines {
		sets = append(sets, 1<<i)
	}
	rows, cols := l.linesGoing(across), l.linesGoing(down)
	straight := rows | cols
	sets = append(sets, rows, cols, l.linesGoing(diagonal), l.linesGoing(antidiagonal), l.everyLine()&^straight,
		straight&l.linesWhere(func(s span) bool { return s.row == l.rules.Rows-1 || s.col == l.rules.Cols-1 }),
		straight&l.linesWhere(func(s span) bool { return s.lastRow == 0 || s.lastCol == 0 }),
		l.linesWhere(func(s span) bool { return s.lastRow == l.rules.Rows-1 || max(s.col, s.lastCol) == l.rules.Cols-1 }),
		// A 3x3 program made larger often keeps just the two diagonals that start in a corner.
		l.linesWhere(func(s span) bool { return s.row > 0 || s.col > 0 && s.col < l.rules.Cols-1 })&^straight)
	sort.Slice(sets, func(i, j int) bool { return sets[i] < sets[j] })
	return slices.DeleteFunc(slices.Compact(sets), func(set lineSet) bool { return set == 0 || set == l.everyLine() })
}

func (l *lab) missing(set lineSet) *flaw {
	return &flaw{
		cause: lineMissed, does: "never tests " + l.nameLines(set), lines: set,
		apply: func(p *program) { p.missed = [2]lineSet{set, set} },
	}
}

// rareMisses are the flaws about lines that are not tried in pairs.
func (l *lab) rareMisses(usual []lineSet) (flaws []*flaw) {
	for i := range l.lines {
		for player, mark := range [...]engine.Mark{l.rules.First, l.rules.First.Other()} {
			flaws = append(flaws, &flaw{
				cause: lineMissed, does: fmt.Sprintf("never tests %s for %v", l.nameLines(1<<i), mark), lines: 1 << i,
				apply: func(p *program) { p.missed[player] = 1 << i },
			})
		}
	}
	for set := lineSet(1); set < l.everyLine() && len(l.lines) <= fewLines; set++ {
		if !slices.Contains(usual, set) {
			flaws = append(flaws, l.missing(set))
		}
	}
	return flaws
}

func (l *lab) nameLines(set lineSet) string {
	var names []string
	for _, family := range [...]struct {
		lines lineSet
		name  string
	}{
		{l.linesGoing(across), "the rows"},
		{l.linesGoing(down), "the columns"},
		{l.linesGoing(diagonal) | l.linesGoing(antidiagonal), "the diagonals"},
		{l.linesGoing(diagonal), "the diagonals that go down to the right"},
		{l.linesGoing(antidiagonal), "the diagonals that go down to the left"},
	} {
		if bits.OnesCount64(uint64(family.lines)) > 1 && set&family.lines == family.lines {
			names, set = append(names, family.name), set&^family.lines
		}
	}
	for i, line := range l.lines {
		if set>>i&1 != 0 {
			kind := [...]string{"row", "column", "diagonal", "diagonal"}[l.spanOf(line).direction()]
			from, to := engine.Cell(bits.TrailingZeros16(line)), engine.Cell(bits.Len16(line)-1)
			names = append(names,
				fmt.Sprintf("the %s from %s to %s", kind, position.Place(l.rules, from), position.Place(l.rules, to)))
		}
	}
	return words.List(names, "or")
}
