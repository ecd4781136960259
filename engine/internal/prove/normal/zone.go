package normal

// Zones spare the search most of the attacker's moves. If a defence holds even
// when the attacker has every cell outside its zone, it holds against any move
// there. So each refuted move leaves only those in its zone to try, and when none
// is left, the union of the zones is a zone for the node.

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
// into the node's own zone.
func (n *node) closeZone() cells {
	f := &n.frontier
	// A move that is still open was dropped for a dominator, so one must stay empty.
	zone := f.zone
	if f.open == 0 {
		return zone
	}
	var v survey
	v.take(n, f.open, &evenTaste)
	for untried := f.open; untried != 0; untried &= untried - 1 {
		if dominators := v.dominators[untried.First()] & f.undominated; dominators&zone == 0 {
			zone |= dominators.Lowest()
		}
	}
	return zone
}
