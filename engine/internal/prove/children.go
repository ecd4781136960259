package prove

import (
	"math"

	"tictac/engine/internal/geometry"
)

// child is a move, with the proof numbers of the node that it leads to.
type child struct {
	move cells
	proofNumbers
	promise int
}

// expand lists a node's children, the most promising first: the given moves,
// less those that another is at least as good as.
func (n *node) expand(moves cells, misere bool) {
	n.children = n.children[:0]
	if !moves.Several() {
		n.children = append(n.children, child{move: moves})
		return
	}
	for rest := moves; rest != 0; rest &= rest - 1 {
		n.dominators[rest.First()] = moves
	}
	var weights [geometry.MaxCells]int
	attacker, defender := n.sides()
	if misere {
		attacker, defender = defender, attacker
	}
	// The lines that the question is about count double.
	n.weigh(&weights, attacker.lines, moves, 2)
	n.weigh(&weights, defender.lines, moves, 1)
	moves = n.undominated(moves, misere)
	for rest := moves; rest != 0; rest &= rest - 1 {
		promise := weights[rest.First()]
		if misere {
			promise = -promise
		}
		n.insert(child{move: rest.Lowest(), promise: promise})
	}
}

func (n *node) childMoves() (moves cells) {
	for _, c := range n.children {
		moves |= c.move
	}
	return moves
}

// weigh adds each line's weight to the moves on it, and narrows their dominators.
func (n *node) weigh(weights *[geometry.MaxCells]int, lines []cells, moves cells, factor int) {
	for _, line := range lines {
		weight := factor * weightOf(line&n.empty)
		for rest := line & moves; rest != 0; rest &= rest - 1 {
			weights[rest.First()] += weight
			n.dominators[rest.First()] &= line
		}
	}
}

// undominated drops moves that need no trying. If every live line through cell
// a also passes through b, then whatever playing a achieves, playing b achieves
// as soon, by the same strategy with the two cells swapped. In misère it is the
// other way round.
func (n *node) undominated(moves cells, misere bool) cells {
	for rest := moves; rest != 0; rest &= (rest - 1) & moves {
		move := rest.Lowest()
		if dominators := n.dominators[rest.First()] & moves &^ move; misere {
			moves &^= dominators
		} else if dominators != 0 {
			moves &^= move
		}
	}
	return moves
}

func (n *node) insert(c child) {
	children := append(n.children, c)
	i := len(children) - 1
	for ; i > 0 && children[i-1].promise < c.promise; i-- {
		children[i] = children[i-1]
	}
	children[i], n.children = c, children
}

// guessNumbers gives the children their first proof numbers. A guess cannot make a verdict
// wrong, only slow; these numbers were tuned on random openings.
func (n *node) guessNumbers(misere bool) {
	const (
		easy, hard, most = 4, 216, 1e5
		perRank, perGap  = 2, 4.0 / fullWeight
		miserePerRank    = 1 << 19
	)
	// Lines say little about who wins in misère, so there the search does best
	// to take the moves in order.
	if misere || len(n.children) == 1 {
		for rank := range n.children {
			n.children[rank].proofNumbers = proofNumbers{easy, easy + miserePerRank*uint32(rank)}
		}
		return
	}
	attacker, _ := n.sides()
	strength := math.Exp(attacker.potential(n.empty))
	attack, defence := max(hard/strength, 1), min(easy*strength*strength, most)
	win, lose := attack, defence
	if n.attacking {
		win, lose = defence, attack // at the children, the defender moves
	}
	for rank := range n.children {
		c := &n.children[rank]
		gap := float64(n.children[0].promise - c.promise)
		c.proofNumbers = proofNumbers{uint32(win), uint32(lose * (1 + perRank*float64(rank) + perGap*gap))}
	}
}
