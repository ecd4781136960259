package prove

import "tictac/engine/internal/geometry"

// ShortestWin returns the plies of a win that is proved, unless the meter is spent
// first. It tries each length in turn, so the first that works is exact.
func (p *Prover) ShortestWin(q Question) (plies int, found bool) {
	p.nodes[0].set(p.grid, q)
	plies = 2
	if moverEnds := q.Attacking != p.misere; moverEnds {
		plies = 1
	}
	for ; ; plies += 2 {
		if wins := p.winsWithin(0, plies); wins || p.meter.Spent() {
			return plies, !p.meter.Spent()
		}
	}
}

// winsWithin reports whether the attacker can win within plies of the node at
// depth. The answer means nothing once the meter is spent.
func (p *Prover) winsWithin(depth, plies int) bool {
	p.meter.Visit()
	if p.meter.Spent() {
		return false
	}
	n, misere := &p.nodes[depth], p.misere
	// The attacker wins when one player, the finisher, completes a line.
	finisher, turns := &n.waiter, plies/2
	if n.attacking != misere {
		finisher, turns = &n.mover, (plies+1)/2
	}
	fewest := geometry.MaxCells + 1
	for _, line := range finisher.lines {
		fewest = min(fewest, (line & n.empty).Len())
	}
	if fewest > turns {
		return false
	}
	completing := n.mover.lacking(1, n.empty)
	moves := n.empty &^ completing
	if !misere {
		if completing != 0 {
			return n.attacking
		}
		if moves = n.waiter.lacking(1, n.empty).Lowest(); moves == 0 {
			moves = n.live()
		}
		if n.attacking && fewest == turns {
			moves &= finisher.lacking(turns, n.empty) // there is no move to spare
		}
	}
	if moves == 0 {
		return !n.attacking
	}
	n.expand(moves, misere)
	for _, c := range n.children {
		p.nodes[depth+1].follow(n, c.move)
		if p.winsWithin(depth+1, plies-1) == n.attacking {
			return n.attacking
		}
	}
	return !n.attacking
}
