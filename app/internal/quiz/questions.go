// Package quiz draws sets of exercises from a seed, and scores their answers.
package quiz

import (
	"context"
	"math/rand/v2"

	"tictac/app/internal/dice"
	"tictac/app/internal/explain"
	"tictac/app/internal/position"
	"tictac/engine"
)

// SetSize is the number of questions in a set of exercises.
const SetSize = 12

// Set names a set of exercises. A seed's sets count from 0.
type Set struct {
	Rules  engine.Rules
	Seed   string
	Number int
}

// Question returns the number, counted from 1 through all the seed's sets, of the
// question with an index in this one.
func (s Set) Question(index int) int { return s.Number*SetSize + index + 1 }

// Index returns the place in its set of the question with a number.
func Index(question int) int { return (question - 1) % SetSize }

// Question is a board to judge, with its answer.
type Question struct {
	Board  engine.Board
	Answer explain.Judgement
}

// A recipe describes one question of a set.
type recipe struct {
	verdict engine.Verdict
	fault   engine.Fault
	// lines is how many the last mover has at least; 0 asks for an unfinished game.
	lines int
	// plies keeps a win from being seen at a glance: it is at least so far off.
	plies int
}

// Links name a set by its seed, so a change to the recipes or to the use of the
// dice changes what a class was given. A test pins the boards.
var recipes = [SetSize]recipe{
	{verdict: engine.First, plies: 3}, {verdict: engine.First, plies: 4},
	{verdict: engine.First, lines: 2}, // looks invalid, but is not
	{verdict: engine.Second}, {verdict: engine.Second, plies: 3}, {verdict: engine.Second, plies: 3},
	{verdict: engine.Draw}, {verdict: engine.Draw}, {verdict: engine.Draw},
	{verdict: engine.Invalid, fault: engine.TooManyMarks},
	{verdict: engine.Invalid, fault: engine.MoveAfterEnd},
	{verdict: engine.Invalid, fault: engine.BothHaveLines},
}

// attempts bounds the draws for a recipe, since some rules have no such board.
const attempts = 2000

// Questions draws the set's questions. The solver has the set's rules, on a board of
// at most [engine.MaxExhaustiveCells].
func (s Set) Questions(ctx context.Context, solver *engine.Solver) ([]Question, error) {
	source := rand.NewPCG(dice.Seed(s.Seed), uint64(s.Number))
	order := recipes
	for i := len(order) - 1; i > 0; i-- {
		j := dice.Below(i+1, source)
		order[i], order[j] = order[j], order[i]
	}
	game := solver.Game()
	used := map[engine.Board]bool{}
	var questions []Question
	for _, wanted := range order {
		var board, canonical engine.Board
		for range attempts {
			board = wanted.draw(game, source)
			if canonical, _ = game.Canonical(board); used[canonical] {
				continue
			}
			if fits, err := wanted.fits(ctx, solver, board); err != nil {
				return nil, err
			} else if fits {
				break
			}
		}
		used[canonical] = true
		answer, err := explain.Judge(ctx, solver, board)
		if err != nil {
			return nil, err
		}
		questions = append(questions, Question{board, answer})
	}
	return questions, nil
}

// draw scatters marks in turn. An invalid count is off by just one mark.
func (r recipe) draw(game *engine.Game, source *rand.PCG) (board engine.Board) {
	rules := game.Rules()
	free, mark := game.Start().Moves(), rules.First
	marks := 2 + dice.Below(rules.Size()-1, source)
	for placed := range marks {
		if r.fault == engine.TooManyMarks && placed == marks-1 {
			mark = mark.Other()
		}
		cell := dice.AnyOf(free, source)
		board, free, mark = board.With(cell, mark), free&^engine.CellsOf(cell), mark.Other()
	}
	return board
}

func (r recipe) fits(ctx context.Context, solver *engine.Solver, board engine.Board) (bool, error) {
	game := solver.Game()
	if illegal := explain.Illegality(game, board); illegal != nil {
		return illegal.Fault == r.fault, nil
	}
	lines := len(position.Completed(game, board))
	if r.lines == 0 && (lines > 0 || board.Marks() > game.Rules().Size()-2) || lines < r.lines {
		return false, nil
	}
	value, err := explain.Value(ctx, solver, board)
	return value.Verdict == r.verdict && (r.plies == 0 || value.Plies >= r.plies), err
}
