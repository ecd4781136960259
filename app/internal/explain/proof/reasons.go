package proof

import (
	"context"

	"tictac/app/internal/explain"
	"tictac/app/internal/position"
	"tictac/engine"
)

// Reasons say why a position has its verdict.
type Reasons struct {
	// Summary says what the player to move faces.
	Summary string
	// Steps play a win out to its end. Unless Shortest, the winner may have a quicker way or the loser a longer one.
	Steps    []Step `json:",omitempty"`
	Shortest bool
	// Defences say of a draw why each player cannot win, the player to move first.
	Defences []Defence `json:",omitempty"`
}

// Why explains a position of any size. It calls grown with what it has so far whenever that grows.
func Why(ctx context.Context, solver *engine.Solver, p engine.Position, grown func(Reasons)) (Reasons, error) {
	if p.Moves() == 0 {
		return Reasons{Summary: endSummary(p)}, nil
	}
	value, err := solver.Solve(ctx, p)
	if err != nil {
		return Reasons{}, err
	}
	reasons := Reasons{Shortest: exhaustive(p)}
	if value.Verdict == engine.Draw {
		err = reasons.defend(ctx, solver, p, grown)
	} else {
		err = reasons.playOut(ctx, solver, p, grown)
	}
	return reasons, err
}

func (r *Reasons) playOut(ctx context.Context, solver *engine.Solver, p engine.Position, grown func(Reasons)) error {
	for p.Moves() != 0 {
		cell, s, err := bestMove(ctx, solver, p)
		if err != nil {
			return err
		}
		if r.Steps == nil {
			r.Summary = summary(p, cell, s)
		}
		r.Steps = append(r.Steps, newStep(p, cell, s))
		grown(*r)
		p = position.After(p, cell)
	}
	return nil
}

func (r *Reasons) defend(ctx context.Context, solver *engine.Solver, p engine.Position, grown func(Reasons)) error {
	// On a large board a pairing can be shown long before any move is proved.
	r.Summary = "Nobody can force a win: best play ends in a draw."
	if exhaustive(p) || explain.Urgent(p) != 0 {
		cell, s, err := bestMove(ctx, solver, p)
		if err != nil {
			return err
		}
		r.Summary = summary(p, cell, s)
	}
	for _, attacker := range [...]engine.Mark{p.Turn(), p.Turn().Other()} {
		defence, err := plainDefence(ctx, p, attacker)
		if err != nil {
			return err
		}
		r.Defences = append(r.Defences, defence)
		grown(*r)
	}
	for i := range r.Defences {
		if r.Defences[i].Ground != EveryTryIsMet {
			continue
		}
		if err := r.Defences[i].answerTries(ctx, solver, p, func() { grown(*r) }); err != nil {
			return err
		}
	}
	return nil
}
