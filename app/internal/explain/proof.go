package explain

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"tictac/engine"
)

// Challenge is what a reader has done to a proof. The zero value asks for the main line.
type Challenge struct {
	// Attacked is the side whose defence of a draw is put to the test. Empty means the side that is not to move.
	Attacked engine.Mark
	// Line is the start of the line to show, and Tried are the other lines that the reader has seen.
	Line  Path
	Tried []Path
}

// Proof is one line of a strategy, with the other moves that could be tried along it.
type Proof struct {
	// Holder plays the strategy, which wins if Win, and otherwise never loses.
	Holder engine.Mark
	Win    bool
	// Stages are the position to prove and the one after each move.
	Stages []ProofStage
	// Seen is the challenge's line with its answer, as far as the first leaf: what to add to Tried on leaving it.
	Seen Path
	// Notice says why the challenge's line was cut short, if it was.
	Notice string `json:",omitempty"`
}

// ProofStage is a position on a proof's line. The first has no move, and its sentence states what is to be proved.
type ProofStage struct {
	Step
	Leaf *Leaf `json:",omitempty"`
	// Proved is whether the challenger has nothing left to try from here.
	Proved bool
	// Tries are the challenger's moves, if it is the challenger's turn.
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
func (p Proof) Line(moves int) (line Path) {
	for _, stage := range p.Stages[1:min(moves+1, len(p.Stages))] {
		line = line.Then(stage.Cell)
	}
	return line
}

// NextTry returns a line that ends in a try which is not refuted yet: from the given stage if one is open there,
// and otherwise from the nearest stage before it. It reports false once the proof is finished.
func (p Proof) NextTry(at int) (line Path, open bool) {
	// The holder's move is no choice of the reader's, so the search starts after it.
	if p.Stages[at].Tries == nil && at+1 < len(p.Stages) {
		at++
	}
	if settled := slices.IndexFunc(p.Stages[:at+1], func(stage ProofStage) bool { return stage.Proved }); settled >= 0 {
		at = settled - 1
	}
	for ; at >= 0; at-- {
		for _, try := range p.Stages[at].Tries {
			if !try.Refuted {
				return p.Line(at).Then(firstCell(cmp.Or(try.Seen, try.Cells))), true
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
	w := newProofWalk(strategy{goalOf(root, value.Verdict, challenge.Attacked), solver}, root, challenge)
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

func goalOf(p engine.Position, verdict engine.Verdict, attacked engine.Mark) goal {
	switch winner := p.Game().Rules().Winner(verdict); {
	case winner != engine.Empty:
		return goal{winner, true}
	case attacked != engine.Empty:
		return goal{holder: attacked}
	}
	return goal{holder: p.Turn().Other()}
}

// proofWalk builds a proof a move at a time.
type proofWalk struct {
	strategy
	proof Proof
	// positions go with the proof's stages.
	positions []engine.Position
	seen      *refutations
	// mainLine is whether the holder plays as links to a step expect, and not as its pairing says.
	mainLine bool
}

func newProofWalk(s strategy, root engine.Position, challenge Challenge) *proofWalk {
	w := &proofWalk{strategy: s, positions: []engine.Position{root}, seen: newRefutations(s.goal)}
	w.mainLine = challenge.Line == "" && exhaustive(root)
	start := ProofStage{Step: Step{Board: root.Game().Format(root.Board()), Sentence: s.claim(root)}}
	start.Leaf = s.leafAt(root, nil, thoroughEffort)
	w.proof = Proof{Holder: s.holder, Win: s.win, Stages: []ProofStage{start}}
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

func (w *proofWalk) at() engine.Position { return w.positions[len(w.positions)-1] }

// pairsBefore returns the pairing that was shown so many moves ago.
func (w *proofWalk) pairsBefore(moves int) pairing {
	return w.proof.Stages[max(len(w.proof.Stages)-1-moves, 0)].Leaf.pairs()
}

// follow plays the reader's line and the answer to its last try, and counts them as seen.
func (w *proofWalk) follow(ctx context.Context, line []engine.Cell) error {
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
	moves := slices.IndexFunc(w.proof.Stages, func(stage ProofStage) bool { return stage.Leaf != nil })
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
func (w *proofWalk) replay(ctx context.Context, cell engine.Cell) error {
	p, number := w.at(), len(w.positions)
	rules := p.Game().Rules()
	next, illegal := p.Play(cell)
	if illegal != nil {
		w.proof.Notice = fmt.Sprintf("Move %d of the link's line cannot be played, so best play goes on from there.", number)
		return nil
	}
	if p.Turn() == w.holder && w.leafAt(next, w.pairsBefore(1), briefEffort) == nil {
		value, err := w.solver.Solve(ctx, next)
		if err != nil {
			return err
		}
		if !w.metBy(rules, value.Verdict) {
			w.proof.Notice = fmt.Sprintf("The link has %v play %s at move %d. That is a mistake, so the proof plays otherwise.",
				w.holder, Place(rules, cell), number)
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
func (w *proofWalk) extend(ctx context.Context) error {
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
func (w *proofWalk) partner() engine.Cells {
	if len(w.positions) == 1 {
		return 0
	}
	return w.pairsBefore(1).partner(w.proof.Stages[len(w.positions)-1].Cell)
}

func (w *proofWalk) push(step Step) {
	p := w.at()
	next, stage := after(p, step.Cell), ProofStage{Step: step}
	if step.Mark == w.holder && step.Claim.Tactic == Quiet && w.partner().Has(step.Cell) {
		place := Place(p.Game().Rules(), step.Cell)
		stage.Sentence = fmt.Sprintf("%v answers at %s, the other cell of that pair.", w.holder, place)
	}
	// A try is shown without a leaf, which would give its answer away.
	if step.Mark == w.holder || next.Moves() == 0 {
		stage.Leaf = w.leafAt(next, w.pairsBefore(1), briefEffort)
	}
	w.positions = append(w.positions, next)
	w.proof.Stages = append(w.proof.Stages, stage)
}

// mark works out what is refuted at a stage.
func (w *proofWalk) mark(i int) {
	stage, p := &w.proof.Stages[i], w.positions[i]
	stage.Proved = stage.Leaf != nil || w.seen.proved(p)
	if p.Turn() == w.holder {
		return
	}
	for _, group := range EqualMoves(p) {
		try := w.seen.try(p, group)
		try.Refuted = try.Refuted || stage.Leaf != nil
		stage.Tries = append(stage.Tries, try)
	}
}
