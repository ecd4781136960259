package grade

import (
	"strings"

	"tictac/app/internal/words"
)

// Bug is a named mistake that a program's output shows.
type Bug struct {
	Causes      []string `json:"causes"`
	Title       string   `json:"title,omitempty"`
	Explanation string   `json:"explanation"`
	// Board shows the first cause, and BoardNote says how. Board is "" if no one board does.
	Board     string      `json:"board"`
	BoardNote words.Prose `json:"boardNote"`
}

// Names joins the causes, as in "both-lines + no-search". It is "" for no bug.
func (b *Bug) Names() string {
	if b == nil {
		return ""
	}
	return strings.Join(b.Causes, " + ")
}

// Plain returns a copy with no board marked in its note, or nil for no bug.
func (b *Bug) Plain() *Bug {
	if b == nil {
		return nil
	}
	plain := *b
	plain.BoardNote = b.BoardNote.Plain()
	return &plain
}
