package normal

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

// threatSequence is a win by threats. The zero value is none.
type threatSequence struct {
	// move is the first move, and length the count of the winner's moves.
	move   cells
	length int
	// The win survives one more mark of the opponent's anywhere outside zone,
	// provided that this mark makes no threat by itself.
	zone cells
}

func newThreatSearch(grid *geometry.Grid) (t threatSearch) {
	for _, line := range grid.Lines {
		for rest := line; rest != 0; rest &= rest - 1 {
			t.linesThrough[rest.First()] = append(t.linesThrough[rest.First()], line)
		}
	}
	return t
}

// find looks for a win within so many turns for the player with own. That player
// is to move and neither has a threat yet; tries are the moves that may make one.
func (t *threatSearch) find(own, other, tries cells, turns int) threatSequence {
	t.budget = threatBudget
	return t.extend(own, other, tries, 0, turns)
}

// extend is find where counters, the cells that complete the opponent's lines, must be blocked.
func (t *threatSearch) extend(own, other, tries, counters cells, turns int) threatSequence {
	if counters.Several() || turns < 2 {
		return threatSequence{}
	}
	if counters != 0 {
		tries &= counters
	}
	var promising cells
	for rest := tries; rest != 0; rest &= rest - 1 {
		move := rest.Lowest()
		threats, followUps := t.needs(move, own, other)
		if threats.Several() {
			second := threats &^ threats.Lowest()
			return threatSequence{move, 2, move | threats.Lowest() | second.Lowest()}
		}
		if threats != 0 && followUps != 0 {
			promising |= move
		}
	}
	for rest := promising; rest != 0 && t.budget > 0; rest &= rest - 1 {
		t.budget--
		move := rest.Lowest()
		reply, followUps := t.needs(move, own, other)
		// An extra mark on one of nearCounters would make the reply a threat.
		counters, nearCounters := t.needs(reply, other, own|move)
		if next := t.extend(own|move, other|reply, followUps, counters, turns-1); next.move != 0 {
			return threatSequence{move, next.length + 1, next.zone | move | reply | nearCounters}
		}
	}
	return threatSequence{}
}

// needs returns the empty cells of the live lines through a move that then lack
// one mark, and of those that lack two.
func (t *threatSearch) needs(move, own, other cells) (one, two cells) {
	own |= move
	for _, line := range t.linesThrough[move.First()] {
		// Written so that it compiles without branches, which would often be mispredicted.
		need := line &^ own
		rest := need & (need - 1)
		if rest&(rest-1)|line&other != 0 {
			need = 0
		}
		two |= need
		if rest != 0 {
			need = 0
		}
		one |= need
	}
	return one, two &^ one
}

// defences returns the moves that might save a defender who faces no threat yet,
// and the most turns that the attacker needs after any other. If the attacker
// would win by threats after a pass, or after some move, then a defence must lie
// in that win's zone or make a threat of its own.
func (t *threatSearch) defences(n *node) (moves cells, length int) {
	attacker, defender := n.waiter.marks, n.mover.marks
	tries, counterThreats := n.waiter.tries, n.mover.tries
	win := t.find(attacker, defender, tries, n.turns)
	if win.move == 0 {
		return n.live(), 0
	}
	quiet, length := win.zone&^counterThreats, win.length
	for rest := quiet; rest != 0; rest &= (rest - 1) & quiet {
		move := rest.Lowest()
		if win := t.find(attacker, defender|move, tries&^move, n.turns); win.move != 0 {
			quiet &= win.zone
			length = max(length, win.length)
		}
	}
	return (quiet | counterThreats) & n.live(), length
}
