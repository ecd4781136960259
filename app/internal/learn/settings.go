package learn

// MaxGames is the most games of training.
const MaxGames = 1_000_000

// Learner is a way to learn.
type Learner uint8

// The learners.
const (
	Menace Learner = iota
	TD
)

// Opponent is whom a learner plays.
type Opponent uint8

// A Random player takes any free cell with equal chance, and a Perfect one any that keeps the verdict.
const (
	Random Opponent = iota
	Perfect
)

func (o Opponent) String() string { return [...]string{"a random player", "a perfect player"}[o] }

// Settings name a course of training. They are comparable, and survive JSON.
type Settings struct {
	Learner Learner
	Against Opponent
	Games   int
	Seed    string
	// Second makes the learner the second player.
	Second bool

	// Beads is how many MENACE starts with for each of its first moves. Later moves have ¾, ½ and ¼ of that.
	Beads int
	// OnWin and OnDraw are the beads that it adds for each move of a game, and OnLoss those that it takes away.
	OnWin, OnDraw, OnLoss int

	// Alpha is the step size of temporal differences, Epsilon the chance of exploring, and DrawValue a draw's worth.
	Alpha, Epsilon, DrawValue float64
}

// Usual has Michie's beads, and for temporal differences a draw halfway between a loss and a win.
var Usual = Settings{Seed: "1", Beads: 4, OnWin: 3, OnDraw: 1, OnLoss: 1, Alpha: 0.1, Epsilon: 0.1, DrawValue: 0.5}
