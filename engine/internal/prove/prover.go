// Package prove settles whether one player can force a win, on boards that are
// too large to sweep.
package prove

import (
	"math/bits"

	"tictac/engine/internal/geometry"
)

// Question asks of an unfinished position whether one player, the attacker, can
// force a win. The defender is content with a draw.
type Question struct {
	// Mover holds the marks of the player to move, and Waiter the other's.
	Mover, Waiter geometry.Cells
	// Attacking is whether the mover is the attacker.
	Attacking bool
}

// Result says how a question stands.
type Result uint8

// Only Open is not a proof.
const (
	Open  Result = iota
	Wins         // the attacker can force the win
	Fails        // the defender can prevent it
)

// Answer is what a search has found out about a question.
type Answer struct {
	Result Result
	// Zone, for Fails in normal play, holds the empty cells that the defence needs.
	Zone geometry.Cells
}

// Prover answers questions by depth-first proof-number search: it always works
// on the line of play that looks cheapest to settle, and backs out when another
// looks cheaper. All that it has learnt is in its table, so a search can stop
// anywhere and go on later.
type Prover struct {
	grid    *geometry.Grid
	misere  bool
	meter   *Meter
	table   table
	threats threatSearch
	// nodes[d] is the node at depth d of the current line of play.
	nodes []node
}

// New returns a prover whose table takes at most so many bytes.
func New(g *geometry.Grid, misere bool, bytes int, meter *Meter) *Prover {
	p := &Prover{grid: g, misere: misere, meter: meter, table: newTable(bytes / pageBytes), nodes: make([]node, g.Size()+1)}
	for _, line := range g.Lines {
		for rest := line; rest != 0; rest &= rest - 1 {
			p.threats.linesThrough[rest.First()] = append(p.threats.linesThrough[rest.First()], line)
		}
	}
	return p
}

// Ask works on a question until it is answered or the meter is spent.
func (p *Prover) Ask(q Question) Answer {
	p.nodes[0].set(p.grid, q)
	switch known := p.search(0, proofNumbers{infinity, infinity}); {
	case !known.settled():
		return Answer{Result: Open}
	case (known.proof == 0) == q.Attacking:
		return Answer{Result: Wins}
	default:
		return Answer{Result: Fails, Zone: known.cells}
	}
}

// Guess returns the most promising move, without a search.
func Guess(g *geometry.Grid, misere bool, q Question) geometry.Cells {
	var n node
	n.set(g, q)
	completing := n.mover.lacking(1, n.empty)
	choices := []cells{completing, n.waiter.lacking(1, n.empty), n.empty}
	if misere {
		choices = []cells{n.empty &^ completing, n.empty}
	}
	for choices[0] == 0 {
		choices = choices[1:]
	}
	n.expand(choices[0], misere)
	return n.children[0].move
}

// search works on the node at depth until its proof numbers reach the thresholds.
func (p *Prover) search(depth int, thresholds proofNumbers) status {
	start := p.meter.Visited
	p.meter.Visit()
	n := &p.nodes[depth]
	at := p.slotOf(n)
	o, known := p.recall(at)
	if !known {
		o = p.assess(n)
	} else if o.reach(thresholds) {
		return o
	}
	if !o.settled() {
		o = p.deepen(depth, o.cells, known, thresholds)
	}
	p.remember(at, o, uint8(bits.Len64(p.meter.Visited-start)))
	return o
}

// deepen searches the children of a node that is not settled.
func (p *Prover) deepen(depth int, moves cells, known bool, thresholds proofNumbers) status {
	n, next, misere := &p.nodes[depth], &p.nodes[depth+1], p.misere
	left := frontier{node: n, open: moves, zoned: n.attacking && !misere}
	n.expand(moves, misere)
	n.guessNumbers(misere)
	for i := 0; known && i < len(n.children); i++ {
		if c := &n.children[i]; c.move&left.open != 0 {
			next.follow(n, c.move)
			if o, found := p.recall(p.slotOf(next)); found && left.learn(c, o) {
				return won(o.cells | c.move)
			}
		}
	}
	for {
		best, runnerUp, now := left.tally()
		switch {
		case best == nil:
			return lost(left.finalZone())
		case now.reach(thresholds) || p.meter.Spent():
			return status{now, left.worthTrying(moves)}
		}
		// The child may get half as dear again as the runner-up before the search
		// turns to that one, or it would do little but switch between the two.
		next.follow(n, best.move)
		o := p.search(depth+1, proofNumbers{
			proof:    min(thresholds.disproof-now.disproof+best.proof, infinity),
			disproof: min(thresholds.proof, runnerUp+runnerUp/2+1),
		})
		if left.learn(best, o) {
			return won(o.cells | best.move)
		}
	}
}
