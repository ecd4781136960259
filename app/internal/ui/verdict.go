package ui

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/explain"
	"tictac/app/internal/job"
	"tictac/app/internal/state"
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
}

// verdictOf shows the verdict, and how the search for it and for the moves is going.
func verdictOf(m *state.Model) app.UI {
	task := m.Verdict()
	shown, progress := &verdict{Rules: m.Link.Rules, Judgement: task.Result}, status(task.State, "Solving")
	switch {
	case m.Link.Concealed():
		shown.Headline, shown.Judgement.Reason = "Who wins?", "Judge this board, with best play from both sides."
	case task.Has:
		shown.Judgement.Reason, progress = m.Reason(), refining(m)
	case task.Pending():
		shown.Headline, shown.Judgement.Reason, shown.Solving = "Solving…", "The board is legal.", true
	default:
		shown.Headline, shown.Judgement.Reason = "Not solved yet", "The board is legal, but not solved yet."
	}
	if m.ComputersTurn() {
		progress = status(m.Thinking().State, "Choosing a move")
	}
	// A tighter length is no new result, so it does not scroll the page.
	subject := m.On().Board + cmp.Or(task.Result.Reason, shown.Judgement.Reason)
	return w.Shows("verdict", subject, w.El("div.verdict", shown, progress))
}

const provingMoves = "Proving each move"

// refining shows the work that follows a verdict: the length of a win, and the values of the moves.
func refining(m *state.Model) app.UI {
	length, hints := m.WinLength(), m.Hints()
	if length.Pending() && length.Foremost || hints.Job == nil || hints.Status == job.Done {
		return status(length.State, "Finding the shortest win")
	}
	return status(hints.State, provingMoves)
}

func (v *verdict) Render() app.UI {
	word, meaning, colour := "", "", ""
	if known := v.Judgement.Value.Verdict; known != 0 {
		word, colour = known.String(), w.VerdictTint(v.Rules, known)
		meaning = w.Pick(known == engine.Draw, "", w.Meaning(v.Rules, known))
	}
	return w.Live(w.El("div",
		w.El("div.headline",
			w.Hooked("verdict", w.Text("p.word"+colour, word)),
			w.When(v.Headline != "", w.Text("p.word.open"+w.Pick(v.Solving, ".working", ""), v.Headline)),
			w.Hooked("meaning", w.Text("p.meaning"+colour, meaning)),
		),
		w.Hooked("reason", w.Text("p.reason", v.Judgement.Reason)),
	))
}
