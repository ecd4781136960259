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

// unvisited has a move for each cell.
func unvisited(rules engine.Rules) []Move {
	moves := make([]Move, rules.Size())
	for cell := range moves {
		moves[cell].Cell = engine.Cell(cell)
	}
	return moves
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

// A node links to others by their index in the tree, so the collector has no pointers to follow.
// The root, at 0, is nobody's child.
type node struct {
	bound          bound
	child, sibling int32
	Move
	untried engine.Cells
	// winner is that of the node's first rollout, and so of every one if the game is over there.
	winner engine.Mark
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
	t.nodes[0].untried = t.root.Moves()
	for round := 1; round <= rounds; round++ {
		if round%roundsPerCheck == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		leaf := t.descend()
		if t.nodes[leaf].untried != 0 {
			leaf = t.expand(leaf, round)
		}
		t.backUp(t.nodes[leaf].winner)
		t.curiosities = append(t.curiosities, curiosity(t.c, round))
		after(t.nodes[leaf].winner)
	}
	return nil
}

// Each round has dice of its own, so that its rollout can be played again and need not be stored.
const expanding, rolling = 0, 1

func roundDice(seed uint64, round, use int) *rand.PCG { return rand.NewPCG(seed, uint64(2*round+use)) }

// descend selects moves until a node has an untried one or the game is over, and returns that node.
func (t *tree) descend() (at int32) {
	t.path = t.path[:0]
	for t.nodes[at].untried == 0 && t.nodes[at].child != 0 {
		at = t.selectChild(&t.nodes[at])
		t.path = append(t.path, at)
	}
	return at
}

// selectChild breaks ties in reading order.
func (t *tree) selectChild(parent *node) (best int32) {
	nodes, highest, curiosity := t.nodes, -1.0, t.curiosities[parent.Visits]
	for i := parent.child; i != 0; i = nodes[i].sibling {
		priority := nodes[i].bound.priority(curiosity)
		if priority > highest || priority == highest && nodes[i].Cell < nodes[best].Cell {
			best, highest = i, priority
		}
	}
	return best
}

// expand adds an untried move at the end of the path, and rolls the game out from it.
func (t *tree) expand(parent int32, round int) (added int32) {
	above, added := &t.nodes[parent], int32(len(t.nodes))
	cell, p := dice.AnyOf(above.untried, roundDice(t.seed, round, expanding)), t.root
	for _, i := range t.path {
		p = position.After(p, t.nodes[i].Cell)
	}
	p = position.After(p, cell)
	winner := winnerOf(rollOut(p, roundDice(t.seed, round, rolling), nil))
	fresh := node{Move: Move{Cell: cell}, sibling: above.child, untried: p.Moves(), winner: winner}
	above.child, above.untried = added, above.untried&^engine.CellsOf(cell)
	t.nodes, t.path = append(t.nodes, fresh), append(t.path, added)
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
	moves := unvisited(t.root.Game().Rules())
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
