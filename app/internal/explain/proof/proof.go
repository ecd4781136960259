// Package proof argues for a verdict at every size: [Why] gives the reasons, and [Prove] a strategy that a reader
// can challenge.
package proof

import (
	"cmp"
	"context"
	"slices"

	"tictac/app/internal/explain/pairing"
	"tictac/app/internal/position"
	"tictac/engine"
)

// Challenge is what a reader has done to a proof. The zero value asks for the main line.
type Challenge struct {
	// Attacked is the side whose defence of a draw is put to the test. Empty means the side that is not to move.
	Attacked engine.Mark
	// Line is the start of the line to show, and Tried are the other lines that the reader has seen.
	Line  position.Path
	Tried []position.Path
}

// Proof is one line of a strategy, with the other moves that could be tried along it.
type Proof struct {
	// Holder plays the strategy, which wins if Win, and otherwise never loses.
	Holder engine.Mark
	Win    bool
	// Stages are the position to prove and the one after each move.
	Stages []Stage
	// Asked is the challenge's line.
	Asked position.Path
	// Seen is the challenge's line with its answer, as far as the first leaf: what to add to Tried on leaving it.
	Seen position.Path
	// Notice says why the challenge's line was cut short, if it was.
	Notice string `json:",omitempty"`
}

// Stage is a position on a proof's line. The first has no move, and its sentence states what is to be proved.
type Stage struct {
	Step
	Leaf *Leaf `json:",omitempty"`
	// Proved is whether the challenger has nothing left to try from here.
	Proved bool
	// Tries are the challenger's moves, if it is the challenger's turn. A leaf answers them all as one.
	Tries []Try `json:",omitempty"`
}

// Try is a group of equal moves for the challenger.
type Try struct {
	Cells engine.Cells
	// Seen is those of them that the reader has tried.
	Seen engine.Cells
	// Refuted is whether every line after it has been followed to a leaf.
	Refuted bool
}

// Line returns the first moves of the proof's line.
func (p Proof) Line(moves int) (line position.Path) {
	for _, stage := range p.Stages[1:min(moves+1, len(p.Stages))] {
		line = line.Then(stage.Cell)
	}
	return line
}

// Reach returns how many of the proof's moves can be shown for a line. The proof of another line serves as far
// as the two agree.
func (p Proof) Reach(line position.Path) (moves int) {
	last, cells := len(p.Stages)-1, line.Cells()
	if line == p.Asked {
		return last
	}
	for moves < min(last, len(cells)) && p.Stages[moves+1].Cell == cells[moves] {
		moves++
	}
	return moves
}

// FirstPairing returns the earliest pairing on the line that holds all the pairs of a stage.
func (p Proof) FirstPairing(at int) pairing.Pairs {
	for _, stage := range p.Stages[:at] {
		earlier := stage.Leaf.pairs()
		missing := func(pair engine.Cells) bool { return !slices.Contains(earlier, pair) }
		if !slices.ContainsFunc(p.Stages[at].Leaf.pairs(), missing) {
			return earlier
		}
	}
	return p.Stages[at].Leaf.pairs()
}

// Finished reports whether the reader's tries have made up a whole proof.
func (p Proof) Finished() bool { return p.Stages[0].Proved && !p.NeedsNoTry() }

// NeedsNoTry reports whether one reason ends the argument by the challenger's first turn.
func (p Proof) NeedsNoTry() bool {
	start := p.Stages[0]
	return start.Leaf != nil || start.Tries == nil && len(p.Stages) > 1 && p.Stages[1].Leaf != nil
}

// NextTry returns a line that ends in a try which is not refuted yet: from the given stage if one is open there,
// and otherwise from the nearest stage before it. It reports false once the proof is finished.
func (p Proof) NextTry(at int) (line position.Path, open bool) {
	// The holder's move is no choice of the reader's, so the search starts after it.
	if p.Stages[at].Tries == nil && at+1 < len(p.Stages) {
		at++
	}
	if settled := slices.IndexFunc(p.Stages[:at+1], func(stage Stage) bool { return stage.Proved }); settled >= 0 {
		at = settled - 1
	}
	for ; at >= 0; at-- {
		for _, try := range p.Stages[at].Tries {
			if !try.Refuted {
				return p.Line(at).Then(position.FirstCell(cmp.Or(try.Seen, try.Cells))), true
			}
		}
	}
	return "", false
}

// Prove follows a challenge's line in a position of any size, and goes on with best play to the end of the game.
// Once the line and its answer are known, it calls grown with the proof so far after each move.
func Prove(
	ctx context.Context, solver *engine.Solver, root engine.Position, challenge Challenge, grown func(Proof),
) (Proof, error) {
	value, err := solver.Solve(ctx, root)
	if err != nil {
		return Proof{}, err
	}
	g := goal{holder: Holder(root, value.Verdict, challenge.Attacked), win: value.Verdict != engine.Draw}
	w := newWalk(ctx, strategy{g, solver}, root, challenge)
	if err := ctx.Err(); err != nil {
		return Proof{}, err
	}
	if err := w.follow(ctx, challenge.Line.Cells()); err != nil {
		return Proof{}, err
	}
	for w.at().Moves() != 0 {
		grown(w.proof)
		if err := w.extend(ctx); err != nil {
			return Proof{}, err
		}
		w.mark(len(w.positions) - 1)
	}
	return w.proof, nil
}

// Holder returns the player whose strategy is proved: the winner, or in a draw the side that is attacked.
func Holder(p engine.Position, verdict engine.Verdict, attacked engine.Mark) engine.Mark {
	return cmp.Or(p.Game().Rules().Winner(verdict), attacked, p.Turn().Other())
}
