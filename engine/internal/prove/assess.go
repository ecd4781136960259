package prove

// assess settles a node that is new to the search if a quick proof is at hand,
// and otherwise returns the moves to try. If any move wins, one of those does.
func (p *Prover) assess(n *node) status {
	if p.misere {
		return assessMisere(n)
	}
	if wins := n.mover.lacking(1, n.empty); wins != 0 {
		return won(n.guard(wins.Lowest()))
	}
	threats := n.waiter.lacking(1, n.empty)
	switch {
	case threats.Several():
		return lost(n.guard(threats))
	case n.attacking:
		return p.assessAttack(n, threats)
	}
	return p.assessDefence(n, threats)
}

func (p *Prover) assessAttack(n *node, threat cells) status {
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

func (p *Prover) assessDefence(n *node, threat cells) status {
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
// The defender loses only by completing a line. Suppose that each of the
// defender's lines holds one of some disjoint pairs of empty cells. Then it is
// enough never to take both cells of a pair, and the defender can manage that:
//
//  1. Pair up the other empty cells too, in any way.
//  2. When the attacker takes a cell of an untouched pair, take its partner.
//     Otherwise take a cell of any untouched pair.
//
// This gives the defender one cell of every pair, which is half of the empty
// cells: one for each turn. If their number is odd, one cell has no partner. A
// defender who is to move takes it at once. One who is not has no need of it, and
// so may choose it to spoil a line that holds no pair.
func assessMisere(n *node) status {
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
