package link

import (
	"math"

	"tictac/app/internal/search/mcts"
)

// MonteCarloPart is the part of a link for Monte Carlo tree search, whether it is watched or played against.
type MonteCarloPart struct {
	Rounds int
	// C is the exploration constant.
	C float64
}

// The parameters of Monte Carlo tree search. It shares [SeedParam] too.
var (
	RoundsParam = &Param[int]{
		Name: "rounds", On: hasRounds, Values: counts{1, mcts.MaxRounds}, Default: watchedOrPlayed(100, 1000),
		Field: func(l *Link) *int { return &l.Rounds },
	}
	CParam = &Param[float64]{
		Name: "c", On: hasRounds, Values: realsUpTo(100), Default: always(math.Sqrt2),
		Field: func(l *Link) *float64 { return &l.C },
	}

	monteCarloParameters = []parameter{RoundsParam, CParam}
)

// TooFewRounds opens a search that chooses a wrong move, and a right one when it has more rounds.
const TooFewRounds = "?view=search&board=X../.../...&algorithm=mcts&walk=end&seed=2&first=X"

func hasRounds(l *Link) bool { return heeds("rounds")(l) || inPlay(l) && l.Opponent == MonteCarlo }

// hasSeed says where [SeedParam] means something.
func hasSeed(l *Link) bool { return inQuiz(l) || heeds("seed")(l) || trains(l) }

func always[T any](value T) func(*Link) T { return func(*Link) T { return value } }

// watchedOrPlayed is a default that starts small to be watched, and makes a worthier opponent.
func watchedOrPlayed(watched, played int) func(*Link) int {
	return func(l *Link) int {
		if inPlay(l) {
			return played
		}
		return watched
	}
}
