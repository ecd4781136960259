package state

import (
	"errors"
	"fmt"
	"strings"

	"tictac/app/internal/job"
	"tictac/app/internal/link"
	"tictac/app/internal/notation"
	"tictac/app/internal/words"
	"tictac/engine"
)

// Field is the state of the box for typing a board. While it is zero, the box
// shows the board.
type Field struct {
	// Edited is whether the box holds the user's own text.
	Edited bool
	Text   string
	// How says how the text was read, and Error why it could not be.
	How, Error string
	// Offer is the size of a board that the text holds, if it is waiting to be confirmed.
	Offer string
	// Many is whether the text is one for a table: it is long, or holds several boards.
	Many bool
	// pace is the one at which the text was last read.
	pace Pace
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

// LongText is more than is read on the page's own thread, or given to a text box.
const LongText = 32 << 10

var errManyBoards = errors.New("more than one board")

// readOne reads a text as one board of any size.
func readOne(text string, current engine.Rules) (read setup, how string, err error) {
	if len(text) > LongText {
		return setup{}, "", errManyBoards
	}
	how, err = job.ReadBoards([]byte(text), current, func(rules engine.Rules, entry notation.Entry) error {
		if read != (setup{}) {
			return errManyBoards
		}
		read = setup{rules: rules, board: entry.Board}
		_, err := engine.NewGame(rules)
		return err
	})
	return read, how, err
}

// Replaces reports whether pasted text should take the place of all that is in the
// box: a whole board does, where the box holds one already or has been refused.
func (m *Model) Replaces(pasted string) bool {
	read, _, err := readOne(pasted, m.Link.Rules)
	whole := errors.Is(err, errManyBoards) || err == nil && read.rules.Rows > 1
	return whole && (!m.Field.Edited || m.Field.How != "" || m.Field.Error != "" || m.Field.Offer != "")
}

// FieldText returns what the box should hold.
func (m *Model) FieldText() string {
	if m.Field.Edited || m.Link.Board == (engine.Board{}) {
		return m.Field.Text
	}
	return m.Link.Game().Format(m.Link.Board)
}

func (a Type) apply(m *Model) {
	if m.Link.View != link.BoardView || m.Link.Mode != link.Edit {
		return
	}
	f := &m.Field
	if !f.Edited {
		*f = Field{Edited: true, before: setupOf(m.Link)}
	}
	// One edit can fire many events, and leaving the box another.
	if a.Text == f.Text && a.Pace <= f.pace && a.Text != "" {
		return
	}
	if a.Text != f.Text && m.Bulk.Typed {
		m.Bulk = Bulk{}
	}
	read, how, err := readOne(a.Text, f.before.rules)
	f.Text, f.pace = a.Text, a.Pace
	f.How, f.Error, f.Offer, f.Many = "", "", "", errors.Is(err, errManyBoards)
	target := f.before
	switch {
	case f.Many:
	case err != nil && a.Pace != Typing && strings.TrimSpace(a.Text) != "":
		f.Error = words.Capital(err.Error()) + "."
	case err != nil:
	case read.rules == f.before.rules, read.rules == m.Link.Rules, a.Pace == Committed,
		a.Pace == Paused && read.rules.Rows == read.rules.Cols:
		target, f.How = read, how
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
		m.edits.remember(m.Field.before)
	case !changed && m.Field.shown:
		m.edits.past = m.edits.past[:len(m.edits.past)-1]
	}
	m.Field.shown = target != m.Field.before
	if target != setupOf(m.Link) {
		m.restore(target)
	}
}
