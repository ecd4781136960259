// Package bugs knows the mistakes that real solvers have. It models a program
// with each, alone and in pairs, so that it can name the cause of some wrong
// answers, and tell which boards would expose a program.
//
// A cause is named only if a modelled program with it gives all of the answers,
// no modelled program without it does, and chance would hardly do the same.
package bugs

import "tictac/app/internal/words"

type cause uint8

const (
	wrongFirstPlayer cause = iota
	countsUnchecked
	bothLines
	moveAfterWin
	doubleWin
	lineMissed
	fullBoardDraw
	noSearch
	shallowSearch
	wrongSide
	boundsAsValues
	noHurry
	causeCount
)

// causes has each cause's public name, its title, what the program does when no
// more exact account is certain, and what to look for in the code.
var causes = [causeCount]struct{ name, title, does, advice string }{
	wrongFirstPlayer: {"wrong-first-player", "the wrong player starts", "has the other player start",
		"Look at how the counts of marks decide whose turn it is."},
	countsUnchecked: {"counts-unchecked", "marks out of turn are accepted", "accepts marks out of turn",
		"Count the marks first: the player who starts has as many as the other, or one more."},
	bothLines: {"both-lines", "a line for each player is accepted", "accepts boards on which both players have a line",
		"Look for the lines of both players before returning a winner."},
	moveAfterWin: {"move-after-win", "a move after the win is accepted", "does not check that a line ended the game",
		"Once a line is found, check that the last move could have made it."},
	doubleWin: {"double-win", "two lines from one move are rejected", "rejects a board on which one move made two lines",
		"Look for a count of lines: one move can complete several that share its cell."},
	lineMissed: {"line-missed", "a line is never tested", "never tests some lines",
		"Look at the table of lines, or at the bounds and indexes of the loops that test them."},
	fullBoardDraw: {"full-board-draw", "a win on the last cell is called a draw",
		"tests for a full board before it tests for a line",
		"Test for a line first, wherever the game may end: the last cell can complete one."},
	noSearch: {"no-search", "there is no search", "calls every unfinished board a draw",
		"A board without a line needs a search: try each move, and judge the board after it."},
	shallowSearch: {"shallow-search", "the search is too shallow", "does not search to the end of the game",
		"Look for a depth limit, for fixed rules where a search should be, " +
			"or for a best score that starts at 0 and so hides a loss."},
	wrongSide: {"wrong-side", "the search plays for the wrong side",
		"does not let each player choose what is best for it",
		"Look at where the search switches between max and min, and at the sign of a win's score."},
	boundsAsValues: {"bounds-as-values", "alpha-beta's bounds are taken for values",
		"takes alpha-beta's bounds for exact values",
		"A search that was cut gives only a bound: keep a root move only if it is strictly better, " +
			"and store in a table which kind of value each entry is."},
	noHurry: {"no-hurry", "a quick win is worth no more than a slow one", "does not prefer a quick win to a slow one",
		"Take the depth off a win's score, so that a sooner win is worth more."},
}

// causeSet has a bit for each cause.
type causeSet uint16

func (s causeSet) has(c cause) bool { return s>>c&1 != 0 }

func (s causeSet) list() (list []cause) {
	for c := range causeCount {
		if s.has(c) {
			list = append(list, c)
		}
	}
	return list
}

func (s causeSet) names() []string {
	names := []string{}
	for _, c := range s.list() {
		names = append(names, causes[c].name)
	}
	return names
}

func (s causeSet) title() string {
	var titles []string
	for _, c := range s.list() {
		titles = append(titles, causes[c].title)
	}
	return words.List(titles, "and")
}

// A flaw is one exact way to have a cause.
type flaw struct {
	cause cause
	// does follows "The program"; if empty, the cause's own words do.
	does string
	// apply gives the flaw to a program. It is nil for a flaw outside the search.
	apply func(*program)
	// shows, if set, picks the wrong answers that are evidence for the cause.
	shows func(observation) bool
	// lines and horizon let accounts that differ be merged.
	lines   lineSet
	horizon int
}

// A model is the flaws of one program.
type model []*flaw

func (m model) causes() (set causeSet) {
	for _, f := range m {
		set |= 1 << f.cause
	}
	return set
}

func (m model) program() (p program) {
	for _, f := range m {
		if f.apply != nil {
			f.apply(&p)
		}
	}
	return p
}

func (m model) without(c cause) (rest model) {
	for _, f := range m {
		if f.cause != c {
			rest = append(rest, f)
		}
	}
	return rest
}
