// Package learn has two machines that learn 3×3 tic-tac-toe by playing it, MENACE and a temporal-difference
// learner, and measures them exactly, over the graph of the game.
//
// A seed gives the same games on every processor. So each product is rounded by a conversion before it is added,
// which forbids a fused multiply-add.
package learn

import (
	"context"
	"slices"
	"sync"

	"tictac/app/internal/explain"
	"tictac/app/internal/position"
	"tictac/engine"
)

const cells = 9

// Knows reports whether the learners can play by some rules.
func Knows(rules engine.Rules) bool { return rules == engine.Standard(3, 3, rules.First) }

// A node is a position. Its images share its class, and with it all that is learnt.
type node struct {
	engine.Position
	class   int
	verdict engine.Verdict
	// moves are in reading order.
	moves []move
}

type move struct {
	cell engine.Cell
	to   *node
	// twin is set if an earlier move gives an image of the same board.
	twin bool
	// kind numbers the really different moves of the whole game, from 1.
	kind int
}

// prospect is what best play from here brings a player.
func (n *node) prospect(mark engine.Mark) explain.Prospect {
	return explain.ProspectOf(n.Game().Rules(), mark, n.verdict)
}

// hasChoice reports whether a player is to move, with more than one free cell.
func (n *node) hasChoice(mark engine.Mark) bool { return n.Turn() == mark && len(n.moves) > 1 }

type graph struct {
	root  *node
	nodes map[engine.Board]*node
	// classes holds the canonical board of each class. A move always leads to a later class.
	classes []*node
	kinds   int
}

// graphs has the game for each first player.
var graphs = [...]func() *graph{
	engine.O: sync.OnceValue(func() *graph { return newGraph(engine.O) }),
	engine.X: sync.OnceValue(func() *graph { return newGraph(engine.X) }),
}

func newGraph(first engine.Mark) *graph {
	game := must(engine.NewGame(engine.Standard(3, 3, first)))
	g := &graph{root: &node{Position: game.Start()}, nodes: map[engine.Board]*node{}}
	g.nodes[engine.Board{}] = g.root
	all := []*node{g.root}
	for i := 0; i < len(all); i++ {
		n := all[i]
		n.moves = make([]move, 0, n.Moves().Len())
		for cell := range n.Moves().All() {
			next := position.After(n.Position, cell)
			if g.nodes[next.Board()] == nil {
				all = append(all, &node{Position: next})
				g.nodes[next.Board()] = all[len(all)-1]
			}
			n.moves = append(n.moves, move{cell: cell, to: g.nodes[next.Board()]})
		}
	}
	g.classify(all, engine.NewSolver(game))
	g.matchMoves(all)
	return g
}

func (g *graph) classify(all []*node, solver *engine.Solver) {
	for _, n := range all {
		board, _ := n.Game().Canonical(n.Board())
		canonical := g.nodes[board]
		if canonical.verdict == 0 {
			canonical.class = len(g.classes)
			canonical.verdict = must(solver.Solve(context.Background(), canonical.Position)).Verdict
			g.classes = append(g.classes, canonical)
		}
		n.class, n.verdict = canonical.class, canonical.verdict
	}
}

// matchMoves gives one kind to all the moves from one class to another.
func (g *graph) matchMoves(all []*node) {
	for _, n := range all {
		canonical := g.classes[n.class]
		for i := range n.moves {
			m := &n.moves[i]
			alike := func(other move) bool { return other.to.class == m.to.class }
			model := &canonical.moves[slices.IndexFunc(canonical.moves, alike)]
			if model.kind == 0 {
				g.kinds++
				model.kind = g.kinds
			}
			m.kind, m.twin = model.kind, slices.ContainsFunc(n.moves[:i], alike)
		}
	}
}

// must is for calls that cannot fail on the standard game.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
