// Package prove is what the proving searches share: the one question that they
// answer, the meter that stops them, and the table in which they remember. The
// searches themselves are in normal and misere.
package prove

import "tictac/engine/internal/geometry"

// Unlimited is the Plies of a question with no limit on the length of the win.
const Unlimited = 2 * geometry.MaxCells

// Question asks of an unfinished position whether one player, the attacker, can
// force a win within so many plies. The defender is content with anything else.
type Question struct {
	// Mover holds the marks of the player to move, and Waiter the other's.
	Mover, Waiter geometry.Cells
	// Attacking is whether the mover is the attacker.
	Attacking bool
	Plies     int
}

// Within returns the question with a limit on the length of the win.
func (q Question) Within(plies int) Question {
	q.Plies = plies
	return q
}

// Result says how a question stands.
type Result uint8

// Only Open is not a proof.
const (
	Open  Result = iota
	Wins         // the attacker can force the win
	Fails        // the defender can prevent it
)

// Answer is what a search has found out about a question.
type Answer struct {
	Result Result
	// Plies, for Wins, is a length within which the win is proved.
	Plies int
	// Zone, for Fails in normal play, holds the empty cells that the defence needs.
	Zone geometry.Cells
}

// Prover is a proving search. All that it has learnt is in its table, so it can
// stop anywhere and go on later.
type Prover interface {
	// Ask works on a question until it is answered or the meter is spent.
	Ask(Question) Answer
	// Merits rates each move of the question's mover, without a search. Greater is more promising.
	Merits(Question) [geometry.MaxCells]int32
}
