package engine

import "fmt"

// Fault is a reason why no legal game reaches a board.
type Fault uint8

// The faults, in the order they are looked for.
const (
	TooManyMarks  Fault = iota + 1 // a player has moved out of turn
	BothHaveLines                  // each player has a line
	MoveAfterEnd                   // the player with a line did not move last
	SeparateLines                  // no one move completed all of a player's lines
)

// IllegalError says why a board is not a position.
type IllegalError struct {
	Fault Fault
	// Mark is the player with too many marks or with the lines; Empty for BothHaveLines.
	Mark Mark
	// Cells are the cells at fault: all that player's marks for TooManyMarks,
	// otherwise the completed lines.
	Cells Cells
}

func (e *IllegalError) Error() string {
	switch e.Fault {
	case TooManyMarks:
		return fmt.Sprintf("%v has too many marks", e.Mark)
	case BothHaveLines:
		return "both players have a line"
	case MoveAfterEnd:
		return fmt.Sprintf("%v moved after %v completed a line", e.Mark.Other(), e.Mark)
	}
	return fmt.Sprintf("%v has lines that no single move completes", e.Mark)
}

// Position returns the position with the given board. If no legal game reaches
// the board, the error is an [*IllegalError]. Marks outside the game's cells
// give another error.
func (g *Game) Position(b Board) (Position, error) {
	if (b.o|b.x)&^g.all != 0 {
		return Position{}, fmt.Errorf("the board has marks outside its %d cells", g.rules.Size())
	}
	first, second := g.rules.First, g.rules.First.Other()
	turn := first
	switch lead := b.Cells(first).Len() - b.Cells(second).Len(); {
	case lead < 0:
		return Position{}, &IllegalError{TooManyMarks, second, b.Cells(second)}
	case lead > 1:
		return Position{}, &IllegalError{TooManyMarks, first, b.Cells(first)}
	case lead == 1:
		turn = second
	}
	last := turn.Other()
	lastLines, shared := g.linesIn(b.Cells(last))
	turnLines, _ := g.linesIn(b.Cells(turn))
	switch {
	case turnLines != 0 && lastLines != 0:
		return Position{}, &IllegalError{BothHaveLines, Empty, turnLines | lastLines}
	case turnLines != 0:
		return Position{}, &IllegalError{MoveAfterEnd, turn, turnLines}
	case lastLines != 0 && shared == 0:
		return Position{}, &IllegalError{SeparateLines, last, lastLines}
	}
	return Position{game: g, board: b, turn: turn, lined: lastLines != 0}, nil
}
