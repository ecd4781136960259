package ui

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/link"
	"tictac/app/internal/position"
	"tictac/app/internal/state"
	w "tictac/app/internal/ui/widget"
	"tictac/engine"
)

// playControls run a game, and review it afterwards.
func playControls(m *state.Model) app.UI {
	l := m.Link
	if !m.Playable() {
		return w.El("div.controls",
			w.Text("p.notice", "A game can only start from a legal board."),
			w.El("div.row", w.Button("clear", "Start from the empty board", does(state.Clear{}))),
		)
	}
	own := m.LastOwnMove()
	newGame := w.ButtonIf(m.CanClear(), "The board is empty already.", "clear", "New game", does(state.Clear{}))
	return w.El("div.controls",
		w.El("div.row.spread",
			w.Live(w.Hooked("play-status", w.Text("p.lead", situation(m)))),
			w.When(m.Review().Has && !l.Embed, pointerToReview()),
		),
		w.El("div.row",
			w.ButtonIf(own >= 0, "You have not moved yet.", "take-back", "Take back", does(state.Rewind{Moves: own})),
			w.ButtonIf(l.Moves != "", "No move has been made yet.", "restart", "Restart", does(state.Rewind{})),
			w.When(!l.Embed, newGame),
			hintsSwitch(l.Hints),
		),
		review(m),
		&seats{Opponent: l.Opponent, Side: m.Side()},
		rulesOf(l),
	)
}

// seats choose who plays.
type seats struct {
	app.Compo
	Opponent link.Opponent
	Side     engine.Mark
}

func (s *seats) Render() app.UI {
	var sides []app.UI
	for _, mark := range link.Marks {
		take := does(state.Seat{Change: link.SideParam.To(mark.Value)})
		sides = append(sides, w.Segment("side-"+mark.Name, mark.Label, mark.Value == s.Side, take))
	}
	opponents := optionsFor(link.Opponents, s.Opponent, func(opponent link.Opponent) w.Handler {
		return does(state.Seat{Change: link.OpponentParam.To(opponent)})
	})
	return w.El("div.row.settings",
		w.Menu("opponent-menu", "Opponent", opponents),
		w.When(s.Opponent != link.Person, w.Labelled("You play", sides...)),
	)
}

func situation(m *state.Model) string {
	position, _ := m.Position()
	result, over := position.Outcome()
	winner, twoPeople := m.Link.Rules.Winner(result), m.Link.Opponent == link.Person
	switch {
	case over && m.Link.Moves == "":
		return "This board is already finished, so there is nothing to play."
	case result == engine.Draw:
		return "The game is drawn."
	case over && twoPeople:
		return fmt.Sprintf("%v has won.", winner)
	case over:
		return w.Pick(winner == m.Side(), "You have won.", "The computer has won.")
	case twoPeople:
		return fmt.Sprintf("%v, it is your move.", position.Turn())
	case m.Thinking().Pending():
		return "The computer is thinking."
	case m.ComputersTurn():
		return "The computer has stopped before its move."
	}
	return lastReply(m) + fmt.Sprintf("Your move, as %v.", position.Turn())
}

// lastReply says where the computer has just played, and whether that was a guess.
func lastReply(m *state.Model) string {
	l := m.Link
	cell, made := m.LastMove()
	if !made {
		return ""
	}
	guess := w.Pick(l.Guessed.Has(cell), ", a guess: it found no proof in time", "")
	return fmt.Sprintf("%v played %s%s. ", l.Board.At(cell), position.Place(l.Rules, cell), guess)
}
