package board

import (
	"fmt"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/link"
	"tictac/app/internal/position"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/engine"
)

// playStatus says how the game stands. It goes straight after the verdict, where a phone shows it too.
func playStatus(pg *screen.Page) app.UI {
	if !pg.Playable() {
		return w.Nothing()
	}
	return w.El("div.row.spread",
		w.Live(w.Hooked("play-status", w.Text("p.lead", situation(pg)))),
		w.When(pg.Review().Has && !pg.Link.Embed, pointerToReview()),
	)
}

// playControls run a game, and review it afterwards.
func playControls(pg *screen.Page) app.UI {
	l := pg.Link
	if !pg.Playable() {
		return w.El("div.controls",
			w.Text("p.notice", "No real game reaches this board, so you cannot play on from it."),
			w.El("div.row", w.Button("clear", "Start from the empty board", pg.Sends(state.Clear{}))),
		)
	}
	own := pg.LastOwnMove()
	lastGame := w.Hooked("last-game", w.Plain(".text-button", "Back to the last game"))
	newGame := w.ButtonIf(pg.CanClear(), "The board is empty already.", "clear", "New game", pg.Sends(state.Clear{}))
	return w.El("div.controls",
		w.El("div.row",
			w.ButtonIf(own >= 0, "You have not moved yet.", "take-back", "Take back", pg.Sends(state.Rewind{Moves: own})),
			w.ButtonIf(l.Moves != "", "No move has been made yet.", "restart", "Restart", pg.Sends(state.Rewind{})),
			w.When(!l.Embed, newGame),
			parts.HintsSwitch(pg.Controller, l.Hints),
		),
		w.When(pg.GameSetAside(), w.El("p", w.Clicking(lastGame, pg.Sends(state.Undo{})))),
		review(pg),
		&seats{Controller: pg.Controller, Opponent: l.Opponent, Side: pg.Side(), Rules: l.Rules},
		aboutOpponent(pg),
		parts.Rules(pg.Controller, l),
	)
}

// seats choose who plays.
type seats struct {
	app.Compo
	*screen.Controller
	Opponent link.Opponent
	Side     engine.Mark
	Rules    engine.Rules
}

func (s *seats) Render() app.UI {
	var sides []app.UI
	for _, mark := range link.Marks {
		take := s.Sends(state.Seat{Change: link.SideParam.To(mark.Value)})
		sides = append(sides, w.Segment("side-"+mark.Name, mark.Label, mark.Value == s.Side, take))
	}
	able := slices.DeleteFunc(slices.Clone(link.Opponents), func(opponent link.Choice[link.Opponent]) bool {
		return !opponent.Value.Knows(s.Rules)
	})
	opponents := parts.Options(able, s.Opponent, func(opponent link.Opponent) w.Handler {
		return s.Sends(state.Seat{Change: link.OpponentParam.To(opponent)})
	})
	return w.El("div.row.settings",
		w.Menu("opponent-menu", "Opponent", opponents),
		w.When(s.Opponent != link.Person, w.Labelled("You play", sides...)),
	)
}

func situation(pg *screen.Page) string {
	position, _ := pg.Position()
	result, over := position.Outcome()
	winner, twoPeople := pg.Link.Rules.Winner(result), pg.Link.Opponent == link.Person
	switch {
	case over && pg.Link.Moves == "":
		return "This board is already finished, so there is nothing to play."
	case result == engine.Draw:
		return "The game is drawn."
	case over && twoPeople:
		return fmt.Sprintf("%v has won.", winner)
	case over:
		return w.Pick(winner == pg.Side(), "You have won.", "The computer has won.")
	case twoPeople:
		return fmt.Sprintf("%v, it is your move.", position.Turn())
	case pg.Thinking().Pending():
		return "The computer is thinking."
	case pg.ComputersTurn():
		return "The computer has stopped before its move."
	}
	return lastReply(pg) + fmt.Sprintf("Your move, as %v.", position.Turn())
}

// lastReply says where the computer has just played, and whether that was a guess.
func lastReply(pg *screen.Page) string {
	l := pg.Link
	cell, made := pg.LastMove()
	if !made {
		return ""
	}
	// On MENACE's board the solver always has time, so a guess stays MENACE's through a change of opponent.
	why := w.Pick(link.Menace.Knows(l.Rules), "MENACE’s box for that board is empty", "it ran out of time to be sure")
	guess := w.Pick(l.Guessed.Has(cell), ", a guess: "+why, "")
	return fmt.Sprintf("%v played %s%s. ", l.Board.At(cell), position.Place(l.Rules, cell), guess)
}
