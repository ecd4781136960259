package bugs

import (
	"context"
	"fmt"
	"math/bits"
	"slices"

	"tictac/app/internal/explain"
	"tictac/app/internal/position"
	"tictac/engine"
)

// OfVerdicts names the bug of a program that gave some verdicts, or returns nil.
//
// Which boards it calls invalid shows its checks, and the legal boards that it
// accepts show its search. What it says of an illegal board that it accepted
// depends on details that cannot be seen, and is not looked at.
func OfVerdicts(ctx context.Context, solver *engine.Solver, answers []Answer) (*Bug, error) {
	l := newLab(ctx, solver)
	wrong := 0
	for _, a := range answers {
		value, err := explain.Value(ctx, solver, a.Board)
		if err != nil {
			return nil, err
		}
		if value.Verdict != a.Verdict {
			wrong++
		}
	}
	if !beyondChance(wrong, logChanceOfHitting(min(wrong, len(answers)/2), len(answers))) || !judges(answers) {
		return nil, nil
	}
	fits := l.fitVerdicts(answers, nil)
	// A program that has the other player start is right about the board with the
	// marks exchanged. It may still call the rightful starter's win FIRST.
	first, second := l.rules.First, l.rules.First.Other()
	does := fmt.Sprintf("has %v start, but %v moves first under these rules", second, first)
	otherStarts := &flaw{cause: wrongFirstPlayer, does: does}
	for _, byMark := range [...]bool{false, true} {
		for _, f := range l.fitVerdicts(exchanged(answers, byMark), model{otherStarts}) {
			others := f.convincing
			f.convincing = func() bool { return others() && l.showsOtherStarter(answers, f.model) }
			fits = append(fits, f)
		}
	}
	return l.name(fits)
}

// judges reports whether the boards that were accepted got more than one verdict. A stub's
// do not, and in a sample enough bugs together can mimic it.
func judges(answers []Answer) bool {
	given := map[engine.Verdict]bool{}
	for _, a := range answers {
		given[a.Verdict] = true
	}
	delete(given, engine.Invalid)
	return len(given) > 1
}

// showsOtherStarter reports whether enough answers need the other player to start. Exchanging the marks
// makes some boards illegal, and a model must not fit just because their verdicts are then not looked at.
func (l *lab) showsOtherStarter(answers []Answer, m model) bool {
	var legalEitherWay []Answer
	witnesses := 0
	for _, a := range answers {
		if _, illegal := l.game.Position(a.Board); illegal != nil {
			continue
		}
		if _, illegal := l.game.Position(position.Swapped(a.Board)); illegal == nil {
			legalEitherWay = append(legalEitherWay, a)
		} else if a.Verdict == engine.Invalid {
			witnesses++
		}
	}
	if witnesses < leastWitnesses {
		witnesses += l.newTrial(l.acceptedPositions(legalEitherWay)).misses(m.program(), leastWitnesses)
	}
	return witnesses >= leastWitnesses
}

func exchanged(answers []Answer, winnersToo bool) []Answer {
	answers = slices.Clone(answers)
	for i, a := range answers {
		answers[i].Board = position.Swapped(a.Board)
		if winner := slices.Index(winFor[:], a.Verdict); winnersToo && winner >= 0 {
			answers[i].Verdict = winFor[1-winner]
		}
	}
	return answers
}

// fitVerdicts returns the programs that give the answers, each with the given flaws too.
func (l *lab) fitVerdicts(answers []Answer, given model) (fits []fit) {
	if l.rejectsPlainBoard(answers) {
		return nil
	}
	t := l.newTrial(l.acceptedPositions(answers))
	tallies := map[[2]lineSet]map[shape]*tally{}
	// add tries a search with checks that miss the lines of a flaw, or none.
	add := func(search model, blindness model) {
		missed := blindness.program().missed
		shapes, known := tallies[missed]
		if !known {
			shapes = l.tallyShapes(answers, missed)
			tallies[missed] = shapes
		}
		for fullTest := afterChecks; shapes != nil && fullTest <= beforeChecks; fullTest++ {
			checks, ok := l.fitChecks(shapes, fullTest)
			if !ok || fullTest != afterChecks && !search.program().fullGiven {
				continue
			}
			fits = append(fits, fit{model: slices.Concat(given, checks.flaws, search, blindness), convincing: func() bool {
				return checks.witnesses >= leastWitnesses && t.witnessed(search) &&
					(search.causes().has(lineMissed) || l.blindSpots(answers, missed) >= leastWitnesses*len(blindness))
			}})
		}
	}
	for _, search := range t.searchesThatFit() {
		add(search, nil)
		if i := slices.IndexFunc(search, func(f *flaw) bool { return f.cause == lineMissed }); i >= 0 {
			add(search, search[i:i+1])
			continue
		}
		// Checks that miss a line mimic others in a sample, even beside a sound search.
		for _, set := range l.usualMisses() {
			add(search, model{l.missing(set)})
		}
	}
	return fits
}

// searchesThatFit returns the models that give the verdicts on legal boards. It leaves out those
// with a needless flaw, unless that flaw can also change which boards are called invalid.
func (t *trial) searchesThatFit() (found []model) {
	for _, m := range t.models(false, t.suspectLines()) {
		needless := func(f *flaw) bool {
			rest := m.without(f.cause)
			return f.cause != lineMissed && f.cause != fullBoardDraw &&
				slices.ContainsFunc(found, func(simpler model) bool { return slices.Equal(simpler, rest) })
		}
		if !slices.ContainsFunc(m, needless) && t.survives(m) {
			found = append(found, m)
		}
	}
	return found
}

// rejectsPlainBoard spares the search when no program's checks can fit.
func (l *lab) rejectsPlainBoard(answers []Answer) bool {
	tested := l.linesBut([2]lineSet{})
	return slices.ContainsFunc(answers, func(a Answer) bool {
		s := l.shapeOf(l.marksOf(a.Board), tested)
		return a.Verdict == engine.Invalid && s.check() == plainlyLegal
	})
}

// blindSpots counts the illegal boards accepted that missing some lines makes legal.
func (l *lab) blindSpots(answers []Answer, missed [2]lineSet) (spots int) {
	all, tested := l.linesBut([2]lineSet{}), l.linesBut(missed)
	for _, a := range answers {
		marks := l.marksOf(a.Board)
		illegal := l.shapeOf(marks, all).check() > legalDoubleLine
		if illegal && a.Verdict != engine.Invalid && l.shapeOf(marks, tested).check() <= legalDoubleLine {
			spots++
		}
	}
	return spots
}

func (l *lab) acceptedPositions(answers []Answer) (accepted []observation) {
	for _, a := range answers {
		position, illegal := l.game.Position(a.Board)
		if a.Verdict == engine.Invalid || illegal != nil || l.err != nil {
			continue
		}
		var value engine.Value
		value, l.err = l.solver.Solve(l.ctx, position)
		accepted = append(accepted, observation{position: position, verdict: a.Verdict, wrong: a.Verdict != value.Verdict})
	}
	return accepted
}

// suspectLines returns the lines that are on a misjudged board with cells to spare.
func (t *trial) suspectLines() (suspect lineSet) {
	for _, o := range t.given {
		marks := t.marksOf(o.position.Board())
		if !o.wrong || marks[0]|marks[1] == t.all {
			continue
		}
		var completed lineSet
		for i, line := range t.lines {
			if marks[0]&line == line || marks[1]&line == line {
				completed |= 1 << i
			}
		}
		if bits.OnesCount64(uint64(completed)) == 1 {
			suspect |= completed
		}
	}
	return suspect
}
