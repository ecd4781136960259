package engine

import (
	"errors"
	"fmt"
)

// Position is a board that some legal game reaches. Positions come from
// [Game.Start], [Game.Position] and [Position.Play]; the zero value is not usable.
type Position struct {
	game  *Game
	board Board
	turn  Mark
	// lined is whether the last move completed a line.
	lined bool
}

// Start returns the position before the first move.
func (g *Game) Start() Position { return Position{game: g, turn: g.rules.First} }

// Game returns the game that the position belongs to.
func (p Position) Game() *Game { return p.game }

// Board returns the position's board.
func (p Position) Board() Board { return p.board }

// Turn returns the mark of the player who moves next, or who would if the game
// were not over.
func (p Position) Turn() Mark { return p.turn }

// Moves returns the cells that can be played: none once the game is over.
func (p Position) Moves() Cells {
	if p.lined {
		return 0
	}
	return p.game.all() &^ (p.board.o | p.board.x)
}

// Outcome returns the result of a finished game, and whether it is finished.
func (p Position) Outcome() (result Verdict, over bool) {
	switch rules := &p.game.rules; {
	case p.lined && rules.Misere:
		return rules.winFor(p.turn), true
	case p.lined:
		return rules.winFor(p.turn.Other()), true
	case p.Moves() == 0 && p.game.check() == nil:
		return Draw, true
	}
	return 0, false
}

// finalValue returns the value of a finished game, and whether it is finished.
func (p Position) finalValue() (Value, bool) {
	result, over := p.Outcome()
	if result == Draw {
		return Value{Draw, NoPlies}, true
	}
	return Value{result, 0}, over
}

var errGameOver = errors.New("the game is over")

// Play returns the position after the player to move marks cell.
func (p Position) Play(cell Cell) (Position, error) {
	if err := p.game.check(); err != nil {
		return Position{}, err
	}
	switch moves := p.Moves(); {
	case moves == 0:
		return Position{}, errGameOver
	case !moves.Has(cell):
		return Position{}, fmt.Errorf("cell %d is not an empty cell of the board", cell)
	}
	return p.after(cell), nil
}

// after is Play for a cell known to be one of the moves.
func (p Position) after(cell Cell) Position {
	board := p.board.With(cell, p.turn)
	return Position{game: p.game, board: board, turn: p.turn.Other(), lined: p.game.hasLine(board.Cells(p.turn))}
}
