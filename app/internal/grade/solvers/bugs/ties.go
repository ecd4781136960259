package bugs

import (
	"math"
	"math/bits"

	"tictac/engine"
)

// pace is how a program ranks wins of different lengths.
type pace uint8

const (
	hurries pace = iota
	takesWinAtOnce
	neverHurries
	paceCount
)

// A choice is a board on which some move is wrong, as one program sees it.
type choice struct {
	free, made, ties, wrong cells
	marks                   int
}

// choices returns nil if a program at this pace would not make one of the moves.
func (t *trial) choices(pace pace, scores, truths []moveScores) (choices []choice) {
	for i, o := range t.given {
		c := choice{free: truths[i].free, made: o.move, ties: scores[i].best(), marks: o.position.Board().Marks()}
		// Programs often have a rule of their own for the opening or for a lost board.
		c.wrong = truths[i].free &^ truths[i].bestWithin(1)
		if c.wrong == 0 {
			continue
		}
		atOnce := scores[i].of[bits.TrailingZeros16(c.ties)] == win-c.marks-1
		if pace == neverHurries || pace == takesWinAtOnce && !atOnce {
			c.ties = scores[i].bestWithin(decided)
		}
		if c.ties&c.made == 0 {
			return nil
		}
		choices = append(choices, c)
	}
	return choices
}

// tieFit has the likelihood of the moves under a way of breaking ties, and the
// chance that moves spoilt at random would fit as well.
type tieFit struct {
	logLikelihood, logChance float64
	// natural is whether programs break ties in that way.
	natural bool
}

func (f tieFit) beats(other tieFit) bool {
	if f.natural != other.natural {
		return f.natural
	}
	return f.logLikelihood > other.logLikelihood
}

// fitTies looks for a way to break ties that makes the moves, a natural one if it can.
func (t *trial) fitTies(choices []choice) (found tieFit, ok bool) {
	wrong, forced, first, last := 0, 0, true, true
	for _, c := range choices {
		first = first && c.made == lowest(c.ties)
		last = last && c.made == highest(c.ties)
		wrong += count(c.made & c.wrong)
		if c.ties&^c.wrong == 0 {
			forced++
		}
	}
	if wrong == 0 {
		return tieFit{}, false
	}
	if first || last {
		return tieFit{0, logChanceOfHitting(min(wrong, len(choices)/2), len(choices)), true}, true
	}
	found = atRandom(choices, wrong)
	if followsOneOrder(choices) {
		logOrders, _ := math.Lgamma(float64(t.rules.Size() + 1))
		found.logLikelihood = max(found.logLikelihood, -logOrders)
		return found, true
	}
	if central := t.mostCentral(choices); central != nil && errsAsOften(central) {
		return atRandom(central, wrong), true
	}
	// A mistake that no way of breaking ties avoids is evidence in itself.
	found.natural = forced >= leastWrong && forced*4 >= wrong || errsAsOften(choices) && !mostlyTied(choices)
	return found, true
}

// mostlyTied reports whether a program has no opinion on most boards, so that it would fit many others.
func mostlyTied(choices []choice) bool {
	tied := 0
	for _, c := range choices {
		if c.ties == c.free {
			tied++
		}
	}
	return 2*tied > len(choices)
}

func atRandom(choices []choice, wrong int) (found tieFit) {
	// allowed is the share of mistakes made at random that the program could make.
	allowed := 0.0
	found.natural = true
	for _, c := range choices {
		found.logLikelihood -= math.Log(float64(count(c.ties)))
		allowed += float64(count(c.ties&c.wrong)) / float64(count(c.wrong)*len(choices))
	}
	found.logChance = float64(wrong) * math.Log(allowed)
	return found
}

// followsOneOrder reports whether one ranking of the cells breaks every tie.
func followsOneOrder(choices []choice) bool {
	var preferredTo [engine.MaxExhaustiveCells]cells
	for _, c := range choices {
		preferredTo[bits.TrailingZeros16(c.made)] |= c.ties &^ c.made
	}
	// Rank the cells from the last: each is preferred to none of those left.
	left := ^cells(0)
	for range preferredTo {
		for cell, others := range preferredTo {
			if others&left == 0 {
				left &^= 1 << cell
			}
		}
	}
	return left == 0
}

// mostCentral narrows each tie to the cells on the most lines, or returns nil
// if another cell was played.
func (t *trial) mostCentral(choices []choice) (narrowed []choice) {
	var centrality moveScores
	for _, line := range t.lines {
		for rest := line; rest != 0; rest &= rest - 1 {
			centrality.of[bits.TrailingZeros16(rest)]++
		}
	}
	for _, c := range choices {
		centrality.free = c.ties
		c.ties = centrality.best()
		if c.ties&c.made == 0 {
			return nil
		}
		narrowed = append(narrowed, c)
	}
	return narrowed
}

// errsAsOften reports whether the mistakes are as many as ties broken at random
// would give, within four standard deviations: in all, and at each stage of the game.
func errsAsOften(choices []choice) bool {
	const allStages = engine.MaxExhaustiveCells
	var surplus, variance [allStages + 1]float64
	for _, c := range choices {
		risk := float64(count(c.ties&c.wrong)) / float64(count(c.ties))
		for _, stage := range [...]int{c.marks, allStages} {
			surplus[stage] += float64(count(c.made&c.wrong)) - risk
			variance[stage] += risk * (1 - risk)
		}
	}
	for stage := range surplus {
		if math.Abs(surplus[stage]) > 4*math.Sqrt(variance[stage])+0.5 {
			return false
		}
	}
	return true
}
