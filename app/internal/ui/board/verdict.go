package board

import (
	"cmp"
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/explain"
	"tictac/app/internal/job"
	"tictac/app/internal/link"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/engine"
)

// verdict is the word, its meaning and its reason.
type verdict struct {
	app.Compo
	Rules     engine.Rules
	Judgement explain.Judgement
	// Headline stands in for the word while there is none.
	Headline string
	Solving  bool
	// Inviting is set on the empty board of the usual game, whose verdict is no news.
	Inviting bool
}

// verdictOf shows the verdict, and how the search for it and for the moves is going.
func verdictOf(pg *screen.Page) app.UI {
	task := pg.Verdict()
	shown := &verdict{Rules: pg.Link.Rules, Judgement: task.Result}
	progress := parts.Status(pg.Controller, task.State, "Solving")
	switch {
	case pg.Link.Concealed():
		shown.Headline, shown.Judgement.Reason = "Who wins?", question(pg.Link.Rules)
	case task.Has:
		shown.Inviting = pg.Link.Mode == link.Edit && pg.Link.Show == link.NoPanel && pg.Link.Board.Marks() == 0 &&
			pg.Link.Rules == engine.Standard(3, 3, pg.Link.Rules.First)
		shown.Judgement.Reason, progress = pg.Reason(), refining(pg)
	case task.Pending():
		shown.Headline, shown.Judgement.Reason, shown.Solving = "Solving…", "A real game can reach this board.", true
	default:
		shown.Headline = "Not solved yet"
		shown.Judgement.Reason = "A real game can reach this board, but the search has not found who wins."
	}
	if pg.ComputersTurn() {
		progress = parts.Status(pg.Controller, pg.Thinking().State, "Choosing a move")
	}
	// A tighter length is no new result, so it does not scroll the page.
	subject := fmt.Sprint(pg.On().Board, cmp.Or(task.Result.Reason, shown.Judgement.Reason))
	return w.Shows("verdict", subject, w.El("div.verdict", shown, rulesInForce(pg), progress))
}

func question(rules engine.Rules) string {
	return rules.First.String() + " moved first. From here on, both players play their best."
}

// rulesInForce stand beside the verdict, since a board that is pasted or linked to can bring its own.
func rulesInForce(pg *screen.Page) app.UI {
	l := pg.Link
	if l.Rules == engine.Standard(3, 3, l.DefaultFirst()) {
		return w.Nothing()
	}
	canChange := !l.Embed && l.Mode == link.Edit
	return w.El("div.row.in-force", parts.UnusualRules(l), w.When(canChange, parts.UsualLine(pg.Controller, l.Rules)))
}

// refining shows the work that follows a verdict: the length of a win, and the values of the moves.
func refining(pg *screen.Page) app.UI {
	length, hints := pg.WinLength(), pg.Hints()
	if length.Pending() && length.Foremost || hints.Job == nil || hints.Status == job.Done {
		return parts.Status(pg.Controller, length.State, "Finding the shortest win")
	}
	return parts.Status(pg.Controller, hints.State, parts.ProvingMoves)
}

func (v *verdict) Render() app.UI {
	word, meaning, colour := "", "", ""
	if known := v.Judgement.Value.Verdict; known != 0 {
		word, colour = known.String(), w.VerdictTint(v.Rules, known)
		meaning = w.Pick(known == engine.Draw, "", w.Meaning(v.Rules, known))
	}
	return w.Live(w.El("div"+w.Pick(v.Inviting, ".inviting", ""),
		w.When(v.Inviting, w.Hooked("invitation", w.Text("p.word.open", "Click any cell"))),
		w.El("div.headline",
			w.Hooked("verdict", w.Text("p.word"+colour, word)),
			w.When(v.Headline != "", w.Text("p.word.open"+w.Pick(v.Solving, ".working", ""), v.Headline)),
			w.Hooked("meaning", w.Text("p.meaning"+colour, meaning)),
		),
		w.Hooked("reason", w.Text("p.reason", v.Judgement.Reason)),
		w.When(v.Judgement.Value.Plies > 0, w.Text("p.aside.gloss", "A ply is one move by either player.")),
	))
}
