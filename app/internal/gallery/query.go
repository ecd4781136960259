// Package gallery selects, sorts, pages, exports and counts the boards of a game
// of at most [engine.MaxExhaustiveCells].
package gallery

import "tictac/engine"

// SortKey is what boards are sorted by. Ties always go by text, ascending.
type SortKey uint8

// The sort keys.
const (
	ByText SortKey = iota
	ByMarks
	ByVerdict // INVALID, FIRST, SECOND, DRAW
	ByPlies   // boards without plies come last in both directions
	ByImages
)

// Query picks boards and orders them. The zero value is the assignment's list.
type Query struct {
	Scope      engine.Scope
	Sort       SortKey
	Descending bool
	NoEmpty    bool
	Marks      MarkCount
	// Verdict keeps only the boards with that verdict, unless it is zero.
	Verdict engine.Verdict
	// Fixed keeps only the boards that this symmetry leaves as they are.
	Fixed engine.Symmetry
}

// MarkCount keeps only the boards with so many marks. The zero value keeps all.
type MarkCount struct {
	Chosen bool
	Marks  int
}

// Exactly returns the filter for a number of marks.
func Exactly(marks int) MarkCount { return MarkCount{true, marks} }

// Filtered reports whether the query keeps only some of the boards that have marks.
func (q Query) Filtered() bool {
	return q.Marks.Chosen || q.Verdict != 0 || q.Fixed != engine.Identity
}

func (q Query) needsValues() bool { return q.Verdict != 0 || q.Sort == ByVerdict || q.Sort == ByPlies }
