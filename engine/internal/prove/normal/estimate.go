package normal

import (
	"math"
	"math/bits"
	"slices"

	"tictac/engine/internal/geometry"
	"tictac/engine/internal/prove"
)

// Everything here is a guess. It chooses where the search looks next, and cannot
// make a verdict wrong, only slow. The numbers were fitted by trial, to openings of several sizes.

const (
	// A move's merit is the weight of the lines through it. A defender's move gains more
	// for each group that competes for the cell in the pairing, and for making a threat.
	perCompetitor, forThreat = fullWeight / 16, fullWeight / 4
	// A move is taken to cost more than the best one, by its rank and its lack of merit.
	perAttackerRank, perDefenderRank, perGap = 1, 2, 8.0 / fullWeight
	// A move's numbers swell as it is searched, so one that has not been always looks cheap.
	// A share of the doubt about a defender's move therefore lasts, as its handicap.
	// Otherwise every reply would get about as much work as the one that the proof uses.
	lastingDoubt = 0.125
	// cededHandicap puts off an attacker's move that another core is working on.
	cededHandicap = 4
)

// liking scales a line's weight, in eighths, by the marks that it has: 0, 1, 2 or more.
type liking [4]int32

func (l *liking) of(weight int32, marks cells) int32 {
	return weight * l[min(marks.Len(), len(l)-1)] / 8
}

// taste is how a player rates the attacker's lines and the defender's.
type taste struct{ attack, counter liking }

var (
	evenTaste     = taste{liking{8, 8, 8, 8}, liking{8, 8, 8, 8}}
	attackerTaste = taste{liking{8, 11, 13, 8}, liking{4, 6, 8, 4}}
	// The defender's own lines matter little until they are about to yield threats.
	defenderTaste = taste{liking{8, 10, 10, 8}, liking{6, 3, 10, 6}}
)

func (n *node) taste() *taste {
	if n.attacking {
		return &attackerTaste
	}
	return &defenderTaste
}

// threshold returns the number at which the search leaves a node's best child. That
// may get dearer than the runner-up by a margin, or the search would do little but
// switch between the two.
func (n *node) threshold(best *child, runnerUp float32) uint32 {
	margin := float32(2.5)
	if n.attacking {
		margin = 1.25
	}
	return uint32(min(margin*runnerUp/best.handicap, infinity)) + 1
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
	logAttack := 8 - 1.5*potential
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
		merit := v.merits[cell] + perCompetitor*competitors[cell] + forThreat*int32(threats>>cell&1)
		merits = append(merits, merit*geometry.MaxCells|int32(cell))
	}
	// At the children the other player moves.
	proof, disproof := s.costs(n, v)
	perRank, lasting := float64(perDefenderRank), float32(lastingDoubt)
	if n.attacking {
		proof, disproof, perRank, lasting = disproof, proof, perAttackerRank, 0
	}
	best := slices.Max(merits)
	var ranks [geometry.MaxCells]uint8
	rank(merits, best, &ranks)
	for i, merit := range merits {
		gap := float64(best-merit) / geometry.MaxCells
		doubt := perRank*float64(ranks[i]) + perGap*gap
		numbers := proofNumbers{uint32(proof), uint32(disproof * (1 + doubt))}
		handicap := 1 + lasting*float32(doubt)
		n.frontier.children = append(n.frontier.children, child{numbers, handicap, uint8(merit % geometry.MaxCells)})
	}
}

// rank counts, for each merit, the greater ones. Sorted into bands first, each is compared with few.
func rank(merits []int32, best int32, ranks *[geometry.MaxCells]uint8) {
	const bands = 64
	shift := max(0, bits.Len32(uint32(best))-bits.Len(bands-1))
	var members [bands]cells
	for i, merit := range merits {
		members[merit>>shift&(bands-1)] |= 1 << (i % geometry.MaxCells)
	}
	above := 0
	for band := best >> shift; above < len(merits); band-- {
		within := members[band&(bands-1)]
		for rest := within; rest != 0; rest &= rest - 1 {
			merit, greater := merits[rest.First()], uint32(above)
			for others := within; others != 0; others &= others - 1 {
				greater += uint32(merit-merits[others.First()]) >> 31
			}
			ranks[rest.First()] = uint8(greater)
		}
		above += within.Len()
	}
}

// Merits rates the mover's moves without a search.
func (s *Search) Merits(q prove.Question) (merits [geometry.MaxCells]int32) {
	n := &s.nodes[0]
	n.set(s.grid, q)
	var v survey
	v.take(n, n.empty, &evenTaste)
	for cell := range merits {
		switch move := cells(1) << cell; {
		case move&n.mover.wins != 0:
			merits[cell] = math.MaxInt32
		case move&n.waiter.wins != 0:
			merits[cell] = math.MaxInt32 - 1
		default:
			merits[cell] = v.merits[cell]
		}
	}
	return merits
}
