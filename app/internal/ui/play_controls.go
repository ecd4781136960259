package ui

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/job"
	"tictac/app/internal/state"
	"tictac/engine"
)

// playControls run a game, and review it afterwards.
type playControls struct {
	app.Compo
	Props
}

var opponents = []option{{"perfect", "Perfect"}, {"fallible", "Fallible"}, {"person", "Another person"}}

func (c *playControls) Render() app.UI {
	s := c.Screen
	switch {
	case !s.Link.Exhaustive():
		return el("div.controls", s.tooLarge("Play works"), s.rulesPicker())
	case !s.Playable():
		return el("div.controls",
			text("p.notice", "A game can only start from a legal board."),
			el("div.row", s.button("Start from the empty board", state.Clear{})),
		)
	}
	var sides []app.UI
	for _, mark := range []engine.Mark{engine.O, engine.X} {
		sides = append(sides, s.segment("side-"+mark.String(), mark.String(), mark == s.Side(), state.Set{Name: "side", Value: mark.String()}))
	}
	return el("div.controls",
		hooked("play-status", text("p.lead", c.situation())).Attr("role", "status"),
		el("div.row",
			hooked("take-back", s.buttonIf(s.LastOwnMove() >= 0, "Take back", state.Rewind{Moves: s.LastOwnMove()})),
			hooked("restart", s.buttonIf(s.Link.Moves != "", "Restart", state.Rewind{})),
			when(!s.Link.Embed, hooked("clear", s.buttonIf(s.Link.Board != engine.Board{}, "New game", state.Clear{}))),
			s.flag("hints", "Move values", s.Link.Hints),
		),
		c.review(),
		el("div.row.settings",
			s.parameterMenu("opponent", "Opponent", opponents, int(s.Link.Opponent)),
			when(s.Link.Opponent != state.Person, labelled("You play", sides...)),
			when(!s.Link.Embed, s.firstPlayer()),
		),
		s.rulesPicker(),
	)
}

func (c *playControls) situation() string {
	s := c.Screen
	position, _ := s.Position()
	result, over := position.Outcome()
	winner, twoPeople := s.Link.Rules.Winner(result), s.Link.Opponent == state.Person
	switch {
	case over && s.Link.Moves == "":
		return "This board is already finished, so there is nothing to play."
	case result == engine.Draw:
		return "The game is drawn."
	case over && twoPeople:
		return fmt.Sprintf("%v has won.", winner)
	case over:
		return pick(winner == s.Side(), "You have won.", "The computer has won.")
	case twoPeople:
		return fmt.Sprintf("%v, it is your move.", position.Turn())
	case s.ComputersTurn():
		return "The computer is thinking."
	}
	return s.LastReply() + fmt.Sprintf("Your move, as %v.", position.Turn())
}

func (c *playControls) review() app.UI {
	s := c.Screen
	task := s.Task(job.Review)
	if task.Status != job.Done {
		return s.status(job.Review, "Reviewing the game")
	}
	var items []app.UI
	for _, mistake := range task.Result.Mistakes {
		drawing := drawingOf(s.Link.Game(), mistake.Board)
		drawing.Focus, drawing.Better = engine.CellsOf(mistake.Cell), mistake.Better
		retry := when(s.Link.Opponent == state.Person || s.Link.Board.At(mistake.Cell) == s.Side(),
			s.acts(hooked("retry", plainButton(".chip", "Try that move again")), state.Rewind{Moves: mistake.Number - 1}))
		items = append(items, el("div.beside", describedPicture(drawing, smallPicture), el("div.stack", text("p", mistake.Sentence), el("div", retry))))
	}
	if items == nil {
		items = append(items, text("p", "No move changed the verdict: the game ended as best play said it would."))
	}
	return hooked("review", el("div.card.stack", items...))
}
