package engine

// assess settles a node that is new to the search if a quick proof is at hand,
// and otherwise returns the moves to try. If any move wins, one of those does.
func (p *prover) assess(n *node) outlook {
	if p.game.rules.Misere {
		return assessMisere(n)
	}
	if wins := n.mover.lacking(1, n.empty); wins != 0 {
		return won(n.guard(wins.lowest()))
	}
	threats := n.waiter.lacking(1, n.empty)
	switch {
	case threats.several():
		return lost(n.guard(threats))
	case n.attacking:
		return p.assessAttack(n, threats)
	}
	return p.assessDefence(n, threats)
}

func (p *prover) assessAttack(n *node, threat Cells) outlook {
	// The defender answers each cell of a pair with the other, and needs no more.
	if zone, ok := findPairing(n.mover.lines, n.empty, false); ok {
		return lost(zone)
	}
	if win, _ := p.threats.find(n.mover.marks, n.waiter.marks, n.mover.lacking(2, n.empty), threat); win != 0 {
		return won(0)
	}
	if threat != 0 {
		return unsettled(threat)
	}
	return unsettled(n.live())
}

func (p *prover) assessDefence(n *node, threat Cells) outlook {
	if len(n.waiter.lines) == 0 {
		return won(0)
	}
	if threat != 0 {
		return unsettled(threat)
	}
	// A win of the defender's own is played out, to learn its zone.
	counterThreats := n.mover.lacking(2, n.empty)
	if win, _ := p.threats.find(n.mover.marks, n.waiter.marks, counterThreats, 0); win != 0 {
		return unsettled(win)
	}
	if defences := p.threats.defences(n, counterThreats); defences != 0 {
		return unsettled(defences)
	}
	return lost(0)
}

// assessMisere uses none of the cut-offs of normal play, which all assume that
// a mark helps its owner.
//
// A defender whose own lines are paired need never take both cells of a pair:
// take a cell that is unpaired or whose partner is the attacker's, and only
// failing that open a new pair. The count of empty cells is then even, so the
// attacker moves last, and must each time take the partner or leave a safe cell.
// If the attacker does move last, the defender can by the same count keep off
// one more cell from the start.
func assessMisere(n *node) outlook {
	_, defender := n.sides()
	attackerLast := n.attacking == (n.empty.Len()%2 == 1)
	if _, holds := findPairing(defender.lines, n.empty, attackerLast); holds && n.attacking {
		return lost(0)
	} else if holds {
		return won(0)
	}
	if safe := n.empty &^ n.mover.lacking(1, n.empty); safe != 0 {
		return unsettled(safe)
	}
	return lost(0)
}
