package state

import (
	"tictac/app/internal/link"
	"tictac/engine"
)

// A setup is what undo restores. Only in play does it have a game.
type setup struct {
	rules engine.Rules
	board engine.Board
	game  link.PlayPart
}

func setupOf(l link.Link) setup { return setup{rules: l.Rules, board: l.Board} }

func gameOf(l link.Link) setup { return setup{l.Rules, l.Board, l.PlayPart} }

func (m *Model) restore(s setup) {
	m.Link = m.Link.WithRules(s.rules).WithBoard(s.board)
	m.Link.PlayPart = s.game
}

// revisit also brings back the reader's work on the board's proof, so that a stray click loses nothing.
func (m *Model) revisit(s setup) {
	m.restore(s)
	m.Link = m.Link.WithProof(m.proofs[s])
}

// A history holds the setups to undo and redo to, the nearest last.
type history struct{ past, future []setup }

func (h *history) remember(old setup) { h.past, h.future = append(h.past, old), nil }

func (h *history) undo(now setup) setup { return shift(&h.past, &h.future, now) }

func (h *history) redo(now setup) setup { return shift(&h.future, &h.past, now) }

// shift returns the top of one stack, and puts what it replaces on the other.
func shift(from, to *[]setup, replaced setup) setup {
	top := (*from)[len(*from)-1]
	*from, *to = (*from)[:len(*from)-1], append(*to, replaced)
	return top
}

func endsWith(stack []setup, s setup) bool { return len(stack) > 0 && stack[len(stack)-1] == s }

// record notes a change. Back and Forward go along the same changes as undo and redo.
func (h *history) record(action Action, old, now setup) {
	_, travelled := action.(Arrive)
	switch {
	case old == now, action == Undo{}, action == Redo{}:
	case travelled && endsWith(h.past, now):
		h.undo(old)
	case travelled && endsWith(h.future, now):
		h.redo(old)
	default:
		h.remember(old)
	}
}

// track keeps the histories, the game that was left and the board field in step
// with an action in the board view.
func (m *Model) track(action Action, before link.Link) {
	if left := m.bookmarks.modes[link.Play]; m.Link.Mode == link.Play && left != nil {
		m.plays.record(action, gameOf(*left), gameOf(m.Link))
	}
	if setupOf(before) == setupOf(m.Link) {
		return
	}
	if before.Mode == link.Edit {
		m.proofs[setupOf(before)] = before.ProofPart
	}
	if m.Link.Mode == link.Edit && setsUp(action, m.Link) {
		m.bookmarks.setUpSinceGame = true
	}
	// A text is one change, however many keys it takes, and records itself.
	if _, typed := action.(Type); !typed {
		m.edits.record(action, setupOf(before), setupOf(m.Link))
		m.Field = Field{}
	}
}

// setsUp reports whether an action that changed the board chose it. A tab that hands on other rules only empties it.
func setsUp(action Action, after link.Link) bool {
	switch action.(type) {
	case SetMode:
		return false
	case Follow:
		return after.Board.Marks() > 0
	}
	return true
}

// CanUndo reports whether there is a change to the board being set up to undo.
func (m *Model) CanUndo() bool { return m.Link.Mode == link.Edit && len(m.edits.past) > 0 }

// CanRedo reports whether there is such a change to redo.
func (m *Model) CanRedo() bool { return m.Link.Mode == link.Edit && len(m.edits.future) > 0 }

// Undo takes back the last change to the board or its rules, or in play to the game.
type Undo struct{}

func (Undo) apply(m *Model) {
	switch playing := m.Link.Mode == link.Play; {
	case m.Link.View != link.BoardView:
	case m.CanUndo():
		m.revisit(m.edits.undo(setupOf(m.Link)))
	case playing && len(m.plays.past) > 0:
		m.restore(m.plays.undo(gameOf(m.Link)))
	case playing && m.LastOwnMove() >= 0:
		// The game came from a link, so its moves are all the history that there is.
		m.plays.future = append(m.plays.future, gameOf(m.Link))
		Rewind{m.LastOwnMove()}.apply(m)
	}
}

// Redo makes the last undone change again.
type Redo struct{}

func (Redo) apply(m *Model) {
	switch {
	case m.Link.View != link.BoardView:
	case m.CanRedo():
		m.revisit(m.edits.redo(setupOf(m.Link)))
	case m.Link.Mode == link.Play && len(m.plays.future) > 0:
		m.restore(m.plays.redo(gameOf(m.Link)))
	}
}
