package prove

// frontier tracks which of a node's moves might still win.
type frontier struct {
	node *node
	// open holds the moves not yet refuted, dominated ones included.
	open cells
	// zoned is whether refutations come with zones, and zone is their union.
	zoned bool
	zone  cells
}

// learn takes in a child's status, and reports whether its move wins.
func (c *frontier) learn(about *child, o status) bool {
	about.proofNumbers = o.proofNumbers
	if o.proof == 0 {
		c.open &^= about.move
		if c.zoned {
			c.open &= o.cells
			c.zone |= o.cells
		}
	}
	return o.disproof == 0
}

// tally returns the open child that looks cheapest to win with, or nil; the cost
// of the next cheapest; and the node's proof numbers. To win takes one child's loss, and
// to lose takes every child's win.
func (c *frontier) tally() (best *child, runnerUp uint32, total proofNumbers) {
	runnerUp, total = infinity, proofNumbers{proof: infinity}
	for i := range c.node.children {
		next := &c.node.children[i]
		if next.move&c.open == 0 {
			continue
		}
		total.disproof = min(total.disproof+next.proof, infinity-1)
		if next.disproof < total.proof {
			best, runnerUp, total.proof = next, total.proof, next.disproof
		} else {
			runnerUp = min(runnerUp, next.disproof)
		}
	}
	return best, runnerUp, total
}

// worthTrying returns those of the node's moves that a later visit must look at.
// Where there are zones that is all of them, since the refuted ones hold parts
// of the node's zone.
func (c *frontier) worthTrying(moves cells) cells {
	if c.zoned {
		return moves
	}
	return c.open & c.node.childMoves()
}

// finalZone returns the zone of a node whose children are all refuted.
func (c *frontier) finalZone() cells {
	if !c.zoned {
		return 0
	}
	return c.node.closeZone(c.zone, c.open)
}
