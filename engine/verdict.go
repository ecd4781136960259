package engine

// Verdict says who wins a board under perfect play. First and Second name
// players by their order, whichever marks they use.
type Verdict uint8

// The four verdicts. The zero value is none of them, so the result that comes
// with an error cannot be mistaken for an answer.
const (
	Invalid Verdict = iota + 1 // no legal game reaches the board
	First                      // the player who started wins or has won
	Second                     // the other player wins or has won
	Draw                       // neither can force a win
)

// String returns "INVALID", "FIRST", "SECOND" or "DRAW", and "" for the zero value.
func (v Verdict) String() string {
	switch v {
	case Invalid:
		return "INVALID"
	case First:
		return "FIRST"
	case Second:
		return "SECOND"
	case Draw:
		return "DRAW"
	}
	return ""
}

// NoPlies is the Plies of a value that has none.
const NoPlies = -1

// Value is a verdict and how soon it comes about.
type Value struct {
	Verdict Verdict
	// Plies is the number of moves, by both players, until the game is won when
	// the winner hurries and the loser delays; 0 once it is won. It is NoPlies
	// without a winner, and may be on a board of more than MaxExhaustiveCells,
	// where a win can be proved without finding the shortest.
	Plies int
}

// Winner returns the mark of the player that a verdict names, or Empty if it
// names none.
func (r Rules) Winner(v Verdict) Mark {
	switch v {
	case First:
		return r.First
	case Second:
		return r.First.Other()
	}
	return Empty
}

// winFor returns the verdict that names the player of mark.
func (r Rules) winFor(mark Mark) Verdict {
	if mark == r.First {
		return First
	}
	return Second
}
