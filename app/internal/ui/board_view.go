package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/explain"
	"tictac/app/internal/link"
	"tictac/app/internal/state"
	w "tictac/app/internal/ui/widget"
)

// boardView is a board, its verdict, the controls of the mode, and the panels.
func boardView(m *state.Model) app.UI {
	switch {
	case m.Link.Sheet:
		return worksheet(m)
	case m.Link.Result:
		return quizResult(m)
	}
	tools := w.El("div.tools", w.When(!m.Link.Embed, &modes{Mode: m.Link.Mode}), modeControls[m.Link.Mode](m))
	return stage(m, tools, bulkTableOf(m), panelsOf(m))
}

// boardSketch is the board view with only the board and its verdict.
func boardSketch(m *state.Model) app.UI { return stage(m, w.Nothing()) }

var modeControls = [...]func(*state.Model) app.UI{
	link.Edit: editControlsOf,
	link.Play: playControls,
	link.Quiz: quizControls,
}

func stage(m *state.Model, tools app.UI, below ...app.UI) app.UI {
	// An answer opens a panel, and must not move the buttons from under the finger.
	overPanel := m.Link.Show != link.NoPanel && m.Link.Mode != link.Quiz
	return w.El("div.board-view.mode-"+link.Modes.Name(m.Link.Mode), append([]app.UI{
		w.Heading("Judge a board").Class("unseen"),
		w.El("div.stage"+w.Pick(overPanel, ".over-panel", ""),
			w.Shows("board", m.On().Board, w.El("div.board-side", boardOf(m), caption(m))),
			w.El("div.verdict-side", verdictOf(m), tools),
		),
	}, below...)...)
}

// caption says who started and whose turn it is, or offers the switch that makes the board legal.
func caption(m *state.Model) app.UI {
	l, turn := m.Link, w.Nothing()
	switch position, legal := m.Position(); {
	case l.Concealed():
	case legal && position.Moves() == 0:
		turn = w.Text("strong", "Game over")
	case legal:
		turn = w.Text("strong"+w.Tint(position.Turn()), position.Turn().String()+" to move")
	case l.Question == 0 && explain.LegalIfOtherStarts(l.Game(), l.Board):
		turn = w.Hooked("switch-first", switchFirst(".text-button", l.Rules))
	}
	return w.El("div.caption",
		w.El("p",
			w.Hooked("turn", w.El("span", turn)),
			w.When(m.Hints().AllDraw, w.Hooked("all-draw", w.Text("span", " · every move draws"))),
		),
		w.Text("p", l.Rules.First.String()+" moves first"),
		unusualRules(l),
	)
}

// modes chooses what a click on the board means.
type modes struct {
	app.Compo
	Mode link.Mode
}

func (c *modes) Render() app.UI {
	var segments []app.UI
	for _, mode := range link.Modes {
		choose := does(state.SetMode{Mode: mode.Value})
		segments = append(segments, w.Segment("mode-"+mode.Name, mode.Label, mode.Value == c.Mode, choose))
	}
	return w.Group("div.segments.modes", "Mode", segments...)
}
