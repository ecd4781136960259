package board

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/link"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
)

// aboutOpponent says what an opponent is that does not use the solver, and sets its strength.
func aboutOpponent(pg *screen.Page) app.UI {
	l := pg.Link
	about := func(field app.UI, text string, more app.UI) app.UI {
		return w.El("div.stack", field, w.Hooked("about-opponent", w.El("p.aside", app.Text(text), more)))
	}
	switch {
	case l.Opponent == link.MonteCarlo:
		text := fmt.Sprintf("Monte Carlo tree search plays %s at random for each move. It proves nothing, "+
			"and can be wrong.", words.Count(l.Rounds, "game"))
		return about(parts.Field(pg, link.RoundsParam, "Rounds"), text, w.Nothing())
	case l.Opponent.Learns():
		text := "You are playing " + l.Course().Training() + ". It can be wrong, and does not learn from you. "
		learner := w.Hooked("see-learner", parts.LinkTo("", l.ToLearnerOf(pg.Side()), app.Text("See what it has learnt.")))
		return about(parts.Field(pg, link.GamesParam, "Games of training"), text, learner)
	}
	return w.Nothing()
}
