package proof

import (
	"context"
	"fmt"
	"slices"

	"tictac/app/internal/explain"
	"tictac/app/internal/explain/pairing"
	"tictac/app/internal/position"
	"tictac/engine"
)

// walk builds a proof a move at a time.
type walk struct {
	strategy
	proof Proof
	// positions go with the proof's stages.
	positions []engine.Position
	seen      *refutations
	// mainLine is whether the holder plays as links to a step expect, and not as its pairing says.
	mainLine bool
}

func newWalk(ctx context.Context, s strategy, root engine.Position, challenge Challenge) *walk {
	w := &walk{strategy: s, positions: []engine.Position{root}, seen: newRefutations(s.goal)}
	w.mainLine = challenge.Line == "" && exhaustive(root)
	start := Stage{Step: Step{Board: root.Game().Format(root.Board()), Sentence: s.claim(root)}}
	start.Leaf = s.leafAt(root, nil, thoroughly(ctx))
	w.proof = Proof{Holder: s.holder, Win: s.win, Asked: challenge.Line, Stages: []Stage{start}}
	for _, line := range challenge.Tried {
		w.seen.add(root, line.Cells())
	}
	return w
}

func (g goal) claim(p engine.Position) string {
	switch {
	case p.Moves() == 0:
		return endSummary(p)
	case g.win:
		return fmt.Sprintf("%v wins, whatever %v plays.", g.holder, g.challenger())
	}
	return fmt.Sprintf("%v never loses, whatever %v plays.", g.holder, g.challenger())
}

func (w *walk) at() engine.Position { return w.positions[len(w.positions)-1] }

// pairsBefore returns the pairing that was shown so many moves ago.
func (w *walk) pairsBefore(moves int) pairing.Pairs {
	return w.proof.Stages[max(len(w.proof.Stages)-1-moves, 0)].Leaf.pairs()
}

// follow plays the reader's line and the answer to its last try, and counts them as seen.
func (w *walk) follow(ctx context.Context, line []engine.Cell) error {
	for _, cell := range line {
		if err := w.replay(ctx, cell); err != nil {
			return err
		}
		if w.proof.Notice != "" {
			break
		}
	}
	if w.at().Turn() == w.holder && w.at().Moves() != 0 {
		if err := w.extend(ctx); err != nil {
			return err
		}
	}
	moves := slices.IndexFunc(w.proof.Stages, func(stage Stage) bool { return stage.Leaf != nil })
	if moves < 0 {
		moves = len(w.positions)
	}
	w.proof.Seen = w.proof.Line(moves)
	w.seen.add(w.positions[0], w.proof.Line(len(w.positions)).Cells())
	for i := range w.positions {
		w.mark(i)
	}
	return nil
}

// replay plays a move that a link gives. The link may have been edited, so the holder's moves are checked.
func (w *walk) replay(ctx context.Context, cell engine.Cell) error {
	p, number := w.at(), len(w.positions)
	rules := p.Game().Rules()
	next, illegal := p.Play(cell)
	if illegal != nil {
		w.proof.Notice = fmt.Sprintf("Move %d of the link's line cannot be played, so best play goes on from there.",
			number)
		return nil
	}
	if p.Turn() == w.holder && w.leafAt(next, w.pairsBefore(1), briefly) == nil {
		value, err := w.solver.Solve(ctx, next)
		if err != nil {
			return err
		}
		if !w.metBy(rules, value.Verdict) {
			w.proof.Notice = fmt.Sprintf("The link has %v play %s at move %d. "+
				"That is a mistake, so the proof plays otherwise.",
				w.holder, position.Place(rules, cell), number)
			return nil
		}
	}
	step, err := describe(ctx, w.solver, p, cell)
	if err == nil {
		w.push(step)
	}
	return err
}

// extend adds the strategy's answer, or the challenger's best move.
func (w *walk) extend(ctx context.Context) error {
	p := w.at()
	var cell engine.Cell
	var proved standing
	var err error
	if p.Turn() == w.holder && !w.mainLine {
		cell, proved, err = w.answer(ctx, p, w.partner(), w.pairsBefore(1))
	} else {
		cell, proved, err = bestMove(ctx, w.solver, p)
	}
	if err != nil {
		return err
	}
	// A move must read the same once a link holds it, and on a large board such a move is not judged.
	if !exhaustive(p) {
		proved = standing{}
	}
	w.push(newStep(p, cell, proved))
	return nil
}

// partner returns the cell that was paired with the last move, if any.
func (w *walk) partner() engine.Cells {
	if len(w.positions) == 1 {
		return 0
	}
	return w.pairsBefore(1).Partner(w.proof.Stages[len(w.positions)-1].Cell)
}

func (w *walk) push(step Step) {
	p := w.at()
	next, stage := position.After(p, step.Cell), Stage{Step: step}
	if step.Mark == w.holder && step.Claim.Tactic == explain.Quiet && w.partner().Has(step.Cell) {
		place := position.Place(p.Game().Rules(), step.Cell)
		stage.Sentence = fmt.Sprintf("%v answers at %s, the other cell of that pair.", w.holder, place)
	}
	// A try is shown without a leaf, which would give its answer away.
	if step.Mark == w.holder || next.Moves() == 0 {
		stage.Leaf = w.leafAt(next, w.pairsBefore(1), briefly)
	}
	w.positions = append(w.positions, next)
	w.proof.Stages = append(w.proof.Stages, stage)
}

// mark works out what is refuted at a stage.
func (w *walk) mark(i int) {
	stage, p := &w.proof.Stages[i], w.positions[i]
	stage.Proved = stage.Leaf != nil || w.seen.proved(p)
	switch {
	case p.Turn() == w.holder || p.Moves() == 0:
	case stage.Leaf != nil:
		stage.Tries = []Try{{Cells: p.Moves(), Refuted: true}}
	default:
		for _, group := range EqualMoves(p) {
			stage.Tries = append(stage.Tries, w.seen.try(p, group))
		}
	}
}
