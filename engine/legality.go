package engine

import (
	"fmt"

	"tictac/engine/internal/geometry"
)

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
	if err := g.check(); err != nil {
		return Position{}, err
	}
	if (b.o|b.x)&^g.all() != 0 {
		return Position{}, fmt.Errorf("the board has marks outside its %d cells", g.rules.Size())
	}
	turn, last := g.rules.First, g.rules.First.Other()
	mover, waiter := b.Cells(turn), b.Cells(last)
	switch lead := mover.Len() - waiter.Len(); {
	case lead < 0:
		return Position{}, &IllegalError{TooManyMarks, last, waiter}
	case lead > 1:
		return Position{}, &IllegalError{TooManyMarks, turn, mover}
	case lead == 1:
		turn, last, mover, waiter = last, turn, waiter, mover
	}
	lined, fault := g.checkLines(mover, waiter)
	if fault == 0 {
		return Position{game: g, board: b, turn: turn, lined: lined}, nil
	}
	moverLines, _ := g.grid.LinesIn(geometry.Cells(mover))
	waiterLines, _ := g.grid.LinesIn(geometry.Cells(waiter))
	culprits := [...]Mark{BothHaveLines: Empty, MoveAfterEnd: turn, SeparateLines: last}
	return Position{}, &IllegalError{fault, culprits[fault], Cells(moverLines | waiterLines)}
}

// checkLines takes the cells of the player to move and of the player who moved
// last. It reports whether the latter has a line, and any fault in the lines.
func (g *Game) checkLines(mover, waiter Cells) (lined bool, fault Fault) {
	lined = g.hasLine(waiter)
	switch moverLined := g.hasLine(mover); {
	case moverLined && lined:
		return lined, BothHaveLines
	case moverLined:
		return lined, MoveAfterEnd
	case lined && waiter.Len() > g.rules.K:
		if _, shared := g.grid.LinesIn(geometry.Cells(waiter)); shared == 0 {
			return lined, SeparateLines
		}
	}
	return lined, 0
}
