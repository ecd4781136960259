package exercises

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/state"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/engine"
)

// verdictQuestion asks for a verdict, beside the board.
func verdictQuestion(pg *screen.Page) app.UI {
	l := pg.Link
	if l.Question > 0 && !l.Exhaustive() {
		return w.Nothing()
	}
	truth := pg.Verdict().Result.Value.Verdict
	said := feedback(l.Answer, truth)
	return w.El("div.tools.question",
		w.Shows("feedback", fmt.Sprint(l.Question, said), w.El("div.stack",
			&answerButtons{Controller: pg.Controller, Rules: l.Rules, Given: l.Answer, Truth: truth},
			questionSteps(pg),
			w.Live(w.Hooked("feedback", w.Text("p.lead", said))),
		)),
		parts.Status(pg.Controller, pg.Questions().State, "Drawing boards"),
	)
}

// answerButtons are the four verdicts. Given and Truth are 0 until there is an answer.
type answerButtons struct {
	app.Compo
	*screen.Controller
	Rules        engine.Rules
	Given, Truth engine.Verdict
}

func (a *answerButtons) Render() app.UI {
	var buttons []app.UI
	for _, verdict := range []engine.Verdict{engine.First, engine.Second, engine.Draw, engine.Invalid} {
		word, right := verdict.String(), verdict == a.Truth
		button := w.Hooked("answer-"+word, w.El("button.answer"+w.Pick(right, ".right", ""),
			w.Text("b"+w.VerdictTint(a.Rules, verdict), w.Pick(right, "✓ ", "")+word),
			w.Text("small", " "+w.Meaning(a.Rules, verdict)),
		)).Attr("type", "button").Attr("aria-pressed", verdict == a.Given)
		if a.Given == 0 {
			buttons = append(buttons, w.Clicking(button, a.Sends(state.Answer{Verdict: verdict})))
		} else {
			buttons = append(buttons, w.Disabled(answered, button))
		}
	}
	return w.Group("div.answers", "Your answer", buttons...)
}

func feedback(given, truth engine.Verdict) string {
	switch truth {
	case 0:
		return ""
	case given:
		return fmt.Sprintf("✓ Right: it is %v.", truth)
	}
	return fmt.Sprintf("✗ Not quite: you said %v, but it is %v.", given, truth)
}
