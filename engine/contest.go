package engine

// contest tracks which of a node's moves might still win.
type contest struct {
	node *node
	// open holds the moves not yet refuted, dominated ones included.
	open Cells
	// zoned is whether refutations come with zones, and zone is their union.
	zoned bool
	zone  Cells
}

// learn takes in a child's outlook, and reports whether its move wins.
func (c *contest) learn(about *child, o outlook) bool {
	about.odds = o.odds
	if o.win == 0 {
		c.open &^= about.move
		if c.zoned {
			c.open &= o.cells
			c.zone |= o.cells
		}
	}
	return o.lose == 0
}

// tally returns the open child that looks cheapest to win with, or nil; the cost
// of the next cheapest; and the node's odds. To win takes one child's loss, and
// to lose takes every child's win.
func (c *contest) tally() (best *child, runnerUp uint32, total odds) {
	runnerUp, total = never, odds{win: never}
	for i := range c.node.children {
		next := &c.node.children[i]
		if next.move&c.open == 0 {
			continue
		}
		total.lose = min(total.lose+next.win, never-1)
		if next.lose < total.win {
			best, runnerUp, total.win = next, total.win, next.lose
		} else {
			runnerUp = min(runnerUp, next.lose)
		}
	}
	return best, runnerUp, total
}

// worthTrying returns those of the node's moves that a later visit must look at.
// Where there are zones that is all of them, since the refuted ones hold parts
// of the node's zone.
func (c *contest) worthTrying(moves Cells) Cells {
	if c.zoned {
		return moves
	}
	return c.open & c.node.childMoves()
}

// finalZone returns the zone of a node whose children are all refuted.
func (c *contest) finalZone() Cells {
	if !c.zoned {
		return 0
	}
	return c.node.closeZone(c.zone, c.open)
}
