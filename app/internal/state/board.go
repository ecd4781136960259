package state

import (
	"tictac/app/internal/explain"
	"tictac/app/internal/job"
	"tictac/app/internal/quiz"
	"tictac/engine"
)

// Board returns the board on screen, and false if there is none or a question is
// still being drawn.
func (m *Model) Board() (engine.Board, bool) {
	l := m.Link
	if !l.ShowsBoard() {
		return engine.Board{}, false
	}
	if l.Question == 0 {
		return l.Board, true
	}
	questions := m.Questions()
	if !questions.Has {
		return engine.Board{}, false
	}
	return questions.Result[quiz.Index(l.Question)].Board, true
}

// Position returns the position on screen, if the board is there and legal.
func (m *Model) Position() (engine.Position, bool) {
	board, drawn := m.Board()
	position, err := m.Link.Game().Position(board)
	return position, drawn && err == nil
}

// On names the board on screen for a job.
func (m *Model) On() job.On {
	board, _ := m.Board()
	return job.On{Rules: m.Link.Rules, Board: board}
}

// Verdict returns the verdict on the board on screen. There is none for an open question.
func (m *Model) Verdict() (task job.Task[explain.Judgement]) {
	if _, drawn := m.Board(); !drawn || m.Link.Concealed() {
		return task
	}
	position, legal := m.Position()
	return Need(m, job.Judge{On: m.On(), Settled: !legal || position.Moves() == 0})
}

// MoveValues asks for the moves only once the verdict is in, so that the longer
// search does not compete with showing it.
func (m *Model) MoveValues() (task job.Task[[]engine.Move]) {
	if position, legal := m.Position(); legal && position.Moves() != 0 && m.Verdict().Has {
		task = Need(m, job.ValueMoves{On: m.On()})
	}
	return task
}

// Hints are the move values on screen.
type Hints struct {
	job.Task[[]engine.Move]
	// Best are the cells known to be best.
	Best engine.Cells
	// AllDraw is whether every move is proved to draw, so that none needs a label.
	AllDraw bool
}

// Hints returns the move values, if the link shows them.
func (m *Model) Hints() (hints Hints) {
	if m.Link.Hints {
		hints.Task = m.MoveValues()
	}
	if !hints.Has {
		return hints
	}
	position, _ := m.Position()
	verdict := m.Verdict().Result.Value.Verdict
	// Until a move that keeps the verdict is proved, the best so far is not the best.
	hints.Best = explain.Best(position, hints.Result)
	for _, move := range hints.Result {
		if move.Value.Verdict != verdict {
			hints.Best &^= engine.CellsOf(move.Cell)
		}
	}
	hints.AllDraw = verdict == engine.Draw && hints.Best == position.Moves()
	return hints
}

// GameTree returns the game tree of the board on screen, as far as it is unfolded.
func (m *Model) GameTree() (task job.Task[explain.Node]) {
	if _, legal := m.Position(); legal && m.Link.Exhaustive() {
		task = Need(m, job.GrowTree{On: m.On(), Open: m.Link.Open, Merge: m.Link.Merge})
	}
	return task
}
