package explain

import (
	"cmp"
	"slices"

	"tictac/engine"
)

// A pairing is a list of disjoint pairs of empty cells. It covers a line that holds both cells of some pair.
type pairing []engine.Cells

// The nodes that one search for a pairing may visit. The count, unlike a clock, gives every reader the same answer.
const (
	thoroughEffort = 20_000
	briefEffort    = 60
)

// partner returns the cell that is paired with cell, as a set that is empty if there is none.
func (pairs pairing) partner(cell engine.Cell) engine.Cells {
	for _, pair := range pairs {
		if pair.Has(cell) {
			return pair &^ engine.CellsOf(cell)
		}
	}
	return 0
}

func (pairs pairing) covers(lines []engine.Cells) bool {
	for _, line := range lines {
		if !slices.ContainsFunc(pairs, func(pair engine.Cells) bool { return line&pair == pair }) {
			return false
		}
	}
	return true
}

// trimmed drops the pairs that are not needed to cover lines.
func (pairs pairing) trimmed(lines []engine.Cells) pairing {
	for i := len(pairs) - 1; i >= 0; i-- {
		if without := slices.Delete(slices.Clone(pairs), i, i+1); without.covers(lines) {
			pairs = without
		}
	}
	return pairs
}

// findPairing returns a pairing that covers lines, each given by its empty cells. The search backtracks, so it
// misses a pairing only if its effort runs out.
func findPairing(lines []engine.Cells, effort int) (pairs pairing, found bool) {
	search := pairingSearch{effort: effort}
	pairs, found = search.cover(slices.Clone(lines))
	slices.SortFunc(pairs, func(a, b engine.Cells) int { return cmp.Compare(firstCell(a), firstCell(b)) })
	return pairs.trimmed(lines), found
}

type pairingSearch struct{ effort int }

func (s *pairingSearch) cover(lines []engine.Cells) (pairing, bool) {
	s.effort--
	slices.SortFunc(lines, func(a, b engine.Cells) int { return cmp.Or(a.Len()-b.Len(), cmp.Compare(a, b)) })
	// Lines that share at most one cell each need a pair of their own, and a matching decides whether they can have it.
	apart, overlapping := splitByOverlap(lines)
	pairs, matched := matchPairs(apart)
	if !matched || overlapping == 0 {
		return pairs, matched
	}
	tightest := overlapping
	if lines[0].Len() == 2 {
		tightest = lines[0]
	}
	for _, pair := range pairsIn(tightest, lines) {
		if s.effort <= 0 {
			break
		}
		var rest []engine.Cells
		for _, line := range lines {
			if line&pair != pair {
				rest = append(rest, line&^pair)
			}
		}
		if pairs, found := s.cover(rest); found {
			return append(pairs, pair), true
		}
	}
	return nil, false
}

// splitByOverlap returns lines of which no two share a pair, and the first line that does share one, if any.
func splitByOverlap(lines []engine.Cells) (apart []engine.Cells, overlapping engine.Cells) {
	earliest := len(lines)
	for _, line := range lines {
		i := slices.IndexFunc(apart, func(other engine.Cells) bool { return (line & other).Len() > 1 })
		if i < 0 {
			apart = append(apart, line)
		} else if i < earliest {
			earliest, overlapping = i, apart[i]
		}
	}
	return apart, overlapping
}

// pairsIn lists the pairs of a line's cells: first those that cover many lines and take cells from few.
func pairsIn(line engine.Cells, lines []engine.Cells) (pairs []engine.Cells) {
	const coverWorth = 6
	gains := map[engine.Cells]int{}
	for a := range line.All() {
		for b := range (line >> a >> 1 << a << 1).All() {
			pair := engine.CellsOf(a, b)
			pairs = append(pairs, pair)
			gain := 0
			for _, other := range lines {
				gain += [...]int{0, -1, coverWorth}[(other & pair).Len()]
			}
			gains[pair] = gain
		}
	}
	slices.SortFunc(pairs, func(a, b engine.Cells) int { return cmp.Or(gains[b]-gains[a], cmp.Compare(a, b)) })
	return pairs
}

// matchPairs gives every line two cells of its own, by augmenting paths, or reports that it cannot be done.
func matchPairs(lines []engine.Cells) (pairing, bool) {
	m := matching{lines: lines, pairs: make(pairing, len(lines))}
	for line := range lines {
		for range 2 {
			m.seen = 0
			if !m.augment(line) {
				return nil, false
			}
		}
	}
	return m.pairs, true
}

type matching struct {
	lines       []engine.Cells
	pairs       pairing
	taken, seen engine.Cells
	// owner is the line that each taken cell belongs to.
	owner [engine.MaxCells]int
}

// augment gives a line one more cell, taking it if need be from a line that can find another.
func (m *matching) augment(line int) bool {
	if free := m.lines[line] &^ m.taken; free != 0 {
		m.give(firstCell(free), line)
		return true
	}
	choices := m.lines[line] &^ m.pairs[line] &^ m.seen
	m.seen |= choices
	for cell := range choices.All() {
		if owner := m.owner[cell]; m.augment(owner) {
			m.pairs[owner] &^= engine.CellsOf(cell)
			m.give(cell, line)
			return true
		}
	}
	return false
}

func (m *matching) give(cell engine.Cell, line int) {
	m.owner[cell] = line
	m.pairs[line] |= engine.CellsOf(cell)
	m.taken |= engine.CellsOf(cell)
}
