package engine

import (
	"context"
	"math/bits"
)

// proverSlice is how many nodes are visited between reports.
const proverSlice = 256

// prover settles whether an attacker can force a win, by depth-first
// proof-number search: it always works on the line of play that looks cheapest
// to settle, and backs out when another looks cheaper. All that it has learnt is
// in its table, so a search can stop anywhere and go on later.
type prover struct {
	game    *Game
	table   table
	threats threatSearch
	// nodes[d] is the node at depth d of the current line of play.
	nodes []node
	// Of the nodes visited, so many have been reported.
	visited, reported uint64
	report            reporter

	// The current search backs out once visited reaches limit, or err is set.
	ctx   context.Context
	limit uint64
	err   error
}

func newProver(g *Game, maxPages int, report reporter) *prover {
	p := &prover{game: g, table: newTable(maxPages), nodes: make([]node, g.rules.Size()+1), report: report}
	for _, line := range g.lines {
		for cell := range line.All() {
			p.threats.linesThrough[cell] = append(p.threats.linesThrough[cell], line)
		}
	}
	return p
}

// canWin spends about budget nodes on whether attacker can force a win.
func (p *prover) canWin(ctx context.Context, position Position, attacker Mark, budget uint64) (wins, settled bool, err error) {
	p.ctx, p.limit, p.err = ctx, p.visited+budget, nil
	p.nodes[0].set(position, attacker)
	o := p.search(0, odds{never, never})
	return (o.win == 0) == (attacker == position.turn), o.settled(), p.err
}

// search works on the node at depth until its odds reach the limits.
func (p *prover) search(depth int, limits odds) outlook {
	start := p.visited
	if p.visited++; p.visited >= p.reported+proverSlice {
		if p.err = p.report(p.ctx, int(p.visited-p.reported)); p.err != nil {
			p.limit = 0
		}
		p.reported = p.visited
	}
	n := &p.nodes[depth]
	at := p.slotOf(n)
	o, known := p.recall(at)
	if !known {
		o = p.assess(n)
	} else if o.reach(limits) {
		return o
	}
	if !o.settled() {
		o = p.deepen(depth, o.cells, known, limits)
	}
	p.remember(at, o, uint8(bits.Len64(p.visited-start)))
	return o
}

// deepen searches the children of a node that is not settled.
func (p *prover) deepen(depth int, moves Cells, known bool, limits odds) outlook {
	n, next, misere := &p.nodes[depth], &p.nodes[depth+1], p.game.rules.Misere
	left := contest{node: n, open: moves, zoned: n.attacking && !misere}
	n.expand(moves, misere)
	n.guessOdds(misere)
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
		case now.reach(limits) || p.visited >= p.limit:
			return outlook{now, left.worthTrying(moves)}
		}
		// The child may get half as dear again as the runner-up before the search
		// turns to that one, or it would do little but switch between the two.
		next.follow(n, best.move)
		o := p.search(depth+1, odds{
			win:  min(limits.lose-now.lose+best.win, never),
			lose: min(limits.win, runnerUp+runnerUp/2+1),
		})
		if left.learn(best, o) {
			return won(o.cells | best.move)
		}
	}
}
