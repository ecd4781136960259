package engine

// Mark is what a cell holds. Marks are ordered as their text sorts:
// Empty < O < X.
type Mark uint8

// The three things a cell can hold.
const (
	Empty Mark = iota
	O
	X
)

// String returns ".", "O" or "X".
func (m Mark) String() string {
	switch m {
	case O:
		return "O"
	case X:
		return "X"
	}
	return "."
}

// Other returns the opponent's mark, and Empty for Empty.
func (m Mark) Other() Mark {
	switch m {
	case O:
		return X
	case X:
		return O
	}
	return Empty
}
