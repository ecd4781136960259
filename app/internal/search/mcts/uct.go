// Package mcts is Monte Carlo tree search as it is taught: UCT, with random rollouts.
//
// A seed gives the same rounds on every processor. So each product is rounded by a conversion before it is added,
// which forbids a fused multiply-add, and logarithms are worked out here and not by package math.
package mcts

import (
	"context"
	"math"
	"math/rand/v2"

	"tictac/app/internal/dice"
	"tictac/app/internal/position"
	"tictac/engine"
)

// Name is the algorithm's name in links.
const Name = "mcts"

// MaxRounds is the most rounds of one search.
const MaxRounds = 100_000

// Tally is what the rounds through a node have brought the player who moved into it.
type Tally struct {
	Visits int
	// Halves counts 2 for a win and 1 for a draw.
	Halves int
}

// Mean is the average result, from 0 to 1.
func (t Tally) Mean() float64 { return float64(t.Halves) / float64(2*t.Visits) }

func (t *Tally) add(winner, mover engine.Mark) {
	t.Visits++
	switch winner {
	case mover:
		t.Halves += 2
	case engine.Empty:
		t.Halves++
	}
}

// A bound is the two terms of a tally's upper confidence bound, which change only when the tally does.
type bound struct{ mean, spread float64 }

func (t Tally) bound() bound { return bound{t.Mean(), 1 / math.Sqrt(float64(t.Visits))} }

// priority is mean + c × √(ln N / n), given the parent's [curiosity].
func (b bound) priority(curiosity float64) float64 { return b.mean + float64(curiosity*b.spread) }

// curiosity is the part of a priority that all the moves of a node with so many visits share.
func curiosity(c float64, visits int) float64 { return c * math.Sqrt(ln(visits)) }

// ln is the natural logarithm, by the series of 2·artanh.
func ln(n int) float64 {
	fraction, exponent := math.Frexp(float64(n))
	x := float64(2 * fraction)
	z := (x - 1) / (x + 1)
	sum := 0.0
	for odd := 35.0; odd > 0; odd -= 2 {
		sum = float64(sum*z*z) + 1/odd
	}
	return float64(2*z*sum) + float64(float64(exponent-1)*math.Ln2)
}

// Move is a move from the root, with its tally.
type Move struct {
	Cell engine.Cell
	Tally
}

// favourite is the move to play: the most visited, then the one with the best mean, then the first.
func favourite(moves []Move) (best Move) {
	for _, move := range moves {
		if move.Visits > best.Visits || move.Visits == best.Visits && move.Halves > best.Halves {
			best = move
		}
	}
	return best
}

// A node links to others by their index in the tree. The root, at 0, is nobody's child.
type node struct {
	Move
	bound          bound
	tried          engine.Cells
	child, sibling int32
}

type tree struct {
	root  engine.Position
	c     float64
	seed  uint64
	nodes []node
	// curiosities has one for each number up to the root's visits.
	curiosities []float64
	// path is the nodes of the last round, below the root.
	path []int32
}

// roundsPerCheck is how often a search looks whether it has been stopped.
const roundsPerCheck = 256

// grow runs rounds from an unfinished position, and tells each one's winner to after.
func grow(ctx context.Context, t *tree, rounds int, after func(winner engine.Mark)) error {
	t.nodes, t.curiosities = make([]node, 1, rounds+1), make([]float64, 1, rounds+1)
	for round := 1; round <= rounds; round++ {
		if round%roundsPerCheck == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		end := rollOut(t.descend(roundDice(t.seed, round, expanding)), roundDice(t.seed, round, rolling), nil)
		t.backUp(winnerOf(end))
		t.curiosities = append(t.curiosities, curiosity(t.c, round))
		after(winnerOf(end))
	}
	return nil
}

// Each round has dice of its own, so that its rollout can be played again and need not be stored.
const expanding, rolling = 0, 1

func roundDice(seed uint64, round, use int) *rand.PCG { return rand.NewPCG(seed, uint64(2*round+use)) }

// descend selects moves until it can expand a node or the game is over, and returns the position there.
func (t *tree) descend(source *rand.PCG) engine.Position {
	t.path = t.path[:0]
	p, at, added := t.root, int32(0), false
	for p.Moves() != 0 && !added {
		untried := p.Moves() &^ t.nodes[at].tried
		if added = untried != 0; added {
			at = t.expand(at, dice.AnyOf(untried, source))
		} else {
			at = t.selectChild(at)
		}
		t.path = append(t.path, at)
		p = position.After(p, t.nodes[at].Cell)
	}
	return p
}

// selectChild breaks ties in reading order.
func (t *tree) selectChild(parent int32) (best int32) {
	highest, curiosity := -1.0, t.curiosities[t.nodes[parent].Visits]
	for i := t.nodes[parent].child; i != 0; i = t.nodes[i].sibling {
		priority := t.nodes[i].bound.priority(curiosity)
		if priority > highest || priority == highest && t.nodes[i].Cell < t.nodes[best].Cell {
			best, highest = i, priority
		}
	}
	return best
}

func (t *tree) expand(parent int32, cell engine.Cell) int32 {
	added := int32(len(t.nodes))
	t.nodes = append(t.nodes, node{Move: Move{Cell: cell}, sibling: t.nodes[parent].child})
	t.nodes[parent].child = added
	t.nodes[parent].tried |= engine.CellsOf(cell)
	return added
}

// rollOut plays at random to the end. It appends the moves to played, unless that is nil.
func rollOut(p engine.Position, source *rand.PCG, played *[]engine.Cell) engine.Position {
	for p.Moves() != 0 {
		cell := dice.AnyOf(p.Moves(), source)
		if p = position.After(p, cell); played != nil {
			*played = append(*played, cell)
		}
	}
	return p
}

func winnerOf(end engine.Position) engine.Mark {
	result, _ := end.Outcome()
	return end.Game().Rules().Winner(result)
}

func (t *tree) backUp(winner engine.Mark) {
	t.nodes[0].Visits++
	mover := t.root.Turn()
	for _, i := range t.path {
		n := &t.nodes[i]
		n.add(winner, mover)
		n.bound = n.Tally.bound()
		mover = mover.Other()
	}
}

// moves has the root's moves, by cell.
func (t *tree) moves() []Move {
	moves := make([]Move, t.root.Game().Rules().Size())
	for cell := range moves {
		moves[cell].Cell = engine.Cell(cell)
	}
	for i := t.nodes[0].child; i != 0; i = t.nodes[i].sibling {
		moves[t.nodes[i].Cell] = t.nodes[i].Move
	}
	return moves
}

// Choose returns the move that some rounds, at least one, favour in an unfinished position.
func Choose(ctx context.Context, p engine.Position, rounds int, c float64, seed uint64) (engine.Cell, error) {
	t := &tree{root: p, c: c, seed: seed}
	err := grow(ctx, t, rounds, func(engine.Mark) {})
	return favourite(t.moves()).Cell, err
}
