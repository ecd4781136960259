package prove

import "tictac/engine/internal/geometry"

// threatBudget is the most threats that one threat search tries.
const threatBudget = 30

// threatSearch looks for a win by threats alone: every move leaves a line one
// mark short, so every reply is forced, until a fork leaves two. Each threat
// builds on the one before. It may miss a win, but one that it finds is sure.
type threatSearch struct {
	linesThrough [geometry.MaxCells][]cells
	budget       int
}

// find returns the first move of a win for the player with own, or 0. That
// player is to move and cannot yet complete a line; tries are the moves that
// may make a threat, and counters the cells that complete the opponent's lines.
//
// The win survives one more mark of the opponent's anywhere outside zone,
// provided that this mark makes no threat by itself.
func (t *threatSearch) find(own, other, tries, counters cells) (move, zone cells) {
	t.budget = threatBudget
	return t.extend(own, other, tries, counters)
}

func (t *threatSearch) extend(own, other, tries, counters cells) (move, zone cells) {
	if counters.Several() {
		return 0, 0
	} else if counters != 0 {
		tries &= counters
	}
	for rest := tries; rest != 0; rest &= rest - 1 {
		move = rest.Lowest()
		if threats, _ := t.needs(move, own, other); threats.Several() {
			return move, move | threats.Lowest() | (threats &^ threats.Lowest()).Lowest()
		}
	}
	for rest := tries; rest != 0 && t.budget > 0; rest &= rest - 1 {
		t.budget--
		move = rest.Lowest()
		reply, followUps := t.needs(move, own, other)
		if followUps &^= reply; reply == 0 || followUps == 0 {
			continue
		}
		// An extra mark on one of nearCounters would make the reply a threat.
		counters, nearCounters := t.needs(reply, other, own|move)
		if next, zone := t.extend(own|move, other|reply, followUps, counters); next != 0 {
			return move, zone | move | reply | nearCounters
		}
	}
	return 0, 0
}

// needs returns the empty cells of the live lines through a move that then lack
// one mark, and of those that lack two.
func (t *threatSearch) needs(move, own, other cells) (one, two cells) {
	own |= move
	for _, line := range t.linesThrough[move.First()] {
		if line&other != 0 {
			continue
		}
		switch need := line &^ own; need.Len() {
		case 1:
			one |= need
		case 2:
			two |= need
		}
	}
	return one, two
}

// defences returns the moves that might save a defender who faces no threat
// yet. If the attacker would win by threats after a pass, or after some move,
// then a defence must lie in that win's zone or be one of the counterThreats.
func (t *threatSearch) defences(n *node, counterThreats cells) cells {
	attacker, defender := n.waiter.marks, n.mover.marks
	tries := n.waiter.lacking(2, n.empty)
	win, zone := t.find(attacker, defender, tries, 0)
	if win == 0 {
		return n.live()
	}
	quiet := zone &^ counterThreats
	for rest := quiet; rest != 0; rest &= (rest - 1) & quiet {
		move := rest.Lowest()
		if win, zone := t.find(attacker, defender|move, tries&^move, 0); win != 0 {
			quiet &= zone
		}
	}
	return (quiet | counterThreats) & n.live()
}
