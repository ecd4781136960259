package explain

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"math/rand/v2"

	"tictac/engine"
)

// SetSize is the number of questions in a set of exercises.
const SetSize = 12

// Question is a board to judge, with its answer.
type Question struct {
	Board  string
	Answer Judgement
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

// Exercises returns the set of questions with the given seed and number, on a
// board of at most [engine.MaxExhaustiveCells].
func Exercises(ctx context.Context, solver *engine.Solver, seed string, set int) ([]Question, error) {
	digest := sha256.Sum256([]byte(seed))
	dice := rand.NewPCG(binary.BigEndian.Uint64(digest[:]), uint64(set))
	order := recipes
	for i := len(order) - 1; i > 0; i-- {
		j := below(i+1, dice)
		order[i], order[j] = order[j], order[i]
	}
	game := solver.Game()
	used := map[engine.Board]bool{}
	var questions []Question
	for _, wanted := range order {
		var board, canonical engine.Board
		for range attempts {
			board = wanted.draw(game, dice)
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
		answer, err := Judge(ctx, solver, board)
		if err != nil {
			return nil, err
		}
		questions = append(questions, Question{game.Format(board), answer})
	}
	return questions, nil
}

// draw scatters marks in turn. An invalid count is off by just one mark.
func (r recipe) draw(game *engine.Game, dice *rand.PCG) (board engine.Board) {
	rules := game.Rules()
	free, mark := game.Start().Moves(), rules.First
	marks := 2 + below(rules.Size()-1, dice)
	for placed := range marks {
		if r.fault == engine.TooManyMarks && placed == marks-1 {
			mark = mark.Other()
		}
		cell := anyOf(free, dice)
		board, free, mark = board.With(cell, mark), free&^engine.CellsOf(cell), mark.Other()
	}
	return board
}

func (r recipe) fits(ctx context.Context, solver *engine.Solver, board engine.Board) (bool, error) {
	game := solver.Game()
	if illegal := Illegality(game, board); illegal != nil {
		return illegal.Fault == r.fault, nil
	}
	lines := len(Completed(game, board))
	if r.lines == 0 && (lines > 0 || board.Marks() > game.Rules().Size()-2) || lines < r.lines {
		return false, nil
	}
	value, err := Value(ctx, solver, board)
	return value.Verdict == r.verdict && (r.plies == 0 || value.Plies >= r.plies), err
}
