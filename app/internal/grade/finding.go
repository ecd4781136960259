// Package grade holds what the reports on a list of boards and on a solver share.
package grade

import "tictac/app/internal/words"

// MaxFindings is the most findings of one kind that a report lists.
const MaxFindings = 20

// Group is the findings of one kind.
type Group struct {
	Kind  string `json:"kind"`
	Count int    `json:"count"`
	// Findings are the first [MaxFindings].
	Findings []Finding `json:"findings"`
}

// Finding is one wrong line or one missing board.
type Finding struct {
	// Line is the wrong line, or the line that a missing board belongs before.
	Line int `json:"line"`
	// Text is the line as it was written, cut short; "" for a missing board.
	Text string `json:"text"`
	// Board is the line's board or the missing one, and Correction the board to
	// write in the line's place. Each has slashes between its rows, or is "".
	Board      string      `json:"board"`
	Correction string      `json:"correction"`
	Message    words.Prose `json:"message"`
}

// First returns the first finding, or none.
func (g Group) First() (f Finding) {
	if len(g.Findings) > 0 {
		return g.Findings[0]
	}
	return f
}

// Admit counts a finding, and reports whether it should be listed.
func (g *Group) Admit() bool {
	g.Count++
	return g.Count <= MaxFindings
}
