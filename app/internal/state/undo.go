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
	old, now := setupOf(before), setupOf(m.Link)
	if !onBoard(&m.Link) || !onBoard(&before) || old == now {
		return
	}
	switch action.(type) {
	case Type:
		return // a text is one change, however many keys it takes
	case Undo, Redo:
	case Arrive:
		m.retrace(old, now)
	default:
		m.remember(old)
	}
	m.Field = Field{}
}

// retrace takes Back and Forward along the same changes as an undo and a redo.
func (m *Model) retrace(old, now setup) {
	switch {
	case endsWith(m.undo, now):
		move(&m.undo, &m.redo, old)
	case endsWith(m.redo, now):
		move(&m.redo, &m.undo, old)
	default:
		m.remember(old)
	}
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
		m.restore(move(&m.undo, &m.redo, setupOf(m.Link)))
	}
}

// Redo makes the last undone change again.
type Redo struct{}

func (Redo) apply(m *Model) {
	if m.CanRedo() {
		m.restore(move(&m.redo, &m.undo, setupOf(m.Link)))
	}
}

func endsWith(stack []setup, s setup) bool { return len(stack) > 0 && stack[len(stack)-1] == s }

// move returns the top of one stack, and puts what it replaces on the other.
func move(from, to *[]setup, replaced setup) setup {
	top := (*from)[len(*from)-1]
	*from, *to = (*from)[:len(*from)-1], append(*to, replaced)
	return top
}
