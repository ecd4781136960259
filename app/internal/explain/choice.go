package explain

import (
	"cmp"
	"context"

	"tictac/app/internal/position"
	"tictac/engine"
)

// Moves returns every legal move of a position with its value.
func Moves(ctx context.Context, solver *engine.Solver, p engine.Position) ([]engine.Move, error) {
	var moves []engine.Move
	for move, err := range solver.Moves(ctx, p) {
		if err != nil {
			return nil, err
		}
		moves = append(moves, move)
	}
	return moves, nil
}

// Prospect is a verdict as one player sees it.
type Prospect int

// Prospects are ordered from worst to best.
const (
	Loss Prospect = iota - 1
	Draw
	Win
)

// ProspectOf returns what a verdict means for the player of mark.
func ProspectOf(rules engine.Rules, mark engine.Mark, verdict engine.Verdict) Prospect {
	switch rules.Winner(verdict) {
	case mark:
		return Win
	case mark.Other():
		return Loss
	}
	return Draw
}

func (p Prospect) String() string { return [...]string{"loss", "draw", "win"}[p-Loss] }

// Outlook words a move's value for the player who makes it, as in "Win" and
// "in 3 moves". The number counts moves of the player who ends the game.
func Outlook(p engine.Position, move engine.Move) (what, when string) {
	what = [...]string{"Lose", "Draw", "Win"}[ProspectOfMove(p, move)-Loss]
	switch plies := move.Value.Plies; {
	case plies == 0:
		when = "now"
	case plies > 0:
		when = "in " + Length(plies+1)
	}
	return what, when
}

// ProspectOfMove returns what a move leads to for the player who makes it.
func ProspectOfMove(p engine.Position, move engine.Move) Prospect {
	return ProspectOf(p.Game().Rules(), p.Turn(), move.Value.Verdict)
}

// merit ranks moves: sooner wins first, then draws, then later losses.
func merit(p engine.Position, move engine.Move) int {
	return int(ProspectOfMove(p, move)) * (engine.MaxCells + 1 - move.Value.Plies)
}

// Best returns the moves that win soonest, or else draw, or else lose latest.
// While some lengths are unknown it cannot rank by them, and returns all the
// moves with the best verdict.
func Best(p engine.Position, moves []engine.Move) engine.Cells {
	keeping := bestBy(moves, func(move engine.Move) int { return int(ProspectOfMove(p, move)) })
	for _, move := range moves {
		if keeping.Has(move.Cell) && move.Value.Plies == engine.NoPlies {
			return keeping
		}
	}
	return bestBy(moves, func(move engine.Move) int { return merit(p, move) })
}

func bestBy(moves []engine.Move, score func(engine.Move) int) (best engine.Cells) {
	highest := 0
	for _, move := range moves {
		if s := score(move); best == 0 || s > highest {
			best, highest = engine.CellsOf(move.Cell), s
		} else if s == highest {
			best |= engine.CellsOf(move.Cell)
		}
	}
	return best
}

// Sensible returns the best moves, or those of them that block. A lost game lasts
// no longer for a block, but ignoring a threat looks like a mistake.
func Sensible(p engine.Position, moves []engine.Move) engine.Cells {
	best := Best(p, moves)
	return cmp.Or(best&ThreatsOf(p.Game(), p.Board(), p.Turn().Other()).Cells, best)
}

// Natural picks the sensible move that a person would expect: the cell on the most lines.
func Natural(p engine.Position, moves []engine.Move) engine.Move {
	candidates := Sensible(p, moves)
	weights := position.LineCounts(p.Game())
	choice := -1
	for i, move := range moves {
		if candidates.Has(move.Cell) && (choice < 0 || weights[move.Cell] > weights[moves[choice].Cell]) {
			choice = i
		}
	}
	return moves[choice]
}
