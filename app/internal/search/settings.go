// Package search runs the game searches that are taught, minimax and alpha-beta,
// and records them so that any step can be shown at once. They are for watching:
// the engine's own solver is what judges boards.
package search

import (
	"strconv"

	"tictac/engine"
)

// Algorithm is a way to search, by its name in links. Package algorithms lists them all.
type Algorithm string

// The algorithms of this package.
const (
	AlphaBeta Algorithm = "alphabeta"
	Minimax   Algorithm = "minimax"
)

// Settings choose a search. The zero value is plain alpha-beta to the end, in reading order.
type Settings struct {
	Algorithm Algorithm
	// Memo remembers positions. Merge tries one of each group of symmetric moves,
	// and makes Memo know a position's images too.
	Memo, Merge bool
	Order       Order
	// Depth is the number of plies to look ahead, or 0 to search to the end.
	Depth int
	// Evaluation scores the unfinished boards at that depth.
	Evaluation Evaluation
	// Rounds, the exploration constant C and Seed are for Monte Carlo tree search.
	Rounds int
	C      float64
	Seed   string
}

func (s Settings) prunes() bool { return s.Algorithm != Minimax }

// Score is a value for the first player, who is MAX.
type Score int64

// Infinity is beyond every evaluation.
const Infinity Score = 1 << 62

// String writes a score with its sign, as in "+1" and "−∞".
func (s Score) String() string {
	if s > 0 {
		return "+" + s.Plain()
	}
	return s.Plain()
}

// Plain writes a score as arithmetic does, without a plus sign.
func (s Score) Plain() string {
	switch {
	case s < 0:
		return "−" + (-s).Plain()
	case s == Infinity:
		return "∞"
	}
	return strconv.FormatInt(int64(s), 10)
}

// ASCII writes a score for programs: a number, "inf" or "-inf".
func (s Score) ASCII() string {
	switch s {
	case Infinity:
		return "inf"
	case -Infinity:
		return "-inf"
	}
	return strconv.FormatInt(int64(s), 10)
}

// win is what a game that MAX has won is worth. Under a depth limit it must outweigh any evaluation.
func (s Settings) win() Score {
	if s.Depth > 0 {
		return Infinity
	}
	return 1
}

func (s Settings) scoreOf(outcome engine.Verdict) Score {
	switch outcome {
	case engine.First:
		return s.win()
	case engine.Second:
		return -s.win()
	}
	return 0
}

// Relation says how a true value stands to a score.
type Relation uint8

// A search that cuts moves off may learn only a bound.
const (
	Exactly Relation = iota
	AtMost
	AtLeast
)

// Bound is what a search knows of a value.
type Bound struct {
	Relation Relation
	Score    Score
}

func (b Bound) String() string { return b.spelled(Score.String) }

func (b Bound) spelled(spell func(Score) string) string {
	return [...]string{"", "≤ ", "≥ "}[b.Relation] + spell(b.Score)
}

// Window is the range of values that can still matter: MAX is sure of Alpha, and MIN of Beta.
type Window struct{ Alpha, Beta Score }

var fullWindow = Window{-Infinity, Infinity}

// narrowed returns the window once the player to move has found a move worth score.
func (w Window) narrowed(maximises bool, score Score) Window {
	if maximises {
		return Window{max(w.Alpha, score), w.Beta}
	}
	return Window{w.Alpha, min(w.Beta, score)}
}

func (w Window) closed() bool { return w.Alpha >= w.Beta }

func maximises(p engine.Position) bool { return p.Turn() == p.Game().Rules().First }

// prefers reports whether the player to move would rather have one score than another.
func prefers(maximises bool, one, other Score) bool {
	if maximises {
		return one > other
	}
	return one < other
}
