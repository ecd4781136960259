package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/explain"
	"tictac/app/internal/state"
	"tictac/engine"
)

// boardView is a board, its verdict, the controls of the mode, and the panels.
type boardView struct {
	app.Compo
	Props
}

func (v *boardView) Render() app.UI {
	s := v.Screen
	if s.Link.Sheet && s.Link.Mode == state.Quiz {
		return el("div", &worksheet{Props: v.Props})
	}
	back := nothing()
	if s.Origin != nil {
		back = hooked("back", link(".back", *s.Origin, app.Text("← Back")))
	}
	tools := nothing()
	if !s.sketch {
		tools = el("div.tools", v.modes(), v.controls())
	}
	return el("div.board-view",
		s.heading().Class("unseen"),
		back,
		el("div.stage",
			el("div.board-side", &board{Props: v.Props}, v.caption()),
			el("div.verdict-side", &verdict{Props: v.Props}, tools),
		),
		when(s.ShowsBulk(), &bulkTable{Props: v.Props}),
		when(!s.Link.Concealed() && !s.sketch, &panels{Props: pick(s.Link.Show == state.NoPanel, s.showing(s.Link.Embed), v.Props)}),
	)
}

// caption says who started and whose turn it is, or offers the switch that makes the board legal.
func (v *boardView) caption() app.UI {
	s := v.Screen
	first := s.Link.Rules.First
	source := when(!s.Link.Embed && s.Link.Rules == engine.Standard(3, 3, engine.O), text("span.source", ", as in TicSolver"))
	turn := nothing()
	switch position, legal := s.Position(); {
	case s.Link.Concealed():
	case legal && position.Moves() == 0:
		turn = text("strong", "Game over")
	case legal:
		turn = text("strong"+tint(position.Turn()), position.Turn().String()+" to move")
	case s.Link.Question == 0 && explain.LegalIfOtherStarts(s.Link.Game(), s.Link.Board):
		turn = hooked("switch-first", s.switchFirst(".text-button"))
	}
	return el("div.caption", hooked("turn", el("p", turn)), el("p", app.Text(first.String()+" moves first"), source), s.unusualRules())
}

func (v *boardView) modes() app.UI {
	s := v.Screen
	if s.Link.Embed {
		return nothing()
	}
	mode := func(testID, label string, mode state.Mode) app.UI {
		return s.segment(testID, label, s.Link.Mode == mode, state.SetMode{Mode: mode})
	}
	return group("div.tabs.modes", "Mode", mode("mode-edit", "Set up", state.Edit), mode("mode-play", "Play", state.Play), mode("mode-quiz", "Exercises", state.Quiz))
}

func (v *boardView) controls() app.UI {
	switch v.Screen.Link.Mode {
	case state.Play:
		return &playControls{Props: v.Props}
	case state.Quiz:
		return &quizControls{Props: v.Props}
	}
	return v.Screen.editControls()
}
