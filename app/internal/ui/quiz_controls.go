package ui

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/job"
	"tictac/app/internal/state"
	"tictac/engine"
)

// quizControls ask for a verdict, and lead through a set of exercises.
type quizControls struct {
	app.Compo
	Props
}

func (c *quizControls) Render() app.UI {
	s := c.Screen
	l := s.Link
	if _, drawn := s.Board(); !drawn && !l.Exhaustive() {
		return el("div.controls", s.tooLarge("Exercises are drawn"), s.rulesPicker())
	}
	right, answered := s.Score()
	progress := pick(l.Question > 0, fmt.Sprint("Question ", l.Question), "Your own board")
	if answered > 0 {
		progress += fmt.Sprintf(" · %d of %d right", right, answered)
	}
	return el("div.controls",
		c.answers(),
		el("div.row",
			hooked("previous-question", s.buttonIf(l.Question > 1, "Previous", state.Ask{Number: l.Question - 1})),
			hooked("next-question", s.buttonIf(l.Exhaustive(), "Next", state.Ask{Number: l.Question + 1})).Class(pick(l.Concealed(), "", "primary")),
			text("p.aside", progress),
		),
		hooked("feedback", text("p.lead", c.feedback())).Attr("role", "status"),
		s.status(job.Exercises, "Drawing boards"),
		when(!l.Embed && l.Exhaustive(), c.set()),
		when(!l.Embed, s.firstPlayer()),
		s.rulesPicker(),
	)
}

func (c *quizControls) answers() app.UI {
	s := c.Screen
	first := s.Link.Rules.First
	var buttons []app.UI
	for _, choice := range []struct {
		verdict engine.Verdict
		meaning string
	}{
		{engine.First, first.String() + " wins"},
		{engine.Second, first.Other().String() + " wins"},
		{engine.Draw, "nobody wins"},
		{engine.Invalid, "cannot happen"},
	} {
		word := choice.verdict.String()
		right := s.Analysis() != nil && s.Analysis().Value.Verdict == choice.verdict
		button := el("button.answer"+pick(right, ".right", ""), text("b"+verdictTint(s.Link.Rules, choice.verdict), pick(right, "✓ ", "")+word), text("small", " "+choice.meaning)).Attr("type", "button").
			Attr("aria-pressed", s.Link.Answer == choice.verdict).Attr("aria-disabled", !s.Link.Concealed())
		buttons = append(buttons, s.acts(hooked("answer-"+word, button), state.Answer{Verdict: choice.verdict}))
	}
	return group("div.answers", "Your answer", buttons...)
}

func (c *quizControls) feedback() string {
	analysis, answer := c.Screen.Analysis(), c.Screen.Link.Answer
	switch {
	case analysis == nil:
		return ""
	case analysis.Value.Verdict == answer:
		return fmt.Sprintf("✓ Right: it is %v.", answer)
	}
	return fmt.Sprintf("✗ Not quite: you said %v, but it is %v.", answer, analysis.Value.Verdict)
}

// set picks the seed. The same seed gives a whole class the same questions.
func (c *quizControls) set() app.UI {
	s := c.Screen
	seed := hooked("seed", el("input")).Attr("value", s.Link.Seed).Attr("size", 8).Attr("autocomplete", "off").On("change", func(ctx app.Context, _ app.Event) {
		s.do(state.Reseed{Seed: ctx.JSSrc().Get("value").String()})
	})
	return el("div.stack",
		el("div.row",
			el("label.control", text("span", "Seed"), seed),
			hooked("new-set", s.button("New set", state.Reseed{})),
			hooked("worksheet", s.button("Worksheet", state.Set{Name: "sheet", Value: "1"})),
		),
		text("p.aside", "Copy link gives everyone these questions, unanswered."),
	)
}
