package ui

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/explain"
	"tictac/app/internal/figure"
	"tictac/app/internal/job"
	"tictac/app/internal/state"
)

// worksheet lays out a set of exercises for paper, with the key on a page of its own.
type worksheet struct {
	app.Compo
	Props
}

func (w *worksheet) Render() app.UI {
	s := w.Screen
	rules, task := s.Link.Rules, s.Task(job.Exercises)
	var questions, answers []app.UI
	for i, question := range task.Result.Questions {
		number := fmt.Sprint(task.Request.Set*explain.SetSize+i+1, ".")
		questions = append(questions, el("li", text("b", number), describedPicture(figure.Drawing{Board: question.Board}, mediumPicture), el("span.blank")))
		verdict := question.Answer.Value.Verdict
		answers = append(answers, el("li.beside", text("b", number), describedPicture(drawingOf(s.Link.Game(), question.Board), tinyPicture),
			el("p", text("span.tag"+verdictTint(rules, verdict), verdict.String()), app.Text(" "+question.Answer.Reason))))
	}
	about := fmt.Sprintf("Seed %s · %s · %v moves first", s.Link.Seed, describeRules(rules), rules.First)
	return el("div.worksheet",
		el("div.row.no-print",
			hooked("close-sheet", s.button("← Back to the exercises", state.Set{Name: "sheet"})),
			plainButton(".button.primary", "Print").On("click", func(app.Context, app.Event) { browser.Print() }),
			s.flag("key", "With the key", !s.Link.NoKey),
		),
		text("h1", "Who wins?").Attr("tabindex", -1),
		text("p", fmt.Sprintf("Under each board write FIRST if %v wins with best play or has won, SECOND if %v does, DRAW if neither does, "+
			"or INVALID if no legal game reaches it.", rules.First, rules.First.Other())),
		text("p.aside", about),
		pick(s.Link.Exhaustive(), s.status(job.Exercises, "Drawing boards"), s.tooLarge("Exercises are drawn")),
		hooked("questions", el("ol.questions", questions...)),
		when(!s.Link.NoKey && answers != nil, hooked("answer-key", el("section.key", text("h2", "Key"), text("p.aside", about), el("ol", answers...)))),
	)
}
