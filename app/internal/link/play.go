package link

import (
	"errors"
	"slices"

	"tictac/app/internal/learn"
	"tictac/app/internal/position"
	"tictac/engine"
)

// PlayPart is a game's part of a link.
type PlayPart struct {
	// Side is the person's mark. Empty means whoever is to move at the start.
	Side     engine.Mark
	Opponent Opponent
	// Moves are those of the game so far; they end on the board.
	Moves position.Path
	// Guessed are those of the computer's moves that it had no proof for, or for MENACE no bead.
	Guessed engine.Cells
}

// Opponent is who answers in play.
type Opponent uint8

// The opponents.
const (
	Perfect Opponent = iota
	Fallible
	Person
	MonteCarlo
	Menace
	TD
)

// Opponents are in the order of their menu.
var Opponents = Choices[Opponent]{
	{Perfect, "perfect", "Computer, perfect"},
	{Fallible, "fallible", "Computer, makes mistakes"},
	{MonteCarlo, "mcts", "Monte Carlo search"},
	{Menace, "menace", "MENACE (learns with beads)"},
	{TD, "td", "Temporal-difference learner"},
	{Person, "person", "Another person"},
}

// Learns reports whether the opponent is one of the learners.
func (o Opponent) Learns() bool { return o == Menace || o == TD }

// Knows reports whether the opponent can play by some rules.
func (o Opponent) Knows(rules engine.Rules) bool { return !o.Learns() || learn.Knows(rules) }

// ableOpponents are the opponents that can play by a link's rules.
type ableOpponents struct{ Choices[Opponent] }

func (a ableOpponents) parse(l *Link, text string) (Opponent, error) {
	opponent, err := a.Choices.parse(l, text)
	if !opponent.Knows(l.Rules) {
		err = errors.New("the learners play only 3×3, where three in a row wins")
	}
	return opponent, err
}

// A game's parameters.
var (
	SideParam = &Param[engine.Mark]{
		Name: "side", On: inPlay, Values: Marks,
		Field: func(l *Link) *engine.Mark { return &l.Side },
	}
	OpponentParam = &Param[Opponent]{
		Name: "opponent", On: inPlay, Values: ableOpponents{Opponents},
		Stale: func(_, after *Link) bool { return !after.Opponent.Knows(after.Rules) },
		Field: func(l *Link) *Opponent { return &l.Opponent },
	}
	MovesParam = &Param[position.Path]{
		Name: "moves", On: inPlay, Values: checkedText[position.Path](parseMoves), Stale: positionChanged,
		Field: func(l *Link) *position.Path { return &l.Moves },
	}
	guessedParam = &Param[engine.Cells]{
		Name: "guessed", On: inPlay, Values: someMoves{},
		Stale: func(before, after *Link) bool { return before.Moves != after.Moves },
		Field: func(l *Link) *engine.Cells { return &l.Guessed },
	}

	playParameters = []parameter{SideParam, OpponentParam, MovesParam, guessedParam}
)

func inPlay(l *Link) bool { return onBoard(l) && l.Mode == Play }

func parseMoves(l *Link, text string) (position.Path, error) {
	moves, err := position.ParsePath(text)
	if err == nil {
		_, err = moves.Rewind(l.Game(), l.Board)
	}
	return moves, err
}

// WithGame changes the board and the moves that end on it. A guess among those moves stays a guess.
func (l Link) WithGame(board engine.Board, moves position.Path) Link {
	guessed := l.Guessed & engine.CellsOf(moves.Cells()...)
	return l.WithBoard(board).With(MovesParam.To(moves), guessedParam.To(guessed))
}

// someMoves are cells that the game has played, written like its moves.
type someMoves struct{}

func (someMoves) format(cells engine.Cells) string {
	return string(position.PathOf(slices.Collect(cells.All())))
}

func (someMoves) parse(l *Link, text string) (engine.Cells, error) {
	path, err := position.ParsePath(text)
	cells := engine.CellsOf(path.Cells()...)
	if cells&^engine.CellsOf(l.Moves.Cells()...) != 0 {
		return 0, errors.New("it must name cells that are among the game's moves")
	}
	return cells, err
}
