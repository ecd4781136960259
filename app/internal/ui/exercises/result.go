package exercises

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/figure"
	"tictac/app/internal/link"
	"tictac/app/internal/quiz"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
)

// result ends a set with its score, and leads back to each question that was not got right.
func result(pg *screen.Page) app.UI {
	l, questions, score := pg.Link, pg.Questions(), pg.Score()
	if !l.Exhaustive() {
		return w.El("div.stack",
			w.Heading("Your result"), parts.TooLarge("Exercises are drawn", l.Rules), parts.Rules(pg.Controller, l))
	}
	set, record := l.Set(), pg.Record()
	var tiles []app.UI
	for index, question := range questions.Result {
		if record[index].Outcome(question) != quiz.Right {
			to := l.With(link.QuestionParam.To(set.Question(index)), link.ResultParam.To(false))
			tiles = append(tiles, w.El("li", missedTile(to, question, record[index])))
		}
	}
	return w.Hooked("result", w.El("div.stack.roomy.result",
		w.El("div.intro",
			w.Heading("Your result"),
			w.Text("p.lead", l.Topic.About().Title+w.Pick(pg.InPackage(), "", " · Seed "+l.Seed+inSet(set))),
			parts.UnusualRules(l),
			w.When(questions.Has, scoreOf("p.big", score)),
			w.When(questions.Has, w.Text("p", resultInWords(score))),
		),
		courseTrouble(pg),
		courseScore(pg),
		unkept(pg),
		parts.Status(pg.Controller, questions.State, "Drawing questions"),
		afterResult(pg),
		w.When(tiles != nil, w.El("ul.tiles.fills", tiles...)),
	))
}

// afterResult leads on. A package has one set, and keeps its answers.
func afterResult(pg *screen.Page) app.UI {
	back := w.Button("previous-question", "Back to the questions", pg.Sets(link.ResultParam.To(false)))
	if pg.InPackage() {
		return w.El("div.row.no-print", back)
	}
	next := pg.Link.Set().Question(quiz.SetSize)
	return w.El("div.row.no-print",
		w.ButtonIf(next <= link.LastQuestion, "This is the seed's last set.", "next-set", "Next set",
			pg.Sends(state.Ask{Number: next})).Class("primary"),
		back,
		w.Button("start-over", "Forget these answers", pg.Sends(state.StartOver{})),
	)
}

func resultInWords(score quiz.Score) string {
	if score[quiz.Right] == quiz.SetSize {
		return "Every answer is right."
	}
	var uncounted []string
	if n := score[quiz.Uncounted]; n > 0 {
		uncounted = append(uncounted, fmt.Sprint(n, " answered after a look at the verdict"))
	}
	if n := score[quiz.Unanswered]; n > 0 {
		uncounted = append(uncounted, fmt.Sprint(n, " not answered"))
	}
	return w.Pick(uncounted == nil, "", "Not counted: "+words.List(uncounted, "and")+". ") +
		"Choose a question to go back to it."
}

// missedTile gives no answer away that the student has yet to find.
func missedTile(to link.Link, question quiz.Question, attempt quiz.Attempt) app.UI {
	note := "Not answered"
	switch attempt.Outcome(question) {
	case quiz.Uncounted:
		note = "Not counted"
	case quiz.Wrong:
		if note = "Wrong"; question.Judgement != nil {
			note = fmt.Sprintf("You said %v, but it is %v", attempt.Answer.Verdict(), question.Key().Verdict())
		}
	}
	picture := w.Picture(figure.Drawing{Board: to.Game().Format(question.Board)}, w.SmallPicture)
	if question.Tree != nil && question.Tree.Numbers != "" {
		picture = w.Text("code", question.Tree.Numbers)
	}
	return w.Hooked("missed", parts.LinkTo(".tile", to,
		picture,
		w.Text("b", fmt.Sprint("Question ", quiz.Index(to.Question)+1)),
		w.Text("small", " "+note),
	))
}
