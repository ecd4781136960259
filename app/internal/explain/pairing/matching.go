package pairing

import (
	"tictac/app/internal/explain"
	"tictac/engine"
)

// matchPairs gives every line two cells of its own, by augmenting paths, or reports that it cannot be done.
func matchPairs(lines []engine.Cells) (Pairs, bool) {
	m := matching{lines: lines, pairs: make(Pairs, len(lines))}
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
	pairs       Pairs
	taken, seen engine.Cells
	// owner is the line that each taken cell belongs to.
	owner [engine.MaxCells]int
}

// augment gives a line one more cell, taking it if need be from a line that can find another.
func (m *matching) augment(line int) bool {
	if free := m.lines[line] &^ m.taken; free != 0 {
		m.give(explain.FirstCell(free), line)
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
