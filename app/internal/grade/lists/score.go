package lists

import "tictac/app/internal/grade"

// rubric counts each part against the right list or against the lines printed, whichever are
// more, so that printing every board there is earns next to nothing.
func (l *list) rubric(r Report) []grade.Part {
	cases := max(r.Expected, r.Boards+l.malformed.Count)
	return []grade.Part{
		{Name: "Each legal board, once", Right: r.Expected - r.Group(Missing).Count, Cases: cases, Weight: 50},
		{Name: "In its canonical form", Right: l.right.len(), Cases: cases, Weight: 30},
		{Name: "Right, and in sorted order", Right: l.right.len() - r.Group(OutOfOrder).Count, Cases: cases, Weight: 20},
	}
}
