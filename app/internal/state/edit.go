package state

import (
	"tictac/app/internal/link"
	"tictac/app/internal/position"
	"tictac/engine"
)

// Click is a click on a cell of the board.
type Click struct{ Cell engine.Cell }

func (a Click) apply(m *Model) {
	l := m.Link
	if l.Mode == link.Play {
		m.personMoves(a.Cell)
		return
	}
	// The cycle is: the mark whose turn it is, the other mark, empty. Taking the turn
	// from the other cells alone keeps it the same through all three clicks.
	rest, turn := l.Board.With(a.Cell, engine.Empty), l.Rules.First
	if rest.Cells(turn).Len() > rest.Cells(turn.Other()).Len() {
		turn = turn.Other()
	}
	next := map[engine.Mark]engine.Mark{engine.Empty: turn, turn: turn.Other(), turn.Other(): engine.Empty}
	Put{a.Cell, next[l.Board.At(a.Cell)]}.apply(m)
}

// Put sets a cell while editing. In play, putting the mover's mark is a move.
type Put struct {
	Cell engine.Cell
	Mark engine.Mark
}

func (a Put) apply(m *Model) {
	switch l := m.Link; {
	case l.View != link.BoardView || a.Cell < 0 || int(a.Cell) >= l.Rules.Size():
	case l.Mode == link.Edit:
		m.Link, m.Placed = l.WithBoard(l.Board.With(a.Cell, a.Mark)), engine.CellsOf(a.Cell)
	case l.Mode == link.Play:
		if position, legal := m.Position(); legal && position.Turn() == a.Mark {
			m.personMoves(a.Cell)
		}
	}
}

// Clear empties the board, and with it the field and the table of verdicts.
type Clear struct{}

func (Clear) apply(m *Model) {
	m.Link = m.Link.WithBoard(engine.Board{})
	if m.Link.Mode == link.Edit {
		m.Field, m.Bulk = Field{}, Bulk{}
	}
}

// CanClear reports whether [Clear] would change anything.
func (m *Model) CanClear() bool {
	return m.Link.Board != engine.Board{} || m.Link.Mode == link.Edit && (m.Field.Edited || m.Bulk.Upload != 0)
}

// Example is a board worth looking at. Its text is for O first.
type Example struct{ Name, Board string }

// Examples are offered beside a 3x3 board.
var Examples = []Example{
	{"Forced win", "OX./.../..."},
	{"One safe reply", "O../.../..."},
	{"Trap", "O../.X./..O"},
	{"Two lines at once", "OOO/XXO/XXO"},
	{"Impossible", "XXX/OO./OO."},
}

func (a Example) apply(m *Model) {
	rules := m.Link.Rules
	board := position.MustParse(m.Link.Game(), a.Board)
	if rules.First == engine.X {
		board = position.Swapped(board)
	}
	m.Link = m.Link.WithBoard(board)
}
