package prove

import "tictac/engine/internal/geometry"

// symmetricMarks is the most marks with which keys are reduced by symmetry.
// Later on, images of one another seldom meet in a search.
const symmetricMarks = 8

// key is a node with all that cannot matter rubbed out: a cell in both sets is
// on no live line, so it makes no difference who holds it. Keys are kept whole,
// so two nodes that differ are never confused, as they could be by a hash.
type key struct{ mover, waiter cells }

// slot is where the table keeps a node.
type slot struct {
	key       key
	attacking bool
	// symmetry turns the node to the image that the key describes.
	symmetry geometry.Symmetry
}

func (p *Prover) slotOf(n *node) slot {
	g := p.grid
	playable := n.empty // in misère, a move that does nothing is worth having
	if !p.misere {
		playable = n.live()
	}
	useless := g.All &^ (playable | n.mover.marks&n.mover.span | n.waiter.marks&n.waiter.span)
	plain := key{n.mover.marks | useless, n.waiter.marks | useless}
	least := slot{plain, n.attacking, geometry.Identity}
	if (g.All &^ n.empty).Len() > symmetricMarks {
		return least
	}
	for _, s := range g.Symmetries[1:] {
		if mover := g.Image(plain.mover, s); mover <= least.key.mover {
			if waiter := g.Image(plain.waiter, s); mover < least.key.mover || waiter < least.key.waiter {
				least.key, least.symmetry = key{mover, waiter}, s
			}
		}
	}
	return least
}

func (p *Prover) recall(at slot) (o status, found bool) {
	e := p.table.bucketOf(at.key).find(at.key, at.attacking)
	if e == nil {
		return o, false
	}
	if o = e.status; at.symmetry != geometry.Identity {
		o.cells = p.grid.Image(o.cells, at.symmetry.Inverse())
	}
	return o, true
}

func (p *Prover) remember(at slot, o status, effort uint8) {
	if at.symmetry != geometry.Identity {
		o.cells = p.grid.Image(o.cells, at.symmetry)
	}
	p.table.store(entry{at.key, o, at.attacking, effort})
}
