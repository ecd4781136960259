package exercises

import (
	"errors"
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/quiz"
	"tictac/app/internal/scorm"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
)

// savePackage saves the set that is on screen at the click.
func savePackage(pg *screen.Page) {
	l := pg.Link
	pg.Notify("Gathering the package…")
	browser.GatherProgram(func(files []browser.File, problem string) {
		pg.Later(func() {
			if problem != "" {
				pg.Send(state.Refuse{Problem: "The package could not be saved: " + problem + "."})
				return
			}
			pg.Send(state.PackageDownload(l, pg.Upload(files)))
		})
	})
}

// courseTrouble tells a student in a package that their score is not being recorded.
func courseTrouble(pg *screen.Page) app.UI {
	if !pg.InPackage() {
		return w.Nothing()
	}
	const reopen = "You can practise, but for credit close this page and open it again from your course."
	course, said, again := pg.Course(), "", w.Nothing()
	switch {
	case errors.Is(course.Problem, scorm.ErrAbsent):
		said = "Your score will not be saved: this page could not find your course platform. " + reopen
	case !course.Connected:
		said = fmt.Sprintf("Your score will not be saved: the course platform refused to start (%v). %s",
			course.Problem, reopen)
	case course.Problem != nil:
		said = fmt.Sprintf("Your score was not saved: the course platform refused it (%v). Check your connection and "+
			"send it again. If that fails, open this page again from your course, on this device.", course.Problem)
		again = w.Button("send-again", "Send it again", pg.Sends(state.SendAgain{}))
	case !course.ForCredit && pg.Score()[quiz.Unanswered] > 0:
		said = "Your score will not be saved: the course platform opened this as a preview or a review. " + reopen
	default:
		return w.Nothing()
	}
	warning := w.Hooked("course-problem", w.Text("p.error", said)).Attr("role", "alert")
	return w.Shows("course", fmt.Sprint(said, pg.Score()), w.El("div.row.course-trouble", warning, again))
}

// courseScore says what the platform has, if it has everything.
func courseScore(pg *screen.Page) app.UI {
	if !pg.InPackage() || pg.Course().Problem != nil || !pg.Course().ForCredit || !pg.Questions().Has {
		return w.Nothing()
	}
	said := "Your first answer to each question counts. Your course gets the score after each one."
	if score := pg.Score(); score.Answered() > 0 {
		said = fmt.Sprintf("Your course has your score: %d out of 100 for the whole set.", score.Percent())
	}
	return w.Hooked("course-score", w.Text("p.aside", said))
}
