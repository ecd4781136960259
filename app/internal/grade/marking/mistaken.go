package marking

import (
	"tictac/app/internal/grade"
	"tictac/engine"
)

// LooksLikeAnswers reports whether a file is a solver's answers, and so no list of boards.
func LooksLikeAnswers(data []byte, rules engine.Rules) bool {
	// The first lines tell, and a list may have a million.
	const enough = 16 << 10
	s, err := readSheet(data[:min(len(data), enough)], rules, func() error { return nil })
	if err != nil {
		return false
	}
	// Numbers that are no legal moves number or count the boards.
	var legal [2]int
	for base := range legal {
		for _, e := range s.entries {
			if (style{e.form, base}).isLegal(e, rules) {
				legal[base]++
			}
		}
	}
	const fewestMoves = 3
	lines, moves := len(s.entries)+s.damaged.Count, max(legal[0], legal[1])
	return 2*s.byForm[verdictWord] > lines || moves >= fewestMoves && 10*moves >= 9*s.readable() && 2*moves > lines
}

// Misdirected rewrites the list checker's report on a file of answers. No bug of
// a list explains it, and findings are kept only if its boards are such a list's.
func Misdirected(r grade.Report, advice string) grade.Report {
	r.OtherSize, r.ByMarks = nil, []grade.MarksRow{}
	r.Bug, r.Summary = nil, "Not a list of boards: this looks like a solver's answers. "+advice
	if r.Group(grade.Unreachable).Count+r.Group(grade.NonCanonical).Count > 0 {
		r.Groups, r.Notes = []grade.Group{}, []string{}
	}
	return r
}
