package bugs

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"tictac/engine"
)

// OfMoves names the bug of a program that made some moves, or returns nil.
//
// A move fits a program if it is among that program's best. That alone would let
// a program with many ties fit anything, so the ties must also have been broken
// in a way that real programs break them.
func OfMoves(ctx context.Context, solver *engine.Solver, answers []Answer) (*Bug, error) {
	l := newLab(ctx, solver)
	var given []observation
	var truths []moveScores
	right := l.start(program{})
	wrong, thoughtless := 0, [2]bool{true, true}
	for _, a := range answers {
		position, err := l.game.Position(a.Board)
		if err != nil {
			return nil, err
		}
		truth, move := right.scores(position, infinity), cells(1)<<a.Cell
		o := observation{position: position, move: move, wrong: truth.bestWithin(1)&move == 0}
		given, truths = append(given, o), append(truths, truth)
		if o.wrong {
			wrong++
		}
		thoughtless[0] = thoughtless[0] && move == lowest(truth.free)
		thoughtless[1] = thoughtless[1] && move == highest(truth.free)
	}
	// Any number of bugs, or no search at all, would always play the first or last empty cell.
	if thoughtless[0] || thoughtless[1] || wrong > 0 && wrong < leastWrong {
		return nil, l.err
	}
	l.budget = nodeBudget
	t := l.newTrial(given)
	if wrong == 0 {
		if !dawdles(given, truths) {
			return nil, l.err
		}
		return l.name([]fit{{model: model{{cause: noHurry}}, convincing: func() bool { return true }}})
	}
	var fits []fit
	for _, m := range l.models(true, 0) {
		if outdone(m, fits) || !t.survives(m) {
			continue
		}
		if f, ok := t.fitMoves(m, truths, wrong); ok {
			fits = append(fits, f)
		}
	}
	return l.name(fits)
}

// outdone reports whether some of a model's causes are already sure to give the very moves that were made.
func outdone(m model, fits []fit) bool {
	own := m.causes()
	return slices.ContainsFunc(fits, func(f fit) bool {
		return f.logLikelihood == 0 && f.causes() != own && f.causes()&^own == 0
	})
}

// fitMoves judges a model whose best moves include every answer. One whose ties were
// not broken naturally convinces nobody, but is still a rival to those with more ties.
func (t *trial) fitMoves(m model, truths []moveScores, wrong int) (f fit, ok bool) {
	p := m.program()
	r, scores := t.start(p), make([]moveScores, len(t.given))
	for i, o := range t.given {
		scores[i] = r.scores(o.position, infinity)
	}
	best := tieFit{logLikelihood: math.Inf(-1)}
	for pace := range paceCount {
		if found, ok := t.fitTies(t.choices(pace, scores, truths)); ok && found.beats(best) {
			best = found
		}
	}
	if math.IsInf(best.logLikelihood, -1) {
		return fit{}, false
	}
	f = fit{model: m, logLikelihood: best.logLikelihood, convincing: func() bool {
		return best.natural && beyondChance(wrong, best.logChance) && t.witnessed(m)
	}}
	// A program that prunes has its scoring built in, so the true lengths of wins are the measure.
	slow := dawdles(t.given, scores)
	if p.pruning != nil {
		slow = p.pruning.scoring == winsAlike && dawdles(t.given, truths)
	}
	if slow && p.plans == [2]plan{} {
		f.model = append(slices.Clone(m), &flaw{cause: noHurry})
	}
	return f, true
}

// dawdlingShare is the least share of its chances that a program in no hurry takes to delay a win.
const dawdlingShare = 0.1

// dawdles reports whether a program passes over the quickest win as a habit.
func dawdles(given []observation, scores []moveScores) bool {
	// A program may take a win at once before it searches, so such chances count apart.
	var chances, taken [2]float64
	for i, o := range given {
		quickest, winning := scores[i].best(), scores[i].bestWithin(decided)
		top := scores[i].of[bits.TrailingZeros16(quickest)]
		if top < decided || quickest == winning || o.move&winning == 0 {
			continue
		}
		kind := 0
		if top == win-o.position.Board().Marks()-1 {
			kind = 1
		}
		chances[kind]++
		if o.move&quickest == 0 {
			taken[kind]++
		}
	}
	if taken[1] > 0 {
		chances[0], taken[0] = chances[0]+chances[1], taken[0]+taken[1]
	}
	return taken[0] >= leastWrong && taken[0] >= dawdlingShare*chances[0]
}
