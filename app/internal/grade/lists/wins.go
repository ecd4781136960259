package lists

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"tictac/app/internal/position"
	"tictac/app/internal/words"
	"tictac/engine"
)

// A winTest is the lines that a program tests for each player, the first and the other.
type winTest [2][]engine.Cells

// A walk is the way in which a program goes through the games. With a test that
// is not symmetric, each reaches other boards.
type walk uint8

const (
	fromSmallest walk = iota // plays on from the smallest image of each board
	fromFirstMet             // plays on from the first image that it meets
	fromEvery                // plays on from every board
	unmerged                 // does that, and prints every board
)

// fewLines is the most lines of which every subset is tried, and manyCells the most on which every walk is.
const fewLines, manyCells = 8, 12

// explainWins finds the faults in the test for a win that give exactly a list's boards.
// Such a list has every legal board and some more.
func (l *list) explainWins(ctx context.Context) (causes []cause, imagesToo, found bool) {
	walks := []walk{fromSmallest, fromFirstMet, fromEvery}
	switch {
	case l.game.Rules().Size() > manyCells:
		walks = walks[:1]
	case l.boards.len() > 2*len(l.classes):
		walks = append(walks, unmerged)
	}
	lines, first := l.game.Lines(), l.game.Rules().First
	for i, mark := range [...]engine.Mark{first, first.Other()} {
		var test winTest
		if test[i] = lines; l.isWalked(ctx, test, fromSmallest) {
			explanation := fmt.Sprintf("The program stops play when %v has a line, but goes on when %v has one.",
				mark, mark.Other())
			return []cause{{"only " + mark.String() + "'s wins stop play", explanation}}, false, true
		}
	}
	// A list with every board shows the very lines, so it is tried first.
	for _, group := range [...][]walk{walks[min(len(walks), int(unmerged)):], walks[:min(len(walks), int(unmerged))]} {
		var fitting []string
		for _, missed := range l.setsOfLines() {
			tested := slices.DeleteFunc(slices.Clone(lines), func(c engine.Cells) bool { return slices.Contains(missed, c) })
			if slices.ContainsFunc(group, func(w walk) bool { return l.isWalked(ctx, winTest{tested, tested}, w) }) {
				fitting = append(fitting, l.nameLines(missed))
			}
		}
		if fitting != nil && group[0] == unmerged {
			return []cause{linesMissed(fitting), noSymmetry}, true, true
		} else if fitting != nil {
			return []cause{linesMissed(fitting)}, false, true
		}
	}
	return nil, false, false
}

func linesMissed(fitting []string) cause {
	const name, shown = "lines not tested", 3
	if len(fitting) == 1 {
		return cause{name, "The program never tests " + fitting[0] + " for a win, and plays on after one there."}
	}
	if more := len(fitting) - shown; more > 0 {
		fitting = append(fitting[:shown], "any of "+words.Count(more, "other set")+" of lines")
	}
	return cause{name, "The program never tests some lines for a win, and plays on after one there. " +
		"The list cannot show which, for it is the same if the program leaves out " + strings.Join(fitting, "; or ") + "."}
}

// isWalked reports whether a program that stops only at the wins it tests for reaches just the list's boards.
func (l *list) isWalked(ctx context.Context, test winTest, how walk) bool {
	listed, due := l.covered, len(l.classes)
	if how == unmerged {
		listed, due = l.boards, l.boards.len()
	}
	if listed.has(engine.Board{}) {
		due--
	}
	rules, printed, met := l.game.Rules(), newBoardSet(l.game), newBoardSet(l.game)
	marks := [2]engine.Mark{rules.First, rules.First.Other()}
	var playOn func(b engine.Board, turn int) bool
	playOn = func(b engine.Board, turn int) bool {
		for cell := range engine.Cell(rules.Size()) {
			if b.At(cell) != engine.Empty {
				continue
			}
			next := b.With(cell, marks[turn])
			shown := next
			if how != unmerged {
				shown, _ = l.game.Canonical(next)
			}
			isNew := printed.add(shown)
			if isNew {
				due--
			}
			if how == fromSmallest {
				next = shown
			} else if how == fromEvery {
				isNew = met.add(next)
			}
			if !listed.has(shown) || isNew && !test.stops(next, marks) && !playOn(next, 1-turn) {
				return false
			}
		}
		return b.Marks() > 2 || ctx.Err() == nil
	}
	return playOn(engine.Board{}, 0) && due == 0
}

func (t winTest) stops(b engine.Board, marks [2]engine.Mark) bool {
	for player, lines := range t {
		own := b.Cells(marks[player])
		if slices.ContainsFunc(lines, func(line engine.Cells) bool { return own&line == line }) {
			return true
		}
	}
	return false
}

func (l *list) linesWhere(holds func(i int, line engine.Cells) bool) (lines []engine.Cells) {
	for i, line := range l.game.Lines() {
		if holds(i, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// setsOfLines lists what a program may fail to test, what has the shortest name first.
func (l *list) setsOfLines() (sets [][]engine.Cells) {
	rules, count := l.game.Rules(), len(l.game.Lines())
	for subset := 1; subset < 1<<count-1 && count <= fewLines; subset++ {
		sets = append(sets, l.linesWhere(func(i int, _ engine.Cells) bool { return subset>>i&1 == 1 }))
	}
	for subset := 1; subset < 1<<position.DirectionCount-1 && count > fewLines; subset++ {
		set := l.linesWhere(func(_ int, line engine.Cells) bool { return subset>>position.DirectionOf(rules, line)&1 == 1 })
		if set != nil && !slices.ContainsFunc(sets, func(other []engine.Cells) bool { return slices.Equal(set, other) }) {
			sets = append(sets, set)
		}
	}
	slices.SortStableFunc(sets, func(a, b []engine.Cells) int { return len(l.nameLines(a)) - len(l.nameLines(b)) })
	return sets
}

func (l *list) nameLines(lines []engine.Cells) string {
	return position.LineNames(l.game, lines, "and")
}
