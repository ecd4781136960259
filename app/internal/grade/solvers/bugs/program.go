package bugs

// A program is a solver's judgement of legal boards. The zero value is right.
type program struct {
	// missed has the lines that are never tested, for the first and second player.
	missed [2]lineSet
	// A full board is a draw before any line is tested: if given, or if reached by search.
	fullGiven, fullReached bool
	noSearch               bool
	// horizon is how many plies the search looks ahead; 0 is to the end.
	horizon int
	guess   guess
	turn    turnRule
	// plans are how it searches when the first and the second player is to move.
	plans   [2]plan
	pruning *pruning
}

// guess is how a board at the horizon is scored.
type guess uint8

const (
	guessDraw guess = iota
	guessOpenLines
	guessWeightedLines
)

// turnRule is whom a program takes to be on the move.
type turnRule uint8

const (
	rightTurn turnRule = iota
	otherTurn
	alwaysFirst
	alwaysSecond
)

func (t turnRule) mover(right int) int { return [...]int{right, 1 - right, 0, 1}[t] }

// A plan says who chooses what. Scores are those of the hero, the player who
// moves at the root. The zero value is minimax.
type plan struct {
	rootMinimises, heroMinimises, foeMaximises bool
	// heroAgain has the hero move twice at the start.
	heroAgain bool
	// anyLine, unless 0, is the sign of the score of a line, whoever made it.
	anyLine int
}

// rightBelowRoot reports whether the program values each move as the engine
// does, up to its horizon.
func (p *program) rightBelowRoot(hero int) bool {
	plan := p.plans[hero]
	plan.rootMinimises = false
	return plan == rightPlan && p.missed == [2]lineSet{} && !p.fullReached && p.guess == guessDraw &&
		p.turn == rightTurn && p.pruning == nil
}

var rightPlan plan
