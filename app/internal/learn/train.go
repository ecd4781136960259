package learn

import (
	"context"
	"math/rand/v2"

	"tictac/app/internal/dice"
	"tictac/app/internal/explain"
	"tictac/engine"
)

// A machine is a learner, with all that it has learnt.
type machine interface {
	// odds are how it plays when it is not exploring.
	odds(*node) odds
	// explore now and then returns the odds of an exploring move, and otherwise none.
	explore(*node, *rand.PCG) odds
	// learn makes the changes that a game calls for. It tells each to changed, unless that is nil.
	learn(g *game, changed func(turn, string))
	// label is what it holds for a move, or "" if nothing.
	label(move) string
	// reason says how it came to a move, or to resign.
	reason(turn) string
}

// A turn is a move of either player. Its move is nil if the learner resigns.
type turn struct {
	from     *node
	move     *move
	explored bool
}

// A game is seen from the learner's side.
type game struct {
	turns  []turn
	result explain.Prospect
}

// A trainer plays a machine against its opponent.
type trainer struct {
	*graph
	machine
	side     engine.Mark
	opponent policy
	source   *rand.PCG
	last     game
}

func newTrainer(first engine.Mark, s Settings) *trainer {
	t := &trainer{graph: graphs[first](), side: first, opponent: opponents[s.Against]}
	t.source = rand.NewPCG(dice.Seed(s.Seed), 0)
	if s.Second {
		t.side = first.Other()
	}
	if s.Learner == Menace {
		t.machine = newMenace(t.graph, t.side, s)
	} else {
		t.machine = newTable(t.graph, t.side, s)
	}
	return t
}

// play plays a game and learns nothing from it. The game lasts until the next is played.
func (t *trainer) play() *game {
	g, n := &t.last, t.root
	g.turns = g.turns[:0]
	for len(n.moves) > 0 {
		next := t.turnAt(n)
		if g.turns = append(g.turns, next); next.move == nil {
			g.result = explain.Loss
			return g
		}
		n = next.move.to
	}
	g.result = n.prospect(t.side)
	return g
}

func (t *trainer) turnAt(n *node) turn {
	if n.Turn() != t.side {
		o := t.opponent(n)
		return turn{from: n, move: o.pick(n, t.source)}
	}
	if o := t.explore(n, t.source); o != (odds{}) {
		return turn{from: n, move: o.pick(n, t.source), explored: true}
	}
	o := t.odds(n)
	return turn{from: n, move: o.pick(n, t.source)}
}

// train plays and learns from some games, and calls after with the number done.
func (t *trainer) train(ctx context.Context, games int, after func(done int)) error {
	const gamesPerCheck = 1024
	for done := 1; done <= games; done++ {
		if done%gamesPerCheck == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		t.learn(t.play(), nil)
		after(done)
	}
	return nil
}

// Choose trains a learner for the side that is to move in an unfinished position, by rules that it [Knows], and
// returns its move. Where MENACE would resign, the move is a random one and resigned is set.
func Choose(ctx context.Context, p engine.Position, s Settings, source *rand.PCG) (
	cell engine.Cell, resigned bool, err error,
) {
	first := p.Game().Rules().First
	s.Second = p.Turn() != first
	t := newTrainer(first, s)
	if err := t.train(ctx, s.Games, func(int) {}); err != nil {
		return 0, false, err
	}
	n := t.nodes[p.Board()]
	o := t.odds(n)
	if m := o.pick(n, source); m != nil {
		return m.cell, false, nil
	}
	return dice.AnyOf(p.Moves(), source), true, nil
}
