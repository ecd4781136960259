// Package exercises is the screen that asks for verdicts, with a set's result and its worksheet.
package exercises

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/state"
	"tictac/app/internal/ui/board"
	"tictac/app/internal/ui/panels"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
)

// Screen asks a question, or shows a set's result or worksheet.
var Screen = screen.Screen{Draw: draw}

func draw(pg *screen.Page) app.UI {
	switch {
	case pg.Link.Sheet:
		return worksheet(pg)
	case pg.Link.Result:
		return result(pg)
	}
	return w.El("div.board-view.mode-quiz",
		w.Heading("Exercises").Class("unseen"),
		board.Stage(pg, question(pg), panels.Of(pg), settings(pg)),
	)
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
	)
}
