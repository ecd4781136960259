package normal

import "tictac/engine/internal/geometry"

// mostToRefute is the greatest shortfall of a pairing at which it is worth looking
// for replies that complete it.
const mostToRefute = 4

// expand lists the children of a node whose pairing has just been found.
func (s *Search) expand(n *node, known status) {
	f, moves := &n.frontier, known.cells
	*f = frontier{children: f.children[:0], moves: moves, open: moves, undominated: moves, length: known.length}
	if n.attacking && s.pairing.Shortfall() <= mostToRefute {
		s.refuteByPairing(f)
	}
	if f.open == 0 {
		return
	}
	var v survey
	v.take(n, moves, n.taste())
	f.undominated = v.undominated(moves)
	if untried := f.undominated & f.open; untried != 0 {
		s.addChildren(n, &v, untried)
	}
}

// refuteByPairing rules out the attacker's moves after which one reply completes
// the pairing. Near the end of a proof that is most of them, and none takes a node.
func (s *Search) refuteByPairing(f *frontier) {
	tight, paired := s.pairing.Tight(), s.pairing.Paired()
	for rest := f.open; rest != 0; rest &= f.open {
		move := rest.Lowest()
		if rest&tight != 0 {
			move = (rest & tight).Lowest()
		}
		rest &^= move
		if zone, found := s.pairing.Refute(move); found {
			f.open &= zone
			f.zone |= zone
		} else if move&paired == 0 {
			rest &= paired // the other unpaired cells would fare no better
		}
	}
}

// survey is what the lines say about some moves.
type survey struct {
	// merits[c] is the weight of the lines through c, as the mover's taste has it.
	merits [geometry.MaxCells]int32
	// A potential is the weight of all of a player's lines: the number that they would
	// expect to complete if each empty cell went by the toss of a coin.
	potential, counterPotential int32
	// dominators[c] holds the cells that lie on every live line through c.
	dominators [geometry.MaxCells]cells
}

func (v *survey) take(n *node, moves cells, t *taste) {
	for rest := moves; rest != 0; rest &= rest - 1 {
		v.dominators[rest.First()] = n.empty
	}
	attacker, defender := n.sides()
	v.potential = v.addLines(&t.attack, attacker.lines, n.empty, moves)
	v.counterPotential = v.addLines(&t.counter, defender.lines, n.empty, moves)
}

func (v *survey) addLines(liking *liking, lines []cells, empty, moves cells) (total int32) {
	for _, line := range lines {
		weight := weightOf(line & empty)
		total += weight
		merit := liking.of(weight, line&^empty)
		for rest := line & moves; rest != 0; rest &= rest - 1 {
			v.merits[rest.First()] += merit
			v.dominators[rest.First()] &= line
		}
	}
	return total
}

// undominated drops moves that need no trying. If every live line through cell
// a also passes through b, then whatever playing a achieves, playing b achieves
// as soon, by the same strategy with the two cells swapped.
func (v *survey) undominated(moves cells) cells {
	for rest := moves; rest != 0; rest &= rest - 1 {
		move := rest.Lowest()
		if v.dominators[rest.First()]&moves&^move != 0 {
			moves &^= move
		}
	}
	return moves
}
