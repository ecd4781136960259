package ui

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/link"
	"tictac/app/internal/quiz"
	"tictac/app/internal/state"
	w "tictac/app/internal/ui/widget"
	"tictac/engine"
)

// quizControls ask for a verdict, and lead through a set of exercises.
func quizControls(m *state.Model) app.UI {
	l := m.Link
	if l.Question > 0 && !l.Exhaustive() {
		return w.El("div.controls", tooLarge("Exercises are drawn", l.Rules), rulesOf(l))
	}
	truth := m.Verdict().Result.Value.Verdict
	lookedUp := l.Question > 0 && m.Record()[quiz.Index(l.Question)].LookedUp
	said := feedback(l.Answer, truth, lookedUp)
	return w.El("div.controls",
		w.Shows("feedback", fmt.Sprint(l.Question, said), w.El("div.stack",
			&answerButtons{Rules: l.Rules, Given: l.Answer, Truth: truth},
			questionSteps(m),
			w.Live(w.Hooked("feedback", w.Text("p.lead", said))),
		)),
		status(m.Questions().State, "Drawing boards"),
		w.When(!l.Embed && l.Exhaustive(), setChooser(m)),
		w.When(!l.Embed && !l.Exhaustive(), tooLarge("Exercises are drawn", l.Rules)),
		rulesOf(l),
	)
}

// answerButtons are the four verdicts. Given and Truth are 0 until there is an answer.
type answerButtons struct {
	app.Compo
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
			buttons = append(buttons, w.Clicking(button, does(state.Answer{Verdict: verdict})))
		} else {
			buttons = append(buttons, w.Disabled("This question has been answered.", button))
		}
	}
	return w.Group("div.answers", "Your answer", buttons...)
}

func feedback(given, truth engine.Verdict, lookedUp bool) string {
	unscored := w.Pick(lookedUp, " This verdict was looked up, so the question does not count.", "")
	switch truth {
	case 0:
		return strings.TrimSpace(unscored)
	case given:
		return fmt.Sprintf("✓ Right: it is %v.%s", truth, unscored)
	}
	return fmt.Sprintf("✗ Not quite: you said %v, but it is %v.%s", given, truth, unscored)
}

func questionSteps(m *state.Model) app.UI {
	l := m.Link
	label, next := "Next", does(state.Ask{Number: l.Question + 1})
	if l.Question > 0 && quiz.Index(l.Question) == quiz.SetSize-1 {
		label, next = "Result", sets(link.ResultParam.To(true))
	}
	whyNoMore := w.Pick(l.Exhaustive(), "This is the seed's last question.", "Sets of exercises go up to 16 cells.")
	progress := w.El("p.aside", app.Text("Your own board"))
	if l.Question > 0 {
		number := fmt.Sprintf("Question %d of %d%s", quiz.Index(l.Question)+1, quiz.SetSize, inSet(l.Set()))
		score := scoreOf("span", m.Score())
		progress = w.El("p.aside", w.Hooked("question", w.Text("span", number)), app.Text(" · "), score)
	}
	return w.El("div.row",
		w.ButtonIf(l.Question > 1, "This is the first question.", "previous-question", "Previous",
			does(state.Ask{Number: l.Question - 1})),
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

// setChooser picks the seed. The same seed gives a whole class the same questions.
func setChooser(m *state.Model) app.UI {
	seed := w.Hooked("seed", w.El("input")).Attr("value", m.Link.Seed).Attr("size", 8).Attr("autocomplete", "off").
		On("change", func(ctx app.Context, _ app.Event) { do(state.Reseed{Seed: ctx.JSSrc().Get("value").String()}) })
	ownBoard := w.Nothing()
	if own, there := m.OwnQuestion(); there {
		ask := linkTo("", own, app.Text("Ask about the board that you set up"))
		ownBoard = w.El("p.aside", w.Hooked("own-question", ask))
	}
	return w.El("div.stack",
		w.El("div.row",
			w.El("label.control", w.Text("span", "Seed"), seed),
			w.Button("new-set", "New set", does(state.Reseed{})),
			w.Button("worksheet", "Worksheet", does(state.OpenSheet{})),
		),
		w.Text("p.aside", "A seed names a set. Copy link starts everyone at its first question, unanswered."),
		ownBoard,
	)
}
