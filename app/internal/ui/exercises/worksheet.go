package exercises

import (
	"fmt"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/link"
	"tictac/app/internal/position"
	"tictac/app/internal/quiz"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
)

// worksheet lays out a set of exercises for paper, with the key on pages of its own.
func worksheet(pg *screen.Page) app.UI {
	l, task := pg.Link, pg.Questions()
	var questions, answers []app.UI
	for i, question := range task.Result {
		asked, key := onPaper(l, question)
		number := fmt.Sprint(i+1, ".")
		questions = append(questions, w.El("li", w.Text("b", number), asked))
		answers = append(answers, w.El("li", w.Text("b", number), key))
	}
	about := fmt.Sprintf("Seed %s%s · %s · %v moves first",
		l.Seed, inSet(l.Set()), parts.DescribeRules(l.Rules), l.Rules.First)
	key := w.Hooked("answer-key", w.El("section.key",
		w.Text("h2", "Key"), w.Text("p.aside", about), w.El("ol", answers...),
	))
	status := parts.Status(pg.Controller, task.State, "Drawing questions")
	return w.El("div.worksheet",
		w.El("div.row.no-print",
			w.Button("close-sheet", "← Back to the exercises", pg.Sets(link.SheetParam.To(false))),
			w.Button("print", "Print", w.Handler{Do: browser.Print}).Class("primary"),
			parts.Switch(pg.Controller, link.NoKeyParam, "With the key", l.NoKey, false),
		),
		w.Heading(l.Topic.About().Title),
		w.Hooked("conventions", w.Prose("p", words.Say(allConventions(task.Result)))),
		w.Text("p.aside", about),
		w.Pick(l.Exhaustive(), status, parts.TooLarge("Exercises are drawn", l.Rules)),
		w.Group("div.fills", "Questions",
			w.Hooked("questions", w.El("ol.questions", questions...)),
			w.When(!l.NoKey && answers != nil, w.Shows("key", "", key)),
		).Attr("tabindex", w.Pick(l.Embed, "0", "")),
	)
}

// allConventions says each sentence of the questions' conventions once.
func allConventions(questions []quiz.Question) string {
	var sentences []string
	for _, question := range questions {
		text := question.Conventions
		if question.Tree != nil {
			text = question.Ask + ". " + text
		}
		for sentence := range strings.SplitAfterSeq(text+" ", ". ") {
			if !slices.Contains(sentences, sentence) {
				sentences = append(sentences, sentence)
			}
		}
	}
	return strings.Join(sentences, "")
}

// onPaper returns a question for the worksheet, and its part of the key.
func onPaper(l link.Link, question quiz.Question) (asked, key app.UI) {
	switch {
	case question.Choice != nil:
		return choiceOnPaper(l.Game(), question)
	case question.Tree != nil:
		return treeOnPaper(l.Rules, question.Tree)
	}
	verdict := question.Judgement.Value.Verdict
	return w.El("div.judged", pictureOf(l.Game(), question.Board, w.MediumPicture), w.El("span.blank")),
		w.El("div.beside",
			w.DescribedPicture(position.Drawing(l.Game(), question.Board), w.TinyPicture),
			w.El("p",
				w.Text("span.tag"+w.VerdictTint(l.Rules, verdict), verdict.String()),
				app.Text(" "+question.Judgement.Reason),
			),
		)
}
