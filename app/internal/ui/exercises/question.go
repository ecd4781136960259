package exercises

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/link"
	"tictac/app/internal/quiz"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/engine"
)

// question asks for a verdict, and leads through a set of exercises.
func question(pg *screen.Page) app.UI {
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
			buttons = append(buttons, w.Disabled("This question has been answered.", button))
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

func questionSteps(pg *screen.Page) app.UI {
	l := pg.Link
	label, next := "Next", pg.Sends(state.Ask{Number: l.Question + 1})
	if l.Question > 0 && quiz.Index(l.Question) == quiz.SetSize-1 {
		label, next = "Result", pg.Sets(link.ResultParam.To(true))
	}
	whyNoMore := w.Pick(l.Exhaustive(), "This is the seed's last question.", "Sets of exercises go up to 16 cells.")
	progress := w.El("p.aside", app.Text("Your own board"))
	if l.Question > 0 {
		number := fmt.Sprintf("Question %d of %d%s", quiz.Index(l.Question)+1, quiz.SetSize, inSet(l.Set()))
		score := scoreOf("span", pg.Score())
		progress = w.El("p.aside", w.Hooked("question", w.Text("span", number)), app.Text(" · "), score)
	}
	return w.El("div.row",
		w.ButtonIf(l.Question > 1, "This is the first question.", "previous-question", "Previous",
			pg.Sends(state.Ask{Number: l.Question - 1})),
		w.ButtonIf(l.Exhaustive() && l.Question < link.LastQuestion, whyNoMore, "next-question", label, next).
			Class(w.Pick(l.Concealed(), "", "primary")),
		progress,
	)
}

// inSet names any set but a seed's first.
func inSet(set quiz.Set) string {
	return w.Pick(set.Number > 0, fmt.Sprint(", set ", set.Number+1), "")
}

func scoreOf(spec string, score quiz.Score) app.HTMLElem {
	right, answered := score[quiz.Right], score.Answered()
	said := w.Pick(answered == 0, "no score yet", fmt.Sprintf("%d of %d right", right, answered))
	return w.Hooked("score", w.Text(spec, said)).Attr("data-right", right).Attr("data-answered", answered)
}
