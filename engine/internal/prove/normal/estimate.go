package normal

import (
	"math"
	"slices"

	"tictac/engine/internal/geometry"
	"tictac/engine/internal/prove"
)

// Everything here is a guess. It chooses where the search looks next, and cannot
// make a verdict wrong, only slow. The numbers were fitted by trial, to openings of several sizes.

const (
	// A move's merit is the weight of the attacker's lines through it and half that
	// of the defender's. A defender's move gains more for each group that competes
	// for the cell in the pairing, and for making a threat.
	perCompetitor, forThreat = fullWeight / 8, fullWeight / 4
	// A move is taken to cost more than the best one, by its rank and its lack of merit.
	perRank, perGap = 2, 8.0 / fullWeight
)

// threshold returns the number at which the search leaves a node's best child. That
// may get dearer than the runner-up by a margin, or the search would do little but
// switch between the two.
func (n *node) threshold(runnerUp uint32) uint32 {
	if n.attacking {
		return runnerUp + runnerUp/4 + 1
	}
	return runnerUp + 2*runnerUp/5 + 1
}

// fullWeight is the weight of a complete line. Each empty cell halves it.
const fullWeight = 1 << 12

func weightOf(need cells) int32 { return fullWeight >> need.Len() }

// costs guesses at the nodes that it takes to prove a win, and a defence, after the
// best move. The first falls with the attacker's potential. The second rises with
// it and with the shortfall of the pairing, and falls with the defender's potential.
func (s *Search) costs(n *node, v *survey) (attack, defence float64) {
	potential, counter := float64(v.potential)/fullWeight, float64(v.counterPotential)/fullWeight
	shortfall := float64(s.pairing.Shortfall())
	shortfall = min(shortfall, 6.4+shortfall/5) // beyond 8 it says little
	logAttack := 6.5 - 1.5*potential
	logDefence := 1.2 + 1.7*potential + 0.15*shortfall - 0.2*counter
	if !n.attacking {
		logAttack -= 0.3 // the attacker is then to move
	}
	return math.Exp(max(logAttack, 0)), math.Exp(min(max(logDefence, 0), 11))
}

// addChildren gives the frontier a child for each move, with its first proof numbers.
func (s *Search) addChildren(n *node, v *survey, moves cells) {
	var competitors [geometry.MaxCells]int32
	var threats cells
	if !n.attacking {
		s.pairing.Competition(&competitors)
		threats = n.mover.tries
	}
	// Each merit has its cell packed below it, so that no two are equal.
	var buffer [geometry.MaxCells]int32
	merits := buffer[:0]
	for rest := moves; rest != 0; rest &= rest - 1 {
		cell := rest.First()
		merit := v.attack[cell] + v.counter[cell]/2
		merit += perCompetitor*competitors[cell] + forThreat*int32(threats>>cell&1)
		merits = append(merits, merit*geometry.MaxCells|int32(cell))
	}
	// At the children the other player moves.
	proof, disproof := s.costs(n, v)
	if n.attacking {
		proof, disproof = disproof, proof
	}
	best := slices.Max(merits)
	for _, merit := range merits {
		gap := float64(best-merit) / geometry.MaxCells
		factor := 1 + perRank*float64(rank(merit, merits)) + perGap*gap
		numbers := proofNumbers{uint32(proof), uint32(disproof * factor)}
		n.frontier.children = append(n.frontier.children, child{1 << (merit % geometry.MaxCells), numbers})
	}
}

// rank counts the greater merits. Having no branches, it is quicker than a sort.
func rank(merit int32, merits []int32) (greater uint32) {
	for _, other := range merits {
		greater += uint32(merit-other) >> 31
	}
	return greater
}

// Merits rates the mover's moves without a search.
func (s *Search) Merits(q prove.Question) (merits [geometry.MaxCells]int32) {
	n := &s.nodes[0]
	n.set(s.grid, q)
	var v survey
	v.take(n, n.empty)
	for cell := range merits {
		switch move := cells(1) << cell; {
		case move&n.mover.wins != 0:
			merits[cell] = math.MaxInt32
		case move&n.waiter.wins != 0:
			merits[cell] = math.MaxInt32 - 1
		default:
			merits[cell] = v.attack[cell] + v.counter[cell]
		}
	}
	return merits
}
