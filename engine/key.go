package engine

// symmetricMarks is the most marks with which keys are reduced by symmetry.
// Later on, images of one another seldom meet in a search.
const symmetricMarks = 8

// key is a node with all that cannot matter rubbed out: a cell in both sets is
// on no live line, so it makes no difference who holds it. Keys are kept whole,
// so two nodes that differ are never confused, as they could be by a hash.
type key struct{ mover, waiter Cells }

// slot is where the table keeps a node.
type slot struct {
	key       key
	attacking bool
	// symmetry turns the node to the image that the key describes.
	symmetry Symmetry
}

func (p *prover) slotOf(n *node) slot {
	g := p.game
	playable := n.empty // in misère, a move that does nothing is worth having
	if !g.rules.Misere {
		playable = n.live()
	}
	useless := g.all &^ (playable | n.mover.marks&n.mover.span | n.waiter.marks&n.waiter.span)
	plain := key{n.mover.marks | useless, n.waiter.marks | useless}
	least := slot{plain, n.attacking, Identity}
	if (g.all &^ n.empty).Len() > symmetricMarks {
		return least
	}
	for _, s := range g.symmetries[1:] {
		if mover := g.imageOf(plain.mover, s); mover <= least.key.mover {
			if waiter := g.imageOf(plain.waiter, s); mover < least.key.mover || waiter < least.key.waiter {
				least.key, least.symmetry = key{mover, waiter}, s
			}
		}
	}
	return least
}

func (p *prover) recall(at slot) (o outlook, found bool) {
	e := p.table.bucketOf(at.key).find(at.key, at.attacking)
	if e == nil {
		return o, false
	}
	if o = e.outlook; at.symmetry != Identity {
		o.cells = p.game.imageOf(o.cells, at.symmetry.inverse())
	}
	return o, true
}

func (p *prover) remember(at slot, o outlook, effort uint8) {
	if at.symmetry != Identity {
		o.cells = p.game.imageOf(o.cells, at.symmetry)
	}
	p.table.store(entry{at.key, o, at.attacking, effort})
}
