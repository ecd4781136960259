package ui

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/figure"
	"tictac/app/internal/link"
	"tictac/app/internal/quiz"
	"tictac/app/internal/state"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
)

// quizResult ends a set with its score, and leads back to each board that was not got right.
func quizResult(m *state.Model) app.UI {
	l, questions, score := m.Link, m.Questions(), m.Score()
	if !l.Exhaustive() {
		return w.El("div.stack", w.Heading("Your result"), tooLarge("Exercises are drawn", l.Rules), rulesOf(l))
	}
	set, record := l.Set(), m.Record()
	var tiles []app.UI
	for index, question := range questions.Result {
		if record[index].Outcome(question) != quiz.Right {
			to := l.With(link.QuestionParam.To(set.Question(index)), link.ResultParam.To(false))
			tiles = append(tiles, w.El("li", missedTile(to, question, record[index])))
		}
	}
	next := set.Question(quiz.SetSize)
	return w.Hooked("result", w.El("div.stack.roomy.result",
		w.El("div.intro",
			w.Heading("Your result"),
			w.Text("p.lead", "Seed "+l.Seed+inSet(set)),
			w.When(questions.Has, scoreOf("p.big", score)),
			w.When(questions.Has, w.Text("p", resultInWords(score))),
		),
		status(questions.State, "Drawing boards"),
		w.El("div.row.no-print",
			w.ButtonIf(next <= link.LastQuestion, "This is the seed's last set.", "next-set", "Next set",
				does(state.Ask{Number: next})).
				Class("primary"),
			w.Button("previous-question", "Back to the questions", sets(link.ResultParam.To(false))),
			w.Button("start-over", "Forget these answers", does(state.StartOver{})),
		),
		w.When(tiles != nil, w.El("ul.tiles.fills", tiles...)),
	))
}

func resultInWords(score quiz.Score) string {
	if score[quiz.Right] == quiz.SetSize {
		return "Every answer is right."
	}
	var uncounted []string
	if n := score[quiz.LookedUp]; n > 0 {
		uncounted = append(uncounted, fmt.Sprint(n, " looked up"))
	}
	if n := score[quiz.Unanswered]; n > 0 {
		uncounted = append(uncounted, fmt.Sprint(n, " not answered"))
	}
	return w.Pick(uncounted == nil, "", "Not counted: "+words.List(uncounted, "and")+". ") +
		"Choose a board to go back to it."
}

// missedTile gives no verdict away that the student has yet to find.
func missedTile(to link.Link, question quiz.Question, attempt quiz.Attempt) app.UI {
	note := "Not answered"
	switch attempt.Outcome(question) {
	case quiz.LookedUp:
		note = "Looked up"
	case quiz.Wrong:
		note = fmt.Sprintf("You said %v, but it is %v", attempt.Answer, question.Answer.Value.Verdict)
	}
	return w.Hooked("missed", linkTo(".tile", to,
		w.Picture(figure.Drawing{Board: question.Board}, w.SmallPicture),
		w.Text("b", fmt.Sprint("Question ", quiz.Index(to.Question)+1)),
		w.Text("small", " "+note),
	))
}
