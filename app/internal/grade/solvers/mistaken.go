package solvers

import (
	"tictac/app/internal/grade"
	"tictac/app/internal/grade/lists"
	"tictac/engine"
)

// Redirect corrects the list checker's report on a file that is a solver's answers. No bug
// of a list explains it, and findings are kept only if its boards are such a list's.
func Redirect(r lists.Report, data []byte, rules engine.Rules) lists.Report {
	if r.Correct || rules.Size() > engine.MaxExhaustiveCells || !looksLikeAnswers(data, rules) {
		return r
	}
	r.LooksLikeAnswers, r.Bug = true, nil
	if r.Group(lists.Unreachable).Count+r.Group(lists.NonCanonical).Count > 0 {
		r.Groups, r.Notes, r.ByMarks = []grade.Group{}, []string{}, []lists.MarksRow{}
	}
	r.Summary = "Not a list of boards: this looks like a solver's answers."
	return r
}

func looksLikeAnswers(data []byte, rules engine.Rules) bool {
	// The first lines tell, and a list may have a million.
	const enough = 16 << 10
	s, err := surveyFile(data[:min(len(data), enough)], rules)
	if err != nil {
		return false
	}
	// Numbers that are no legal moves number or count the boards.
	var legal [2]int
	for base := range legal {
		for _, e := range s.filled {
			if cell := e.cell(base, rules); cell != offBoard && e.board.At(cell) == engine.Empty {
				legal[base]++
			}
		}
	}
	const fewestMoves = 3
	lines, moves := len(s.filled), max(legal[0], legal[1])
	return 2*s.byForm[verdictWord] > lines || moves >= fewestMoves && 10*moves >= 9*s.answers() && 2*moves > lines
}
