// Package normal answers questions about normal play, in which completing a line
// wins, by depth-first proof-number search.
package normal

import (
	"math/bits"

	"tictac/engine/internal/geometry"
	"tictac/engine/internal/prove"
	"tictac/engine/internal/prove/pairing"
)

// Search is a [prove.Prover]. It always works on the line of play that looks
// cheapest to settle, and backs out when another looks cheaper.
type Search struct {
	grid      *geometry.Grid
	meter     *prove.Meter
	team      *team
	trail     trail
	frontiers frontierCache
	// nodes[d] is the node at depth d of the current line of play.
	nodes []node

	threats threatSearch
	pairing pairing.Pairing
	// timely is a buffer for findPairing.
	timely []cells
}

// New returns a search whose tables take at most so many bytes.
func New(grid *geometry.Grid, bytes int, meter *prove.Meter) *Search {
	frontiers := newFrontierCache(bytes / 4)
	t := &team{table: prove.NewTable[entry](bytes - frontiers.bytes())}
	return t.join(grid, frontiers, meter)
}

func (t *team) join(grid *geometry.Grid, frontiers frontierCache, meter *prove.Meter) *Search {
	s := &Search{
		grid:      grid,
		meter:     meter,
		team:      t,
		frontiers: frontiers,
		nodes:     make([]node, grid.Size()+1),
		threats:   newThreatSearch(grid),
	}
	t.members = append(t.members, s)
	return s
}

// Ask works on a question until it is answered or the meter is spent.
func (s *Search) Ask(q prove.Question) prove.Answer {
	root := &s.nodes[0]
	root.set(s.grid, q)
	switch known := s.search(0, proofNumbers{infinity, infinity}); {
	case !known.settled():
		return prove.Answer{Result: prove.Open}
	case !root.isWin(known):
		return prove.Answer{Result: prove.Fails, Zone: known.cells}
	case q.Attacking:
		return prove.Answer{Result: prove.Wins, Plies: 2*known.length - 1}
	default:
		return prove.Answer{Result: prove.Wins, Plies: 2 * known.length}
	}
}

// search works on the node at depth until its numbers reach the thresholds.
func (s *Search) search(depth int, thresholds proofNumbers) status {
	start := s.meter.Visited
	s.meter.Visit()
	n := &s.nodes[depth]
	if known, settled := n.decided(); settled {
		return known
	}
	if threat := n.waiter.wins; threat != 0 {
		s.nodes[depth+1].follow(n, threat)
		return n.afterBlock(s.search(depth+1, proofNumbers{thresholds.disproof, thresholds.proof}))
	}
	k := s.keyOf(n)
	known, seen := s.recall(n, k)
	if seen && known.reach(thresholds) {
		return known
	}
	if seen {
		s.resume(depth, k, known)
	} else if known = s.assess(n); !known.settled() {
		s.expand(n, known)
	}
	if !known.settled() {
		s.trail[depth].Store(k.hash())
		known = s.deepen(depth, thresholds)
		s.trail[depth].Store(0)
	}
	if !known.settled() {
		s.frontiers.save(k, &n.frontier)
	}
	s.remember(n, k, known, uint8(bits.Len64(s.meter.Visited-start)))
	return known
}

// resume takes up a node's children where the last visit left them.
func (s *Search) resume(depth int, k key, known status) {
	n := &s.nodes[depth]
	if s.frontiers.load(k, &n.frontier) {
		return
	}
	s.findPairing(n)
	s.expand(n, known)
	for i := range n.frontier.children {
		c := &n.frontier.children[i]
		if c.move()&n.frontier.open == 0 {
			continue
		}
		s.nodes[depth+1].follow(n, c.move())
		if known, found := s.peek(depth + 1); found && n.learn(c, known) {
			return // deepen will come to this child first
		}
	}
}

// peek returns what is known of the node at depth without any search.
func (s *Search) peek(depth int) (known status, found bool) {
	n := &s.nodes[depth]
	if known, settled := n.decided(); settled {
		return known, true
	}
	if n.waiter.wins == 0 {
		return s.recall(n, s.keyOf(n))
	}
	s.nodes[depth+1].follow(n, n.waiter.wins)
	if known, found = s.peek(depth + 1); !found {
		return status{}, false
	}
	return n.afterBlock(known), true
}

// deepen searches the children of a node that is not settled.
func (s *Search) deepen(depth int, thresholds proofNumbers) status {
	n, next := &s.nodes[depth], &s.nodes[depth+1]
	for {
		best, runnerUp, now := n.frontier.tally()
		switch {
		case best == nil:
			return n.fail()
		case now.proof != 0 && (now.reach(thresholds) || s.meter.Spent() || s.team.done.Load()):
			return status{proofNumbers: now, cells: n.worthTrying(), length: n.frontier.length}
		}
		next.follow(n, best.move())
		// Cores part ways where the attacker moves, since a defence must answer every such move.
		if n.attacking && best.handicap < cededHandicap && s.isTaken(depth+1) {
			best.handicap = cededHandicap
			continue
		}
		known := s.search(depth+1, proofNumbers{
			proof:    min(thresholds.disproof-now.disproof+best.proof, infinity),
			disproof: min(thresholds.proof, n.threshold(best, runnerUp)),
		})
		if n.learn(best, known) {
			return n.succeed(best.move(), known)
		}
	}
}
