package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/explain"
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
	case task.Has && m.ComputersTurn():
		progress = status(m.Thinking(), "Choosing a move")
	case task.Has:
		progress = status(m.Hints().State, "Proving each move")
	case task.Pending():
		shown.Headline, shown.Judgement.Reason, shown.Solving = "Solving…", "The board is legal.", true
	default:
		shown.Headline, shown.Judgement.Reason = "Not solved yet", "The board is legal, but not solved yet."
	}
	return w.Shows("verdict", m.On().Board+shown.Judgement.Reason, w.El("div.verdict", shown, progress))
}

func (v *verdict) Render() app.UI {
	word, meaning, colour := "", "", ""
	if known := v.Judgement.Value.Verdict; known != 0 {
		word, meaning, colour = known.String(), w.Meaning(v.Rules, known), w.VerdictTint(v.Rules, known)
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
