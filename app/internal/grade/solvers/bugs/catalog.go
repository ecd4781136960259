package bugs

import (
	"fmt"
	"slices"

	"tictac/app/internal/words"
)

// deepestGuess is the furthest horizon at which guesses other than a draw are tried.
const deepestGuess = 4

// models lists the programs to try on legal boards: the right one, and those
// with one flaw or two. suspect is a further set of lines that may be missed.
func (l *lab) models(moves bool, suspect lineSet) []model {
	usual := l.usualMisses()
	if suspect != 0 && suspect != l.everyLine() && !slices.Contains(usual, suspect) {
		usual = append(usual, suspect)
	}
	flaws := slices.Concat(fullBoardFlaws(moves), l.horizonFlaws(moves),
		l.turnFlaws(), sideFlaws(), l.pruningFlaws(moves))
	for _, set := range usual {
		flaws = append(flaws, l.missing(set))
	}
	models := []model{nil}
	for _, f := range slices.Concat(flaws, l.rareMisses(usual), l.fixedRules(moves)) {
		models = append(models, model{f})
	}
	for i, a := range flaws {
		for _, b := range flaws[:i] {
			if pair := (model{a, b}); a.cause != b.cause && pair.isTried() {
				models = append(models, pair)
			}
		}
	}
	return models
}

// isTried leaves out the pairs in which one flaw replaces the other, and those
// too rare to be worth their search.
func (m model) isTried() bool {
	p, set := m.program(), m.causes()
	switch {
	case set.has(noSearch):
		return set.has(lineMissed) || set.has(fullBoardDraw)
	case set.has(boundsAsValues):
		oneLine := p.missed[0] != 0 && p.missed[0]&(p.missed[0]-1) == 0
		plainHorizon := p.horizon > 0 && p.guess == guessDraw && p.pruning.memory == noMemory
		return p.pruning.returns == bestScore && (oneLine && !p.pruning.skipsCuts || plainHorizon) || p.fullReached
	case p.guess != guessDraw:
		return set.has(lineMissed) || set.has(fullBoardDraw)
	}
	return true
}

func fullBoardFlaws(moves bool) []*flaw {
	flaws := []*flaw{{cause: fullBoardDraw, apply: func(p *program) { p.fullGiven, p.fullReached = true, true }}}
	if moves {
		return flaws
	}
	does := causes[fullBoardDraw].does
	return append(flaws,
		&flaw{cause: fullBoardDraw, does: does + ", inside its search", apply: func(p *program) { p.fullReached = true }},
		&flaw{cause: fullBoardDraw, does: does + ", before its search", apply: func(p *program) { p.fullGiven = true }})
}

func (l *lab) horizonFlaws(moves bool) (flaws []*flaw) {
	if !moves {
		flaws = append(flaws, &flaw{cause: noSearch, apply: func(p *program) { p.noSearch = true }})
	}
	for horizon := 1; horizon < l.rules.Size(); horizon++ {
		for guess := range guessWeightedLines + 1 {
			if guess == guessDraw || moves && horizon <= deepestGuess {
				flaws = append(flaws, &flaw{
					cause: shallowSearch, does: looksAhead(words.Count(horizon, "ply")), horizon: horizon,
					apply: func(p *program) { p.horizon, p.guess = horizon, guess },
				})
			}
		}
	}
	return flaws
}

// fixedRules are the players without a search that would be taken for a pair of other bugs.
func (l *lab) fixedRules(moves bool) []*flaw {
	if !moves || l.rules.Misere {
		return nil
	}
	// To block first is to look two plies ahead for the opponent.
	return []*flaw{{
		cause: shallowSearch, horizon: 2,
		does:  looksAhead("2 plies") + ", and blocks the opponent's line before it completes its own",
		apply: func(p *program) { p.horizon, p.turn = 2, otherTurn },
		// A needless block shows the rule, but not that there is no search behind it.
		shows: func(o observation) bool { return !l.blocks(o) },
	}}
}

// blocks reports whether a move takes the last cell of one of the opponent's lines.
func (l *lab) blocks(o observation) bool {
	taken := cells(o.position.Board().Cells(o.position.Turn().Other())) | o.move
	return slices.ContainsFunc(l.lines, func(line cells) bool { return line&taken == line })
}

func looksAhead(plies string) string {
	return "looks only " + plies + " ahead (a ply is one player's move)"
}

func (l *lab) turnFlaws() []*flaw {
	first, second := l.rules.First, l.rules.First.Other()
	with := func(c cause, rule turnRule, does string) *flaw {
		return &flaw{cause: c, does: does, apply: func(p *program) { p.turn = rule }}
	}
	return []*flaw{
		with(wrongFirstPlayer, otherTurn, fmt.Sprintf("gives the move to the wrong player, as if %v had started", second)),
		with(wrongFirstPlayer, alwaysSecond,
			fmt.Sprintf("gives the move to %v on every board, though %v starts", second, first)),
		with(wrongSide, alwaysFirst, fmt.Sprintf("plays for %v on every board, whoever is to move", first)),
	}
}

func sideFlaws() (flaws []*flaw) {
	add := func(does string, first, second plan) {
		flaws = append(flaws,
			&flaw{cause: wrongSide, does: does, apply: func(p *program) { p.plans = [2]plan{first, second} }})
	}
	const (
		together = "has both players choose by the same player's score"
		backward = "chooses the worst move where it should choose the best"
	)
	var (
		allHelp   = plan{foeMaximises: true}
		allHinder = plan{rootMinimises: true, heroMinimises: true}
		restHurt  = plan{heroMinimises: true}
	)
	for _, wrong := range [...]struct {
		does string
		plan plan
	}{
		{together, allHelp},
		{together, allHinder},
		{together, restHurt},
		{backward, plan{rootMinimises: true, heroMinimises: true, foeMaximises: true}},
		{backward, plan{rootMinimises: true}},
		{backward, plan{heroMinimises: true, foeMaximises: true}},
		{"lets the player who has just moved move again when the search starts", plan{heroAgain: true}},
	} {
		add(wrong.does, wrong.plan, wrong.plan)
		add(wrong.does+", when the first player is to move", wrong.plan, rightPlan)
		add(wrong.does+", when the second player is to move", rightPlan, wrong.plan)
	}
	for _, opposite := range [...]plan{allHinder, restHurt} {
		add(together, allHelp, opposite)
		add(together, opposite, allHelp)
	}
	// Negamax without its minus sign.
	for _, sign := range [...]int{1, -1} {
		for _, signless := range [...]plan{allHelp, restHurt} {
			signless.anyLine = sign
			add("does not turn a score round when the turn passes", signless, signless)
		}
	}
	return flaws
}
