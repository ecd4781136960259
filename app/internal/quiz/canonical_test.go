package quiz

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tictac/engine"
)

// naiveSmallest turns and flips a board's text, and returns the least of the texts of the same shape.
func naiveSmallest(board string) string {
	rows, least := strings.Split(board, "/"), board
	height := len(rows)
	for range 4 {
		turned := make([]string, len(rows[0]))
		for _, row := range rows {
			for col := range row {
				turned[col] = row[col:col+1] + turned[col]
			}
		}
		flipped := slices.Clone(turned)
		slices.Reverse(flipped)
		if rows = turned; len(rows) == height {
			least = min(least, strings.Join(rows, "/"), strings.Join(flipped, "/"))
		}
	}
	return least
}

func TestTheCanonicalKeyAgreesWithTurningTheText(t *testing.T) {
	for _, rules := range []engine.Rules{usual, engine.Standard(3, 4, engine.X), engine.Standard(4, 4, engine.O)} {
		text, different := solverFor(rules).Game().Format, 0
		for seed := range 40 {
			for _, question := range drawn(t, "canonical", rules, seed) {
				choice := question.Choice
				least := naiveSmallest(text(choice.Boards[0]))
				if len(choice.Boards) == 2 {
					same := least == naiveSmallest(text(choice.Boards[1]))
					different += choice.Right
					saysDifferent := choice.Options[choice.Right].Label == "Really different"
					if same == saysDifferent || choice.Boards[0] == choice.Boards[1] {
						t.Errorf("%s and %s: %s", text(choice.Boards[0]), text(choice.Boards[1]), choice.Why(""))
					}
					continue
				}
				for i, option := range choice.Options {
					board, accepted := text(option.Board), question.Accepts(OptionAnswer(i))
					if len(choice.Options) != 4 || naiveSmallest(board) != least || accepted != (board == least) {
						t.Errorf("option %s of %s: %s", board, least, option.Why)
					}
				}
			}
		}
		if different != 120 {
			t.Errorf("%+v: %d of 240 pairs are really different", rules, different)
		}
	}
}

// Links to exercises are kept by classes, so these questions must never change.
func TestASeedAlwaysGivesTheSameCanonicalQuestions(t *testing.T) {
	text, got := solverFor(usual).Game().Format, ""
	questions := drawn(t, "canonical", usual, 1)
	for _, question := range questions {
		for _, board := range question.Choice.Boards {
			got += text(board) + " "
		}
		got += string(question.Key()) + "\n"
	}
	got += fmt.Sprintf("%s\n%s\n", questions[0].Choice.Why("A"), questions[0].Choice.Why("B"))
	wantPinned(t, "canonical", got)
}
