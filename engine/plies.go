package engine

// pliesBudget is the most nodes spent on the length of a proved win.
const pliesBudget = 2000

// shortestWin returns the plies of a position that winner is proved to win, or
// NoPlies if they are not cheap to find. It tries each length in turn, so the
// first that works is exact.
func (p *prover) shortestWin(position Position, winner Mark, budget uint64) int {
	p.nodes[0].set(position, winner)
	p.limit = p.visited + budget
	plies := 2
	if moverEnds := (winner == position.turn) != p.game.rules.Misere; moverEnds {
		plies = 1
	}
	for ; ; plies += 2 {
		if wins := p.winsWithin(0, plies); p.visited > p.limit {
			return NoPlies
		} else if wins {
			return plies
		}
	}
}

// winsWithin reports whether the attacker can win within plies of the node at
// depth. The answer means nothing once visited has passed limit.
func (p *prover) winsWithin(depth, plies int) bool {
	if p.visited++; p.visited > p.limit {
		return false
	}
	n, misere := &p.nodes[depth], p.game.rules.Misere
	// The attacker wins when one player, the finisher, completes a line.
	finisher, turns := &n.waiter, plies/2
	if n.attacking != misere {
		finisher, turns = &n.mover, (plies+1)/2
	}
	fewest := MaxCells + 1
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
		if moves = n.waiter.lacking(1, n.empty).lowest(); moves == 0 {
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
