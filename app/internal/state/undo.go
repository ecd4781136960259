package state

import "tictac/engine"

// A setup is what undo restores.
type setup struct {
	rules engine.Rules
	board engine.Board
}

func setupOf(l Link) setup { return setup{l.Rules, l.Board} }

// track keeps the undo history and the board field in step with an action.
func (m *Model) track(action Action, before Link) {
	if !onBoard(&before) && m.left[BoardView] != nil {
		before = *m.left[BoardView]
	}
	if !onBoard(&m.Link) || !onBoard(&before) || setupOf(before) == setupOf(m.Link) {
		return
	}
	switch action.(type) {
	case Type:
		return // a text is one change, however many keys it takes
	case Undo, Redo:
	default:
		m.remember(setupOf(before))
	}
	m.Field = Field{}
}

func (m *Model) remember(old setup) { m.undo, m.redo = append(m.undo, old), nil }

func (m *Model) restore(s setup) { m.Link = m.Link.withRules(s.rules).withBoard(s.board) }

// CanUndo reports whether there is a change to undo.
func (m *Model) CanUndo() bool { return m.Link.Mode == Edit && len(m.undo) > 0 }

// CanRedo reports whether there is an undone change to redo.
func (m *Model) CanRedo() bool { return m.Link.Mode == Edit && len(m.redo) > 0 }

// Undo takes back the last change to the board or its rules.
type Undo struct{}

func (Undo) apply(m *Model) {
	if m.CanUndo() {
		m.travel(&m.undo, &m.redo)
	}
}

// Redo makes the last undone change again.
type Redo struct{}

func (Redo) apply(m *Model) {
	if m.CanRedo() {
		m.travel(&m.redo, &m.undo)
	}
}

func (m *Model) travel(from, to *[]setup) {
	last := len(*from) - 1
	*to = append(*to, setupOf(m.Link))
	m.restore((*from)[last])
	*from = (*from)[:last]
}
