package quiz

import (
	"context"
	"math/rand/v2"

	"tictac/app/internal/dice"
	"tictac/app/internal/position"
	"tictac/engine"
)

// SetSize is the number of questions in a set of exercises.
const SetSize = 12

// Set names a set of exercises. A seed's sets count from 0.
type Set struct {
	Topic  Topic
	Rules  engine.Rules
	Seed   string
	Number int
}

// Question returns the number, counted from 1 through all the seed's sets, of the
// question with an index in this one.
func (s Set) Question(index int) int { return s.Number*SetSize + index + 1 }

// Index returns the place in its set of the question with a number.
func Index(question int) int { return (question - 1) % SetSize }

// Questions draws the set's questions. The solver has the set's rules, on a board of
// at most [engine.MaxExhaustiveCells].
func (s Set) Questions(ctx context.Context, solver *engine.Solver) ([]Question, error) {
	return s.Topic.About().draw(&dealer{
		ctx: ctx, solver: solver, game: solver.Game(),
		source: rand.NewPCG(dice.Seed(s.Seed), uint64(s.Topic)<<32|uint64(s.Number)),
		used:   map[engine.Board]bool{},
	})
}

// attempts bounds the draws for one question, since some rules have no board that fits it.
const attempts = 2000

// A dealer is what a topic draws its questions with.
type dealer struct {
	ctx    context.Context
	solver *engine.Solver
	game   *engine.Game
	source *rand.PCG
	// used holds the canonical board of each question so far.
	used map[engine.Board]bool
}

func (d *dealer) below(n int) int { return dice.Below(n, d.source) }

func (d *dealer) canonical(board engine.Board) engine.Board {
	canonical, _ := d.game.Canonical(board)
	return canonical
}

func (d *dealer) isFresh(board engine.Board) bool { return !d.used[d.canonical(board)] }

func (d *dealer) use(board engine.Board) { d.used[d.canonical(board)] = true }

// play makes so many random moves, or as many as it can without ending the game.
func (d *dealer) play(moves int) engine.Position {
	p := d.game.Start()
	for untried := p.Moves(); untried != 0 && p.Board().Marks() < moves; {
		cell := dice.AnyOf(untried, d.source)
		untried &^= engine.CellsOf(cell)
		if next := position.After(p, cell); next.Moves() != 0 {
			p, untried = next, next.Moves()
		}
	}
	return p
}

func shuffle[T any](d *dealer, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := d.below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
