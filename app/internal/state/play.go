package state

import (
	"tictac/app/internal/job"
	"tictac/app/internal/link"
	"tictac/app/internal/play"
	"tictac/app/internal/position"
	"tictac/engine"
)

// Playable reports whether a game can be played on the board on screen.
func (m *Model) Playable() bool {
	_, legal := m.Position()
	return m.Link.Mode == link.Play && legal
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
	return m.Playable() && m.Link.Opponent != link.Person && position.Moves() != 0 && position.Turn() != m.Side()
}

// Thinking returns the work on the computer's move, while that is due. It does not wait for the verdict, which may
// be out of reach.
func (m *Model) Thinking() (task job.Task[play.Reply]) {
	if m.ComputersTurn() {
		task = Need(m, job.ChooseMove{On: m.On(), Opponent: m.opponent()})
	}
	return task
}

func (m *Model) opponent() play.Opponent {
	l := m.Link
	opponent := play.Opponent{Fallible: l.Opponent == link.Fallible, Seed: m.roll}
	switch {
	case l.Opponent == link.MonteCarlo:
		opponent.Rounds, opponent.C = l.Rounds, l.C
	case l.Opponent.Learns():
		opponent.Course = l.Course()
	}
	return opponent
}

func (m *Model) letOpponentMove() {
	task := m.Thinking()
	if !task.Has {
		return
	}
	m.play(task.Result.Cell)
	if task.Result.Guess {
		m.Link.Guessed |= engine.CellsOf(task.Result.Cell)
	}
	m.roll = m.dice.Uint64()
}

func (m *Model) personMoves(cell engine.Cell) {
	if m.Playable() && !m.ComputersTurn() {
		m.play(cell)
	}
}

func (m *Model) play(cell engine.Cell) {
	position, _ := m.Position()
	if next, err := position.Play(cell); err == nil {
		m.Link = m.Link.WithGame(next.Board(), m.Link.Moves.Then(cell))
		m.Placed = engine.CellsOf(cell)
	}
}

func (m *Model) gameOver() bool {
	position, legal := m.Position()
	return legal && position.Moves() == 0 && m.Link.Moves != ""
}

// Review returns the mistakes of a game that has been played to its end.
func (m *Model) Review() (task job.Task[play.Review]) {
	if m.Playable() && m.gameOver() {
		task = Need(m, job.Review{On: m.On(), Moves: m.Link.Moves})
	}
	return task
}

// LastOwnMove returns how many moves came before the person's last, or -1 if
// the person has made none.
func (m *Model) LastOwnMove() int {
	moves, side := m.Link.Moves.Cells(), m.Side()
	index := len(moves) - 1
	for index >= 0 && m.Link.Opponent != link.Person && m.Link.Board.At(moves[index]) != side {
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
	m.Link = m.Link.WithGame(board, position.PathOf(moves[:a.Moves]))
}

// Seat changes who plays: the person's side or the opponent. A finished game would
// then be credited to the wrong player, so the next one starts.
type Seat struct{ link.Change }

func (a Seat) apply(m *Model) {
	side, opponent := m.Side(), m.Link.Opponent
	m.Link = m.Link.With(a.Change)
	if m.gameOver() && (m.Side() != side || m.Link.Opponent != opponent) {
		Rewind{}.apply(m)
	}
}

// changeRulesOfPlay never leaves a board that no game reaches. With the other first
// player it is the same game with the marks exchanged; other rules start it again.
func (m *Model) changeRulesOfPlay(rules engine.Rules) {
	switched := m.Link.Rules
	switched.First = switched.First.Other()
	if rules != switched || m.LastOwnMove() < 0 {
		Rewind{}.apply(m)
	}
	old, exchange := m.Link, rules == switched && m.Playable() && m.Link.Board != engine.Board{}
	m.Link = old.WithRules(rules)
	if exchange {
		m.Link = m.Link.WithGame(position.Swapped(old.Board), old.Moves)
		m.Link.Guessed = old.Guessed
	}
	if exchange && old.Side != engine.Empty {
		m.Link.Side = old.Side.Other()
	}
	if _, legal := m.Position(); !legal {
		m.Link = m.Link.WithBoard(engine.Board{})
	}
}

// LastMove returns the game's last move, if there is one.
func (m *Model) LastMove() (cell engine.Cell, made bool) {
	moves := m.Link.Moves.Cells()
	if len(moves) == 0 {
		return 0, false
	}
	return moves[len(moves)-1], true
}
