// Package exercises is the screen that asks questions, with a set's result and its worksheet.
// It draws a question by the form of its answer, and knows no topic but that of verdicts.
package exercises

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/link"
	"tictac/app/internal/quiz"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/board"
	"tictac/app/internal/ui/panels"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
)

// Screen asks a question, or shows a set's result or worksheet.
var Screen = screen.Screen{Draw: draw, Drawn: fillFields}

func draw(pg *screen.Page) app.UI {
	switch {
	case pg.Link.Sheet:
		return worksheet(pg)
	case pg.Link.Result:
		return result(pg)
	}
	return w.El("div.board-view.mode-quiz",
		w.Heading("Exercises").Class("unseen"),
		w.When(!pg.Link.Embed, topics(pg)),
		courseTrouble(pg),
		stage(pg),
	)
}

func topics(pg *screen.Page) app.UI {
	var segments []app.UI
	for _, topic := range link.Topics {
		choose := pg.Sends(state.SetTopic{Topic: topic.Value})
		segments = append(segments, w.Segment("topic-"+topic.Name, topic.Label, topic.Value == pg.Link.Topic, choose))
	}
	return w.Group("div.segments.topics.no-print", "Topic", segments...)
}

func stage(pg *screen.Page) app.UI {
	l := pg.Link
	if l.Topic == quiz.Verdicts {
		return board.Stage(pg, verdictQuestion(pg), panels.Of(pg), settings(pg))
	}
	question, drawn := pg.Question()
	shown := asked{figure: w.Nothing(), controls: w.Nothing(), after: w.Nothing()}
	switch {
	case question.Choice != nil:
		shown = choiceQuestion(pg, question)
	case question.Tree != nil:
		shown = treeQuestion(pg, question)
	}
	return w.El("section.exercise"+w.Pick(question.Tree != nil, ".of-tree", ""),
		w.Shows("question", fmt.Sprint(l.Set(), l.Question, drawn), w.El("div.stack.asking",
			w.When(drawn, w.Hooked("ask", w.Text("h2", question.Ask))),
			w.Hooked("conventions", w.Prose("p.aside", words.Say(question.Conventions))),
			w.When(question.Board.Marks() > 0, parts.UnusualRules(l)),
			parts.Status(pg.Controller, pg.Questions().State, "Drawing questions"),
		)),
		w.El("div.exhibit", shown.figure),
		w.El("div.stack.answering",
			shown.controls,
			w.Shows("feedback", shown.feedback.String(), w.El("div.stack",
				w.Live(w.Hooked("feedback", w.Prose("p.lead", shown.feedback))),
				shown.after,
				w.When(drawn, questionSteps(pg)),
			)),
			settings(pg),
		),
	)
}

// asked is what the form of a question puts on screen. The feedback is empty until there is an answer.
type asked struct {
	figure, controls app.UI
	feedback         words.Prose
	// after follows the feedback.
	after app.UI
}

// settings are what a student seldom needs.
func settings(pg *screen.Page) app.UI {
	l := pg.Link
	ownBoard := w.Nothing()
	if own, there := pg.OwnQuestion(); there && !l.Embed {
		ask := parts.LinkTo("", own, app.Text("Ask about the board that you set up"))
		ownBoard = w.El("p.aside", w.Hooked("own-question", ask))
	}
	return w.El("div.tools",
		courseScore(pg),
		unkept(pg),
		w.When(!l.Exhaustive() && (l.Question > 0 || !l.Embed), parts.TooLarge("Exercises are drawn", l.Rules)),
		ownBoard,
		parts.Rules(pg.Controller, l),
		w.When(!l.Embed && l.Exhaustive(), forTeachers(pg)),
	)
}

func unkept(pg *screen.Page) app.UI {
	const warning = "This browser is not letting Tictac save your answers. They are lost if you reload or close the page."
	return w.When(!pg.KeepsAnswers(), w.Hooked("answers-unkept", w.Text("p.notice.aside", warning)))
}

func forTeachers(pg *screen.Page) app.UI {
	return w.El("details.rules.no-print",
		w.Hooked("for-teachers", w.Text("summary", "For teachers")),
		w.Text("p.aside", "The seed is any word or number, and picks the questions. "+
			"Copy link gives a whole class the same ones, from the first and unanswered."),
		w.El("div.row",
			w.SeedField("seed", pg.Link.Seed, func(seed string) { pg.Send(state.Reseed{Seed: seed}) }),
			w.Button("new-set", "Random seed", pg.Sends(state.Reseed{})),
			w.Button("worksheet", "Worksheet and key", pg.Sends(state.OpenSheet{})),
		),
		w.Text("p.aside", "A SCORM package is a zip to upload to Moodle or Canvas. Each student gets their own questions "+
			"on this topic, and the score goes to the gradebook. It is for practice credit, not for exams."),
		w.El("div.row",
			w.Button("scorm", "Save as a SCORM package", w.Handler{Do: func() { savePackage(pg) }}),
			parts.Status(pg.Controller, pg.Delivering(), "Writing the package"),
		),
	)
}
