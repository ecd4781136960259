package engine

// Board is any filling of cells, legal or not. The zero value is the empty
// board. Boards are comparable, and take their shape from the [Game] they are
// used with.
type Board struct{ o, x Cells }

// NewBoard returns the board with O on one set of cells and X on another.
// A cell in both sets holds X.
func NewBoard(o, x Cells) Board { return Board{o: o &^ x, x: x} }

// At returns the mark in a cell.
func (b Board) At(cell Cell) Mark {
	switch {
	case b.o.Has(cell):
		return O
	case b.x.Has(cell):
		return X
	}
	return Empty
}

// With returns a copy of the board in which cell holds mark.
func (b Board) With(cell Cell, mark Mark) Board {
	bit := Cells(1) << uint(cell)
	b.o &^= bit
	b.x &^= bit
	switch mark {
	case O:
		b.o |= bit
	case X:
		b.x |= bit
	}
	return b
}

// Cells returns the cells that hold mark. A board does not know its size, so
// for Empty the set is empty; [Position.Moves] has the free cells.
func (b Board) Cells(mark Mark) Cells {
	switch mark {
	case O:
		return b.o
	case X:
		return b.x
	}
	return 0
}

// Marks returns the number of filled cells.
func (b Board) Marks() int { return (b.o | b.x).Len() }

// Compare orders boards as their text sorts, with blank < O < X. It returns
// -1, 0 or +1.
func (b Board) Compare(other Board) int {
	switch {
	case b == other:
		return 0
	case b.before(other):
		return -1
	}
	return +1
}

// before reports whether other has the greater mark in the first cell where the
// two boards differ.
func (b Board) before(other Board) bool {
	differing := (b.o ^ other.o) | (b.x ^ other.x)
	return differing&-differing&(other.x|other.o&^b.x) != 0
}
