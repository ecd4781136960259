package misere

import "tictac/engine/internal/geometry"

// These weights only choose which move is tried first. They cannot make a verdict
// wrong, only slow.
const (
	// fullLoad is the load that a line lacking two cells puts on each of them.
	fullLoad = 32
	// fullWorth is the worth of a safe cell on no line.
	fullWorth = 1 << 10

	perOwnLoad   = 3
	perOtherLoad = 3
	perSpoiled   = 8
	perDenied    = 8
	forShared    = 200
)

// worths[load] is how likely a cell is to be of use, to a player whose lines put
// that load on it.
var worths = func() (worths [256]int32) {
	for load := range worths {
		worths[load] = int32(fullWorth * fullLoad / (fullLoad + load))
	}
	return worths
}()

func worthOf(load int32) int32 { return worths[uint8(min(load, 255))] }

func loadOf(need cells) int32 { return fullLoad << 4 >> uint(2*need.Len()) }

// survey is what the lines say about each of the mover's safe cells.
type survey struct {
	ownLoad, otherLoad [geometry.MaxCells]int32
	// spoiled[c] is the worth that a move on c takes from the mover's other cells.
	spoiled [geometry.MaxCells]int32
	// dominated[c] holds the cells that lie on every line through c.
	dominated [geometry.MaxCells]cells
	private   cells
}

func (v *survey) take(n *node) {
	mover, waiter := &n.mover, &n.waiter
	v.private = mover.safe &^ waiter.safe
	for rest := mover.safe; rest != 0; rest &= rest - 1 {
		v.dominated[rest.First()] = mover.safe
	}
	v.addLoads(&v.ownLoad, mover, 0)
	// A private cell ends the game for the waiter, as if it lay on all their lines.
	v.addLoads(&v.otherLoad, waiter, v.private)
	for _, line := range mover.lines {
		need, worth := line&mover.safe, int32(0)
		for rest := need; rest != 0; rest &= rest - 1 {
			worth += worthOf(v.ownLoad[rest.First()])
		}
		load := loadOf(need)
		for rest := need; rest != 0; rest &= rest - 1 {
			v.spoiled[rest.First()] += load * (worth - worthOf(v.ownLoad[rest.First()])) / fullLoad
		}
	}
}

func (v *survey) addLoads(loads *[geometry.MaxCells]int32, s *side, onEveryLine cells) {
	for _, line := range s.lines {
		need := line & s.safe
		load := loadOf(need)
		for rest := need; rest != 0; rest &= rest - 1 {
			loads[rest.First()] += load
			v.dominated[rest.First()] &= line | onEveryLine
		}
	}
}

// undominated drops moves that need no trying. If every line through cell a also
// passes through b, then b is the more dangerous for both players. So it is no
// worse to take a and leave b, and go on with the two cells swapped.
func (v *survey) undominated(moves cells) cells {
	for rest := moves; rest != 0; rest &= (rest - 1) & moves {
		move := rest.Lowest()
		worse := v.dominated[rest.First()] &^ move
		if move&v.private != 0 {
			worse &= v.private
		}
		moves &^= worse
	}
	return moves
}

// merit favours a move that costs the mover little, and denies the waiter a good cell.
func (v *survey) merit(cell int) int32 {
	merit := -perSpoiled*v.spoiled[cell]/8 - perOwnLoad*v.ownLoad[cell] - perOtherLoad*v.otherLoad[cell]
	if v.private>>cell&1 == 0 {
		merit += forShared + perDenied*worthOf(v.otherLoad[cell])/8
	}
	return merit
}

// rankedMove packs a move's merit above its cell, so that the best is the greatest.
type rankedMove int32

func (m rankedMove) cells() cells { return 1 << (m & (geometry.MaxCells - 1)) }

// appendMoves appends the moves that are worth trying.
func (n *node) appendMoves(moves []rankedMove) []rankedMove {
	var v survey
	v.take(n)
	for rest := v.undominated(n.mover.safe); rest != 0; rest &= rest - 1 {
		moves = append(moves, rankedMove(v.merit(rest.First())*geometry.MaxCells|int32(rest.First())))
	}
	return moves
}

// takeBest removes the best of some moves. The first is usually the last that is
// needed, so this is quicker than sorting.
func takeBest(moves []rankedMove) (best rankedMove, rest []rankedMove) {
	best, rest = moves[0], moves[1:]
	for i, move := range rest {
		best, rest[i] = max(best, move), min(best, move)
	}
	return best, rest
}
