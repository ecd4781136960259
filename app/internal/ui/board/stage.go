package board

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/explain"
	"tictac/app/internal/link"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
)

// Stage is the board, and beside it the verdict and whatever follows that.
func Stage(pg *screen.Page, beside ...app.UI) app.UI {
	l := pg.Link
	// An answer opens Why, and must not move the buttons from under the finger.
	withPanel := l.Show != link.NoPanel && !l.Concealed() && (l.Mode != link.Quiz || l.Show != link.WhyPanel)
	verdict, shown := verdictOf(pg), pg.Proof()
	board, words, subject := boardOf(pg), caption(pg), ""
	if shown.Playable() {
		board, words, subject = proofBoardOf(pg, shown), proofCaption(pg, shown), string(shown.Result.Line(shown.At))
	}
	subject = fmt.Sprint(pg.On().Board, w.Pick(withPanel, l.Show, 0), subject)
	return w.El("div.stage"+w.Pick(withPanel, ".with-panel", ""),
		w.Shows("board", subject, w.El("div.board-side", board, words)),
		w.El("div.verdict-side", append([]app.UI{verdict}, beside...)...),
	)
}

// caption says whose turn it is, or offers the switch that makes the board legal.
func caption(pg *screen.Page) app.UI {
	l, turn := pg.Link, w.Nothing()
	switch pos, legal := pg.Position(); {
	case l.Concealed():
	case legal && pos.Moves() == 0:
		turn = w.Text("strong", "Game over")
	case legal:
		turn = w.Text("strong"+w.Tint(pos.Turn()), pos.Turn().String()+" to move")
	case l.Question == 0 && explain.LegalIfOtherStarts(l.Game(), l.Board):
		turn = w.Hooked("switch-first", parts.SwitchFirst(pg.Controller, ".text-button", l.Rules))
	}
	return w.El("div.caption",
		w.El("p",
			w.Hooked("turn", w.El("span", turn)),
			w.When(pg.Hints().AllDraw, w.Hooked("all-draw", w.Text("span", " · every move draws"))),
		),
	)
}

// proofCaption says that a click now tries a move, and that the verdict is of the board before the numbered ones.
func proofCaption(pg *screen.Page, shown state.Proof) app.UI {
	said := w.Pick(shown.At == 0, "Clicks now try moves in the proof.", "Numbers show the proof's moves.")
	leave := w.Hooked("close-proof", w.Plain(".text-button", "Close the proof"))
	return w.El("div.caption", w.Text("p", said), w.Clicking(leave, pg.Sets(link.ShowParam.To(link.NoPanel))))
}
