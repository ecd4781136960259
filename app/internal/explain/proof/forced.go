package proof

import (
	"context"
	"fmt"

	"tictac/app/internal/explain"
	"tictac/app/internal/position"
	"tictac/engine"
)

// A reader can follow so many moves in one figure, and a large board may offer too many such lines to try them all.
const (
	maxForcedMoves     = 6
	maxForcedPositions = 1500
)

// forcedLine is a few moves that leave the challenger no choice, and the pairing that they reach.
type forcedLine struct {
	moves []engine.Cell
	leaf  *Leaf
}

// forcedPairing returns a shortest forced line to a pairing, or nil.
func (g goal) forcedPairing(ctx context.Context, p engine.Position) (*forcedLine, error) {
	search := forcedSearch{goal: g, ctx: ctx, positions: maxForcedPositions}
	for length := 1; length <= maxForcedMoves; length++ {
		if line := search.from(p, length); line != nil {
			return line, nil
		}
	}
	return nil, ctx.Err()
}

type forcedSearch struct {
	goal
	ctx       context.Context
	positions int
}

// from returns a forced line of exactly so many moves.
func (s *forcedSearch) from(p engine.Position, length int) *forcedLine {
	if s.positions <= 0 || s.ctx.Err() != nil {
		return nil
	}
	if length == 0 {
		s.positions--
		if leaf := s.pairingAt(p, nil, briefly); leaf != nil {
			return &forcedLine{leaf: leaf}
		}
		return nil
	}
	moves := p.Moves()
	if p.Turn() == s.challenger() {
		moves = onlyMove(p)
	}
	for _, cell := range s.byUrgency(p, moves) {
		if line := s.from(position.After(p, cell), length-1); line != nil {
			line.moves = append([]engine.Cell{cell}, line.moves...)
			return line
		}
	}
	return nil
}

// onlyMove returns the one move that does not lose at once, or nothing if the player has a choice.
func onlyMove(p engine.Position) engine.Cells {
	completing, moves := explain.Completions(p, p.Turn()), p.Moves()
	switch threats := explain.Completions(p, p.Turn().Other()); {
	case p.Game().Rules().Misere:
		moves &^= completing
	case completing != 0:
		return 0
	case threats != 0:
		moves &= threats
	}
	if moves.Len() != 1 {
		return 0
	}
	return moves
}

func forcedSentence(p engine.Position, cell engine.Cell, g goal) string {
	mover, rules := p.Turn(), p.Game().Rules()
	place := position.Place(rules, cell)
	switch {
	case p.Moves().Len() == 1:
		return fmt.Sprintf("%v plays %s, the last empty cell.", mover, place)
	case mover == g.holder:
		return fmt.Sprintf("%v plays %s.", mover, place)
	case rules.Misere:
		return fmt.Sprintf("%v must play %s, since any other move completes a line.", mover, place)
	}
	return fmt.Sprintf("%v must block at %s.", mover, place)
}
