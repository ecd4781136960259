package state

import (
	"errors"
	"fmt"
	"strings"

	"tictac/app/internal/job"
	"tictac/app/internal/notation"
	"tictac/app/internal/words"
	"tictac/engine"
)

// Field is the state of the box for typing a board. While it is zero, the box
// shows the board.
type Field struct {
	// Edited is whether the box holds the user's own text.
	Edited bool
	// How says how the text was read, and Error why it could not be.
	How, Error string
	// Offer is the size of a board that the text holds, if it is waiting to be confirmed.
	Offer string
	// Many is whether the text holds several boards, and so is one for a table.
	Many bool
	// before is the board to go back to if the text turns out to be malformed.
	before setup
	// shown is whether the text's board is on screen, with an undo step behind it.
	shown bool
}

// Pace says how finished a text is.
type Pace uint8

// A text half typed is often malformed, or a board of another size, so neither
// is acted on at once.
const (
	Typing    Pace = iota // a key was pressed: show a board of this size
	Left                  // the box was left: also say what is wrong
	Paused                // nothing for a moment: also show a square board
	Committed             // pasted or confirmed: show a board of any size
)

// Type is a change to the text in the board field.
type Type struct {
	Text string
	Pace Pace
}

var errSecondBoard = errors.New("more than one board")

func (a Type) apply(m *Model) {
	f := &m.Field
	if !f.Edited {
		*f = Field{Edited: true, before: setupOf(m.Link)}
	}
	var read *setup
	how, err := job.ReadBoards([]byte(a.Text), f.before.rules, func(rules engine.Rules, entry notation.Entry) error {
		if read != nil {
			return errSecondBoard
		}
		read = &setup{rules, entry.Board}
		_, err := engine.NewGame(rules)
		return err
	})
	f.How, f.Error, f.Offer, f.Many = "", "", "", errors.Is(err, errSecondBoard)
	target := f.before
	switch {
	case f.Many:
	case err != nil && a.Pace != Typing && strings.TrimSpace(a.Text) != "":
		f.Error = words.Capital(err.Error()) + "."
	case err != nil:
	case read.rules == f.before.rules, read.rules == m.Link.Rules, a.Pace == Committed, a.Pace == Paused && read.rules.Rows == read.rules.Cols:
		target, f.How = *read, how
	case a.Pace != Typing:
		f.Offer = fmt.Sprintf("%d×%d", read.rules.Rows, read.rules.Cols)
	}
	m.showTyped(target)
	if a.Pace == Committed && f.How != "" {
		f.before, f.shown = target, false
	}
}

func (Type) isMinor() bool { return true }

func (m *Model) showTyped(target setup) {
	switch changed := target != m.Field.before; {
	case changed && !m.Field.shown:
		m.remember(m.Field.before)
	case !changed && m.Field.shown:
		m.undo = m.undo[:len(m.undo)-1]
	}
	m.Field.shown = target != m.Field.before
	if target != setupOf(m.Link) {
		m.restore(target)
	}
}
