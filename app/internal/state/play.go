package state

import (
	"tictac/app/internal/explain"
	"tictac/app/internal/job"
	"tictac/engine"
)

// Playable reports whether a game can be played on the board on screen.
func (m *Model) Playable() bool {
	_, legal := m.Position()
	return inPlay(&m.Link) && legal && m.Link.Exhaustive()
}

// Side returns the person's mark against the computer.
func (m *Model) Side() engine.Mark {
	if m.Link.Side != engine.Empty {
		return m.Link.Side
	}
	start, err := m.Link.Moves.Rewind(m.Link.Game(), m.Link.Board)
	if err != nil {
		return m.Link.Rules.First
	}
	return start.Turn()
}

// ComputersTurn reports whether the game is waiting for the computer.
func (m *Model) ComputersTurn() bool {
	position, _ := m.Position()
	return m.Playable() && m.Link.Opponent != Person && position.Moves() != 0 && position.Turn() != m.Side()
}

func (m *Model) personMoves(cell engine.Cell) {
	if m.Playable() && !m.ComputersTurn() {
		m.play(cell)
	}
}

// opponentMoves plays the computer's move if it is due and the values are in.
func (m *Model) opponentMoves() bool {
	if task := m.Task(job.Analyse); !m.ComputersTurn() || task.Status != job.Done || !task.Request.WithMoves {
		return false
	}
	choose := explain.PerfectMove
	if m.Link.Opponent == Fallible {
		choose = explain.FallibleMove
	}
	position, _ := m.Position()
	m.play(choose(position, m.Analysis().Moves, m.dice))
	return true
}

func (m *Model) play(cell engine.Cell) {
	position, _ := m.Position()
	if next, err := position.Play(cell); err == nil {
		moves := m.Link.Moves.Then(cell)
		m.Link = m.Link.withBoard(next.Board())
		m.Link.Moves, m.Placed = moves, engine.CellsOf(cell)
	}
}

// LastOwnMove returns how many moves came before the person's last, or -1 if
// the person has made none.
func (m *Model) LastOwnMove() int {
	moves, side := m.Link.Moves.Cells(), m.Side()
	index := len(moves) - 1
	for index >= 0 && m.Link.Opponent != Person && m.Link.Board.At(moves[index]) != side {
		index--
	}
	return index
}

// Rewind takes a game back until only its first Moves moves are left.
type Rewind struct{ Moves int }

func (a Rewind) apply(m *Model) {
	moves, board := m.Link.Moves.Cells(), m.Link.Board
	if a.Moves < 0 || a.Moves >= len(moves) {
		return
	}
	for _, cell := range moves[a.Moves:] {
		board = board.With(cell, engine.Empty)
	}
	m.Link = m.Link.withBoard(board)
	m.Link.Moves = explain.PathOf(moves[:a.Moves])
}

// LastReply says where the computer has just played, for those who cannot see it.
func (m *Model) LastReply() string {
	moves := m.Link.Moves.Cells()
	if len(moves) == 0 {
		return ""
	}
	last := moves[len(moves)-1]
	return m.Link.Board.At(last).String() + " played " + explain.Place(m.Link.Rules, last) + ". "
}
