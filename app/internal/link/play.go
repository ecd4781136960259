package link

import (
	"tictac/app/internal/explain"
	"tictac/engine"
)

// PlayPart is a game's part of a link.
type PlayPart struct {
	// Side is the person's mark. Empty means whoever is to move at the start.
	Side     engine.Mark
	Opponent Opponent
	// Moves are those of the game so far; they end on the board.
	Moves explain.Path
}

// Opponent is who answers in play.
type Opponent uint8

// The opponents.
const (
	Perfect Opponent = iota
	Fallible
	Person
)

// Opponents are in the order of their menu.
var Opponents = Choices[Opponent]{
	{Perfect, "perfect", "Perfect"},
	{Fallible, "fallible", "Fallible"},
	{Person, "person", "Another person"},
}

// A game's parameters.
var (
	SideParam = &Param[engine.Mark]{
		Name: "side", On: inPlay, Values: Marks,
		Field: func(l *Link) *engine.Mark { return &l.Side },
	}
	OpponentParam = &Param[Opponent]{
		Name: "opponent", On: inPlay, Values: Opponents,
		Field: func(l *Link) *Opponent { return &l.Opponent },
	}
	MovesParam = &Param[explain.Path]{
		Name: "moves", On: inPlay, Values: checkedText[explain.Path](parseMoves), Stale: positionChanged,
		Field: func(l *Link) *explain.Path { return &l.Moves },
	}

	playParameters = []parameter{SideParam, OpponentParam, MovesParam}
)

func inPlay(l *Link) bool { return onBoard(l) && l.Mode == Play }

func parseMoves(l *Link, text string) (explain.Path, error) {
	moves, err := explain.ParsePath(text)
	if err == nil {
		_, err = moves.Rewind(l.Game(), l.Board)
	}
	return moves, err
}
