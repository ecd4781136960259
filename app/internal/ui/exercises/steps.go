package exercises

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/link"
	"tictac/app/internal/quiz"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
)

// answered is why a question's controls no longer work.
const answered = "This question has been answered."

// questionSteps lead through a set.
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
			Class(w.Pick(pg.Given() == "", "", "primary")),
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
