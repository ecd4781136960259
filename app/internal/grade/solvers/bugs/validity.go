package bugs

import (
	"fmt"

	"tictac/engine"
)

// A check is one test that a program makes before it accepts a board.
type check uint8

const (
	plainlyLegal check = iota
	legalDoubleLine
	firstOneBehind
	firstFarBehind
	firstTwoAhead
	firstFarAhead
	moveAfterFirstsLine
	moveAfterSecondsLine
	bothLinesFirstToMove
	bothLinesSecondToMove
	separateLines
	checkCount
)

// causeOf has what it means to get each check the wrong way round.
var causeOf = [checkCount]cause{
	legalDoubleLine: doubleWin,
	firstOneBehind:  countsUnchecked, firstFarBehind: countsUnchecked,
	firstTwoAhead: countsUnchecked, firstFarAhead: countsUnchecked,
	moveAfterFirstsLine: moveAfterWin, moveAfterSecondsLine: moveAfterWin, separateLines: moveAfterWin,
	bothLinesFirstToMove: bothLines, bothLinesSecondToMove: bothLines,
}

// lining is how a player's completed lines lie.
type lining uint8

const (
	noLine lining = iota
	oneLine
	crossingLines
	linesApart
)

// A shape is all that a test of validity can look at, so a program must treat
// all boards of one shape alike.
type shape struct {
	// lead is the first player's marks less the second's.
	lead  int8
	lines [2]lining
	full  bool
}

func (l *lab) shapeOf(marks [2]cells, tested [2][]cells) shape {
	s := shape{lead: int8(count(marks[0]) - count(marks[1])), full: marks[0]|marks[1] == l.all}
	for player, own := range marks {
		found, shared := 0, own
		for _, line := range tested[player] {
			if own&line == line {
				found, shared = found+1, shared&line
			}
		}
		s.lines[player] = lining(min(found, 2))
		if found > 1 && shared == 0 {
			s.lines[player] = linesApart
		}
	}
	return s
}

func (s shape) countsFit() bool { return s.lead == 0 || s.lead == 1 }

// check returns the test that decides boards of the shape.
func (s shape) check() check {
	switch {
	case s.lead < -1:
		return firstFarBehind
	case s.lead == -1:
		return firstOneBehind
	case s.lead == 2:
		return firstTwoAhead
	case s.lead > 2:
		return firstFarAhead
	}
	mover, waiter := s.lines[s.lead], s.lines[1-s.lead]
	switch {
	case mover != noLine && waiter != noLine:
		return bothLinesFirstToMove + check(s.lead)
	case mover != noLine:
		return moveAfterFirstsLine + check(s.lead)
	}
	return [...]check{plainlyLegal, plainlyLegal, legalDoubleLine, separateLines}[waiter]
}

// hasSecondFault reports whether a program without the shape's check may still reject it.
func (s shape) hasSecondFault(rejectsDoubles bool) bool {
	c, most := s.check(), max(s.lines[0], s.lines[1])
	return !s.countsFit() && most != noLine ||
		c != separateLines && most == linesApart ||
		c != legalDoubleLine && most == crossingLines && rejectsDoubles
}

// tally counts boards that were accepted and rejected.
type tally struct{ accepted, rejected int }

func (t tally) mixed() bool { return t.accepted > 0 && t.rejected > 0 }

// tallyShapes sorts the answers by shape, as a program that misses some lines
// sees them. It returns nil if boards of one shape were not treated alike.
func (l *lab) tallyShapes(answers []Answer, missed [2]lineSet) map[shape]*tally {
	tested, shapes := l.linesBut(missed), map[shape]*tally{}
	for _, a := range answers {
		s := l.shapeOf(l.marksOf(a.Board), tested)
		t := shapes[s]
		if t == nil {
			t = &tally{}
			shapes[s] = t
		}
		if a.Verdict == engine.Invalid {
			t.rejected++
		} else {
			t.accepted++
		}
		if t.mixed() {
			return nil
		}
	}
	return shapes
}

// fullTest is when a program calls a full board a draw, among its checks.
type fullTest uint8

const (
	afterChecks fullTest = iota
	afterCounts
	beforeChecks
)

// validity is the flaws in a program's checks, and how many answers show the least shown.
type validity struct {
	flaws     model
	witnesses int
}

// fitChecks finds the checks that a program lacks, if that explains every shape.
func (l *lab) fitChecks(shapes map[shape]*tally, fullTest fullTest) (found validity, fits bool) {
	rejectsDoubles := false
	for s, t := range shapes {
		rejectsDoubles = rejectsDoubles || s.check() == legalDoubleLine && t.rejected > 0
	}
	var checks [checkCount]tally
	for s, t := range shapes {
		c := s.check()
		if s.full && (fullTest == beforeChecks || fullTest == afterCounts && s.countsFit()) {
			if t.rejected > 0 {
				return validity{}, false
			}
			continue
		}
		checks[c].accepted += t.accepted
		if !s.hasSecondFault(rejectsDoubles) {
			checks[c].rejected += t.rejected
		}
	}
	if !plausible(checks) {
		return validity{}, false
	}
	return l.describeChecks(checks), true
}

func plausible(checks [checkCount]tally) bool {
	for _, t := range checks {
		if t.mixed() {
			return false
		}
	}
	return checks[plainlyLegal].rejected == 0 &&
		!(checks[firstFarBehind].accepted > 0 && checks[firstOneBehind].rejected > 0) &&
		!(checks[firstFarAhead].accepted > 0 && checks[firstTwoAhead].rejected > 0)
}

func (l *lab) describeChecks(checks [checkCount]tally) validity {
	var witnesses [causeCount]int
	witnesses[doubleWin] = checks[legalDoubleLine].rejected
	for c := legalDoubleLine + 1; c < checkCount; c++ {
		witnesses[causeOf[c]] += checks[c].accepted
	}
	found := validity{witnesses: leastWitnesses}
	for c, n := range witnesses {
		if n > 0 {
			found.flaws = append(found.flaws, &flaw{cause: cause(c), does: l.describeCheck(cause(c), checks)})
			found.witnesses = min(found.witnesses, n)
		}
	}
	return found
}

// describeCheck says which part of a check is missing, if only a part is.
func (l *lab) describeCheck(c cause, checks [checkCount]tally) string {
	only := func(lacking, kept check) bool { return checks[lacking].accepted > 0 && checks[kept].rejected > 0 }
	first, second := l.rules.First, l.rules.First.Other()
	switch {
	case c == countsUnchecked && only(firstOneBehind, firstTwoAhead):
		return fmt.Sprintf("accepts boards on which %v has more marks, though %v starts", second, first)
	case c == countsUnchecked && only(firstTwoAhead, firstOneBehind):
		return fmt.Sprintf("accepts boards on which %v is two marks ahead", first)
	case c != moveAfterWin:
		return ""
	case checks[moveAfterFirstsLine].accepted+checks[moveAfterSecondsLine].accepted == 0:
		return "accepts lines of one player that share no cell, though the first of them ended the game"
	case only(moveAfterFirstsLine, moveAfterSecondsLine):
		return fmt.Sprintf("accepts a move by %v after %v has completed a line", second, first)
	case only(moveAfterSecondsLine, moveAfterFirstsLine):
		return fmt.Sprintf("accepts a move by %v after %v has completed a line", first, second)
	}
	return "does not check that the player with a line moved last"
}
