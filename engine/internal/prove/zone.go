package prove

// Zones spare the search most of the attacker's moves in normal play. If a
// defence holds even when the attacker has every cell outside its zone, it holds
// against any move there. So each refuted move leaves only those in its zone to
// try, and when none is left, the union of the zones is a zone for the node.

// guard widens the zone of a defence that rests on a threat, so that the cells
// outside it do not let the attacker finish first. Each of the attacker's lines
// must keep a cell in the zone, or two if the attacker is to move.
func (n *node) guard(zone cells) cells {
	attacker, _ := n.sides()
	for _, line := range attacker.lines {
		if line&zone == 0 {
			zone |= (line & n.empty).Lowest()
		}
		if n.attacking && !(line & zone).Several() {
			zone |= (line & n.empty &^ zone).Lowest()
		}
	}
	return zone
}

// closeZone turns the union of the zones that refuted the attacker's children
// into the node's own zone. The untried moves are those that no zone ruled out.
func (n *node) closeZone(zone, untried cells) cells {
	if threat := n.waiter.lacking(1, n.empty); threat != 0 {
		return n.guard(zone | threat)
	}
	// An untried move was dropped for a dominator, so one must stay empty.
	children := n.childMoves()
	for ; untried != 0; untried &= untried - 1 {
		if dominators := n.dominators[untried.First()] & children; dominators&zone == 0 {
			zone |= dominators.Lowest()
		}
	}
	return zone
}
