// Package misere answers questions about misère play, in which completing a line
// loses, by alpha-beta search. The cut-offs of normal play all assume that a mark
// helps its owner, so it has others of its own.
package misere

import (
	"math"
	"math/bits"

	"tictac/engine/internal/geometry"
	"tictac/engine/internal/prove"
)

// value is the result of a node for the player to move.
type value int8

const (
	loss value = iota - 1
	draw
	win
)

// Search is a [prove.Prover]. Its table holds limits on values, so the work on
// whether one player wins also serves the question about the other.
type Search struct {
	grid  *geometry.Grid
	meter *prove.Meter
	table prove.Table[entry]
	// nodes[d] is the node at depth d of the current line of play.
	nodes []node
}

// New returns a search whose table takes at most so many bytes.
func New(grid *geometry.Grid, bytes int, meter *prove.Meter) *Search {
	return &Search{grid: grid, meter: meter, table: prove.NewTable[entry](bytes), nodes: make([]node, grid.Size()+1)}
}

// Ask works on a question until it is answered or the meter is spent.
func (s *Search) Ask(q prove.Question) prove.Answer {
	if q.Attacking && s.mirrored(q) {
		return prove.Answer{Result: prove.Fails}
	}
	root := s.setRoot(q)
	goal := draw
	if q.Attacking {
		goal = win
	}
	switch bound, settled := s.search(0, goal); {
	case !settled:
		return prove.Answer{Result: prove.Open}
	case (bound >= goal) != q.Attacking:
		return prove.Answer{Result: prove.Fails}
	}
	// The defender makes the last move.
	plies := root.plies
	if moverEnds := plies%2 == 1; moverEnds == q.Attacking {
		plies--
	}
	return prove.Answer{Result: prove.Wins, Plies: plies}
}

// mirrored reports whether the waiter can answer each move with its image under a
// half turn. That never loses: any line that it completes is the image of one
// that the mover has just completed. A middle cell would have no answer.
func (s *Search) mirrored(q prove.Question) bool {
	return s.grid.Size()%2 == 0 && s.grid.Image(q.Mover, geometry.Rotate180) == q.Waiter
}

// Merits rates the mover's moves without a search.
func (s *Search) Merits(q prove.Question) (merits [geometry.MaxCells]int32) {
	root := s.setRoot(q)
	var v survey
	v.take(root)
	for cell := range merits {
		merits[cell] = math.MinInt32
		if root.mover.safe>>cell&1 != 0 {
			merits[cell] = v.merit(cell)
		}
	}
	return merits
}

func (s *Search) setRoot(q prove.Question) *node {
	root := &s.nodes[0]
	root.mover.set(s.grid, q.Mover, q.Waiter)
	root.waiter.set(s.grid, q.Waiter, q.Mover)
	root.plies = min(q.Plies, (s.grid.All &^ (q.Mover | q.Waiter)).Len())
	return root
}

// search finds out whether the value of the node at depth reaches goal. If so it
// returns a lower bound that does, and otherwise an upper bound that does not.
func (s *Search) search(depth int, goal value) (bound value, settled bool) {
	start := s.meter.Visited
	s.meter.Visit()
	n := &s.nodes[depth]
	if bound, settled := n.count(goal); settled {
		return bound, true
	}
	known := s.blankEntry(n)
	if e := s.find(&known); e != nil {
		known = *e
	}
	switch {
	case known.low >= goal:
		return known.low, true
	case known.high < goal:
		return known.high, true
	}
	bound, settled = s.tryMoves(depth, goal)
	if !settled {
		return 0, false
	}
	if bound >= goal {
		known.low = bound
	} else {
		known.high = bound
	}
	known.effort = max(known.effort, uint8(bits.Len64(s.meter.Visited-start)))
	if e := s.find(&known); e != nil {
		*e = known
	} else {
		s.table.Add(known)
	}
	return bound, true
}

// count settles a node if counting the safe moves can.
func (n *node) count(goal value) (bound value, settled bool) {
	switch {
	case n.plies == 0:
		return draw, true
	case n.mover.safe == 0:
		return loss, true
	}
	if ceiling := -n.waiter.floor(&n.mover, 0, n.plies, win-goal); ceiling < goal {
		return ceiling, true
	}
	floor := n.mover.floor(&n.waiter, 1, n.plies, goal)
	return floor, floor >= goal
}

func (s *Search) tryMoves(depth int, goal value) (best value, settled bool) {
	var buffer [geometry.MaxCells]rankedMove
	n, next := &s.nodes[depth], &s.nodes[depth+1]
	moves := n.appendMoves(buffer[:0])
	for best = loss; best < goal && len(moves) > 0; {
		if s.meter.Spent() {
			return 0, false
		}
		var move rankedMove
		move, moves = takeBest(moves)
		next.follow(n, move.cells())
		// To deny the mover a win takes a draw, and to deny a draw takes a win.
		reply, settled := s.search(depth+1, win-goal)
		if !settled {
			return 0, false
		}
		best = max(best, -reply)
	}
	return best, true
}
