package misere

// Misère is a race not to run out of safe moves, so counting them often settles
// a node. A cell is shared if it is safe for both players, and private if it is
// safe for only one.
//
// A player makes a plan: give up some safe cells and pair up some shared ones, so
// that each of the player's lines holds a given-up cell or a whole pair. Then it
// is enough never to take a given-up cell or both cells of a pair:
//
//  1. Pair up the rest of the shared cells too, in any way. If one is left over,
//     take it at once, or leave it alone if the opponent is to move.
//  2. When the opponent takes a cell of an untouched pair, take its partner.
//     Otherwise take a cell of any untouched pair.
//  3. When no pair is untouched, take the private cells.
//
// So the player is sure of one move for each pair and one for each private cell
// that was kept. If that is a move for every turn, the player cannot lose.
//
// The plan also leaves the opponent just one cell of each pair. If that and their
// other safe cells cannot last as long, the opponent is the first to run out.

// floor returns a value that the side is sure of. First is 1 if it is to move, and
// otherwise 0. It may answer loss at once where it sees that goal is out of reach.
func (s *side) floor(other *side, first, plies int, goal value) value {
	turns, otherTurns := (plies+first)/2, (plies+1-first)/2
	shared, private := s.safe&other.safe, s.safe&^other.safe
	mayLast := goal == draw && private.Len()+(shared.Len()+first)/2 >= turns
	mayOutlast := 2*private.Len() >= (other.safe &^ shared).Len()
	if !mayLast && !mayOutlast {
		return loss
	}
	kept := s.safe &^ s.giveUp(shared, turns)
	halves := (kept & shared).Len()
	sure := (kept & private).Len() + (halves+first)/2
	otherMost := min((halves+1-first)/2+other.most(other.safe&^kept), other.most(other.safe))
	switch {
	case otherMost < otherTurns && sure >= otherMost+first:
		return win
	case sure >= turns:
		return draw
	}
	return loss
}

// most returns a limit on how many of some safe cells the side can take: it must
// leave one on each line, and here lines that share no empty cell are counted.
func (s *side) most(among cells) int {
	count, out := among.Len(), s.safe&^among
	for _, line := range s.lines {
		need := line & s.safe
		if need&out != 0 {
			need = 0
		}
		out |= need
		if need != 0 {
			count--
		}
	}
	return count
}

// giveUp makes a plan, greedily, and returns the cells that it gives up. It takes
// the lines that lack two cells first, since they leave no choice of pair.
func (s *side) giveUp(shared cells, turns int) cells {
	p := plan{unpaired: shared}
	for _, line := range s.lines {
		if need := line & s.safe; need&p.givenUp == 0 && need.Len() == 2 {
			p.cover(need, 0)
		}
	}
	for i, line := range s.lines {
		need := line & s.safe
		if need&p.givenUp == 0 && need.Len() > 2 && need.Len() <= turns {
			p.cover(need, s.lines[min(i+1, len(s.lines)-1)])
		}
	}
	return p.givenUp
}

type plan struct {
	givenUp, paired, unpaired cells
	// partners[c] is the number of the cell that a paired cell c is paired with.
	partners [64]uint8
}

// cover sees to one line, if it can with a pair that the next line holds too.
func (p *plan) cover(need, next cells) {
	for rest := need & p.paired; rest.Several(); rest &= rest - 1 {
		if need&p.partner(rest) != 0 {
			return
		}
	}
	free := need & p.unpaired
	if both := free & next; both.Several() {
		free = both
	}
	switch taken := need & p.paired; {
	case free.Several():
		p.pair(free.Lowest(), (free & (free - 1)).Lowest())
	case taken != 0:
		// The lines that held its pair are still covered, so the partner is set free.
		p.givenUp |= taken.Lowest()
		p.unpaired |= p.partner(taken)
		p.paired &^= taken.Lowest() | p.partner(taken)
	case free != 0:
		p.givenUp |= free
		p.unpaired &^= free
	default:
		p.givenUp |= need.Lowest()
	}
}

func (p *plan) pair(a, b cells) {
	p.partners[a.First()], p.partners[b.First()] = uint8(b.First()), uint8(a.First())
	p.paired |= a | b
	p.unpaired &^= a | b
}

// partner returns the partner of the first of some paired cells.
func (p *plan) partner(of cells) cells { return 1 << (p.partners[of.First()] & 63) }
