package bugs

import (
	"context"
	"math/bits"
	"slices"

	"tictac/engine"
)

// A Probe reports whether a board exposes one bug. Its error is the context's or the solver's.
type Probe func(engine.Board) (bool, error)

// mostEmpty is the most empty cells of a board that a probe searches itself.
const mostEmpty = 8

// Probes returns a probe for each way in which a program commonly goes wrong,
// the most important first. Under some rules a bug does no harm, and no board exposes it.
func Probes(ctx context.Context, solver *engine.Solver, moves bool) (probes []Probe) {
	l := newLab(ctx, solver)
	// The engine's answers cost little, and a deep search exposes the shallower ones too.
	flaws := slices.DeleteFunc(l.horizonFlaws(false), func(f *flaw) bool { return f.cause == noSearch })
	slices.Reverse(flaws)
	flaws = slices.Concat(fullBoardFlaws(moves), flaws)
	for i := range l.lines {
		flaws = append(flaws, l.missing(1<<i))
	}
	flaws = slices.Concat(flaws, l.turnFlaws(), sideFlaws()[:1])
	if pruning := l.pruningFlaws(moves); pruning != nil {
		flaws = append(flaws, pruning[0])
	}
	if moves {
		probes = l.hurryProbes()
		for _, f := range flaws {
			probes = append(probes, l.moveProbes(model{f}.program())...)
		}
		return probes
	}
	tested := l.linesBut([2]lineSet{})
	for _, c := range [...]check{
		legalDoubleLine, separateLines, bothLinesFirstToMove, bothLinesSecondToMove, moveAfterFirstsLine,
		moveAfterSecondsLine, firstOneBehind, firstTwoAhead, firstFarBehind, firstFarAhead,
	} {
		probes = append(probes, func(board engine.Board) (bool, error) {
			s := l.shapeOf(l.marksOf(board), tested)
			return s.check() == c && !s.hasSecondFault(true), nil
		})
	}
	right := l.start(program{})
	for _, f := range flaws {
		r := l.start(model{f}.program())
		probes = append(probes, r.probe(func(p engine.Position) bool { return r.verdict(p) != right.verdict(p) }))
	}
	return probes
}

// probe asks a question of the legal boards that are cheap for a program.
func (r *run) probe(exposes func(engine.Position) bool) Probe {
	return func(board engine.Board) (bool, error) {
		position, illegal := r.game.Position(board)
		if illegal != nil || r.rules.Size()-board.Marks() > mostEmpty && !r.rightBelowRoot(board.Marks()%2) {
			return false, nil
		}
		r.budget = nodeBudget
		return exposes(position), r.err
	}
}

// tieProbes look for a board on which a program makes one of some bad moves:
// however it breaks ties, or at least in the commonest ways.
func (r *run) tieProbes(look func(engine.Position) (ties, bad cells)) (probes []Probe) {
	for _, exposes := range [...]func(ties, bad cells) bool{
		func(ties, bad cells) bool { return ties&^bad == 0 },
		func(ties, bad cells) bool {
			return lowest(ties)&bad != 0 && highest(ties)&bad != 0 && 2*count(ties&bad) > count(ties)
		},
		func(ties, bad cells) bool { return lowest(ties)&bad != 0 },
		func(ties, bad cells) bool { return highest(ties)&bad != 0 },
	} {
		probes = append(probes, r.probe(func(p engine.Position) bool { return exposes(look(p)) }))
	}
	return probes
}

func (l *lab) moveProbes(p program) []Probe {
	r, right := l.start(p), l.start(program{})
	return r.tieProbes(func(position engine.Position) (ties, bad cells) {
		scores, truth := r.scores(position, 1), right.scores(position, 1)
		return scores.best(), truth.free &^ truth.best()
	})
}

func (l *lab) hurryProbes() []Probe {
	right := l.start(program{})
	return right.tieProbes(func(position engine.Position) (ties, bad cells) {
		truth := right.scores(position, infinity)
		if truth.of[bits.TrailingZeros16(truth.best())] < decided {
			return truth.free, 0
		}
		return truth.bestWithin(1), truth.free &^ truth.best()
	})
}
