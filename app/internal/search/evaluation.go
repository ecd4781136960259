package search

import (
	"strconv"
	"strings"

	"tictac/engine"
)

// Evaluation is a guess at the worth of an unfinished board: MAX's score less MIN's.
// Both count open lines, on which the other player has no mark.
type Evaluation uint8

// The evaluations of the standard textbooks.
const (
	// OpenLines scores 1 for each open line (Nilsson).
	OpenLines Evaluation = iota
	// Weighted scores 3^(n−1) for an open line with n marks (Russell and Norvig).
	Weighted
	evaluations
)

func (e Evaluation) String() string { return [...]string{"open lines", "weighted lines"}[e] }

// weight is the score of an open line that holds some of its player's marks.
// A player has at most 32 marks, so no sum comes near Infinity.
func (e Evaluation) weight(marks int) Score {
	if e == OpenLines {
		return 1
	}
	weight := Score(min(marks, 1))
	for range marks - 1 {
		weight *= 3
	}
	return weight
}

// An evaluator scores the boards of one game.
type evaluator struct {
	evaluation Evaluation
	lines      []engine.Cells
	first      engine.Mark
}

func newEvaluator(game *engine.Game, e Evaluation) evaluator {
	return evaluator{e, game.Lines(), game.Rules().First}
}

func (e evaluator) lineScore(board engine.Board, line engine.Cells, mark engine.Mark) Score {
	if line&board.Cells(mark.Other()) != 0 {
		return 0
	}
	return e.evaluation.weight((line & board.Cells(mark)).Len())
}

func (e evaluator) score(board engine.Board) (score Score) {
	for _, line := range e.lines {
		score += e.lineScore(board, line, e.first) - e.lineScore(board, line, e.first.Other())
	}
	return score
}

// Tally is one player's side of an evaluation.
type Tally struct {
	Mark engine.Mark
	// Lines are those that count.
	Lines []engine.Cells
	Score Score
	// Sum spells out the score, as in "6" or "3×1 + 2".
	Sum string
}

// Arithmetic is an evaluation worked out.
type Arithmetic struct{ Max, Min Tally }

func (e evaluator) arithmetic(board engine.Board) *Arithmetic {
	return &Arithmetic{e.tally(board, e.first), e.tally(board, e.first.Other())}
}

func (e evaluator) tally(board engine.Board, mark engine.Mark) Tally {
	t := Tally{Mark: mark}
	linesOfWeight := map[Score]int{}
	heaviest := Score(1)
	for _, line := range e.lines {
		if weight := e.lineScore(board, line, mark); weight > 0 {
			t.Lines = append(t.Lines, line)
			t.Score += weight
			linesOfWeight[weight]++
			heaviest = max(heaviest, weight)
		}
	}
	var terms []string
	for weight := heaviest; weight > 1; weight /= 3 {
		if lines := linesOfWeight[weight]; lines > 0 {
			terms = append(terms, weight.Plain()+"×"+strconv.Itoa(lines))
		}
	}
	if linesOfWeight[1] > 0 || terms == nil {
		terms = append(terms, strconv.Itoa(linesOfWeight[1]))
	}
	t.Sum = strings.Join(terms, " + ")
	return t
}

// Short is the arithmetic as a textbook prints it under a leaf: "6−5=1".
func (a Arithmetic) Short() string {
	return a.Max.Score.Plain() + "−" + a.Min.Score.Plain() + "=" + (a.Max.Score - a.Min.Score).Plain()
}

// String is the whole arithmetic, as in "(3×1 + 2) − 1 = +4".
func (a Arithmetic) String() string {
	return bracketed(a.Max.Sum) + " − " + bracketed(a.Min.Sum) + " = " + (a.Max.Score - a.Min.Score).String()
}

func bracketed(sum string) string {
	if strings.Contains(sum, "+") {
		return "(" + sum + ")"
	}
	return sum
}
