package explain

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"tictac/engine"
)

// PerfectMove picks one of the moves that win soonest or lose latest.
func PerfectMove(p engine.Position, moves []engine.Move, dice *rand.PCG) engine.Cell {
	return anyOf(Sensible(p, moves), dice)
}

// FallibleMove plays like a hasty person: it takes a win that it can see, but
// two moves in five are chosen at random.
func FallibleMove(p engine.Position, moves []engine.Move, dice *rand.PCG) engine.Cell {
	perfect := PerfectMove(p, moves, dice)
	if ClaimFor(p, perfect).Tactic != WinsNow && below(5, dice) < 2 {
		return anyOf(p.Moves(), dice)
	}
	return perfect
}

// below uses only the generator's raw output, which Go keeps stable, so that a
// seed gives the same boards in every release.
func below(n int, dice *rand.PCG) int { return int(dice.Uint64() % uint64(n)) }

func anyOf(cells engine.Cells, dice *rand.PCG) engine.Cell {
	return slices.Collect(cells.All())[below(cells.Len(), dice)]
}

// Mistake is a move that changed the verdict.
type Mistake struct {
	// Number counts the game's moves from 1.
	Number int
	// Board is the board after the move.
	Board    string
	Cell     engine.Cell
	Better   engine.Cells
	Sentence string
}

// Review returns the mistakes among moves played from start.
func Review(ctx context.Context, solver *engine.Solver, start engine.Position, played Path) ([]Mistake, error) {
	var mistakes []Mistake
	p, rules := start, start.Game().Rules()
	for i, cell := range played.Cells() {
		moves, err := Moves(ctx, solver, p)
		if err != nil {
			return nil, err
		}
		next, err := p.Play(cell)
		if err != nil {
			return nil, err
		}
		best := natural(p, moves)
		chosen := moves[slices.IndexFunc(moves, func(move engine.Move) bool { return move.Cell == cell })]
		if chosen.Value.Verdict != best.Value.Verdict {
			better := Best(p, moves)
			sentence := fmt.Sprintf("Move %d, %v at %s, changed the verdict from %v to %v. Better was %s, which keeps the %v.",
				i+1, p.Turn(), Place(rules, cell), best.Value.Verdict, chosen.Value.Verdict, Places(rules, better, "or"), prospectOfMove(p, best))
			mistakes = append(mistakes, Mistake{i + 1, p.Game().Format(next.Board()), cell, better, sentence})
		}
		p = next
	}
	return mistakes, nil
}
