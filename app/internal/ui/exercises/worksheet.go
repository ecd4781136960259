package exercises

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/figure"
	"tictac/app/internal/link"
	"tictac/app/internal/position"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
)

// worksheet lays out a set of exercises for paper, with the key on a page of its own.
func worksheet(pg *screen.Page) app.UI {
	l, task := pg.Link, pg.Questions()
	rules := l.Rules
	var questions, answers []app.UI
	for i, question := range task.Result {
		number, verdict := fmt.Sprint(i+1, "."), question.Answer.Value.Verdict
		picture := w.DescribedPicture(figure.Drawing{Board: l.Game().Format(question.Board)}, w.MediumPicture)
		questions = append(questions, w.El("li", w.Text("b", number), picture, w.El("span.blank")))
		answers = append(answers, w.El("li.beside",
			w.Text("b", number),
			w.DescribedPicture(position.Drawing(l.Game(), question.Board), w.TinyPicture),
			w.El("p",
				w.Text("span.tag"+w.VerdictTint(rules, verdict), verdict.String()),
				app.Text(" "+question.Answer.Reason),
			),
		))
	}
	about := fmt.Sprintf("Seed %s%s · %s · %v moves first", l.Seed, inSet(l.Set()), parts.DescribeRules(rules), rules.First)
	key := w.Hooked("answer-key", w.El("section.key",
		w.Text("h2", "Key"), w.Text("p.aside", about), w.El("ol", answers...),
	))
	return w.El("div.worksheet",
		w.El("div.row.no-print",
			w.Button("close-sheet", "← Back to the exercises", pg.Sets(link.SheetParam.To(false))),
			w.Button("print", "Print", w.Handler{Do: browser.Print}).Class("primary"),
			parts.Switch(pg.Controller, link.NoKeyParam, "With the key", l.NoKey, false),
		),
		w.Heading("Who wins?"),
		w.Text("p", fmt.Sprintf("Under each board write FIRST if %v wins with best play or has won, SECOND if %v does, "+
			"DRAW if neither does, or INVALID if no legal game reaches it.", rules.First, rules.First.Other())),
		w.Text("p.aside", about),
		w.Pick(l.Exhaustive(), parts.Status(pg.Controller, task.State, "Drawing boards"), parts.TooLarge("Exercises are drawn", rules)),
		w.Group("div.fills", "Questions",
			w.Hooked("questions", w.El("ol.questions", questions...)),
			w.When(!l.NoKey && answers != nil, w.Shows("key", "", key)),
		).Attr("tabindex", w.Pick(l.Embed, "0", "")),
	)
}
