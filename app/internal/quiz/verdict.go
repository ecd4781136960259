package quiz

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"

	"tictac/app/internal/dice"
	"tictac/app/internal/explain"
	"tictac/app/internal/position"
	"tictac/engine"
)

// verdictLetters has a letter for each value of [engine.Verdict].
const verdictLetters = ".IFSD"

// VerdictAnswer returns the answer that gives a verdict.
func VerdictAnswer(verdict engine.Verdict) Answer { return Answer(verdictLetters[verdict : verdict+1]) }

// Verdict returns the verdict that an answer gives, or 0.
func (a Answer) Verdict() engine.Verdict {
	return engine.Verdict(max(0, strings.Index(verdictLetters, string(a))))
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

var recipes = [SetSize]recipe{
	{verdict: engine.First, plies: 3}, {verdict: engine.First, plies: 4},
	{verdict: engine.First, lines: 2}, // looks invalid, but is not
	{verdict: engine.Second}, {verdict: engine.Second, plies: 3}, {verdict: engine.Second, plies: 3},
	{verdict: engine.Draw}, {verdict: engine.Draw}, {verdict: engine.Draw},
	{verdict: engine.Invalid, fault: engine.TooManyMarks},
	{verdict: engine.Invalid, fault: engine.MoveAfterEnd},
	{verdict: engine.Invalid, fault: engine.BothHaveLines},
}

func drawVerdicts(d *dealer) (questions []Question, err error) {
	order, conventions := recipes, verdictConventions(d.game)
	shuffle(d, order[:])
	for _, wanted := range order {
		var board engine.Board
		for range attempts {
			if board = wanted.draw(d.game, d.source); !d.isFresh(board) {
				continue
			}
			if fits, err := wanted.fits(d.ctx, d.solver, board); err != nil {
				return nil, err
			} else if fits {
				break
			}
		}
		d.use(board)
		judgement, err := explain.Judge(d.ctx, d.solver, board)
		if err != nil {
			return nil, err
		}
		questions = append(questions, Question{Board: board, Judgement: &judgement, Conventions: conventions})
	}
	return questions, nil
}

func verdictConventions(game *engine.Game) string {
	first := game.Rules().First
	return fmt.Sprintf("Under each board write FIRST if %v wins with best play or has won, SECOND if %v does, "+
		"DRAW if neither does, or INVALID if no legal game reaches it.", first, first.Other())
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
