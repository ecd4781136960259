package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/job"
	"tictac/engine"
)

// verdict is the word, its reason, and how the search for them is going.
type verdict struct {
	app.Compo
	Props
}

func (v *verdict) Render() app.UI {
	s := v.Screen
	word, reason, colour, headline := "", "", "", ""
	doing := "Solving"
	switch analysis, task := s.Analysis(), s.Task(job.Analyse); {
	case s.Link.Concealed():
		headline, reason = "Who wins?", "Judge this board, with best play from both sides."
	case analysis != nil:
		word, reason, colour = analysis.Value.Verdict.String(), analysis.Reason, verdictTint(s.Link.Rules, analysis.Value.Verdict)
		doing = "Proving each move"
	case task.Pending():
		headline, reason = "Solving…", "The board is legal."
	default:
		headline, reason = "Not solved yet", "The board is legal, but not solved yet."
	}
	return el("div.verdict",
		el("div",
			hooked("verdict", text("p.word"+colour, word)),
			when(headline != "", text("p.word.open"+pick(s.Task(job.Analyse).Pending() && !s.Link.Concealed(), ".working", ""), headline)),
			hooked("reason", text("p.reason", reason)),
		).Attr("role", "status"),
		when(!s.Link.Concealed(), s.status(job.Analyse, doing)),
	)
}

// verdictTag is a verdict in small type.
func verdictTag(rules engine.Rules, value engine.Value) app.HTMLElem {
	return text("span.tag"+verdictTint(rules, value.Verdict), shortVerdict(value))
}

func shortVerdict(value engine.Value) string {
	return value.Verdict.String() + pick(value.Plies > 0, " in "+strconv.Itoa(value.Plies), "")
}
