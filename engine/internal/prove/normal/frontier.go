package normal

import (
	"math"
	"slices"

	"tictac/engine/internal/geometry"
)

// child is a move, with the proof numbers of the node that it leads to.
type child struct {
	proofNumbers
	// handicap, at least 1, scales the move's cost when it is compared with the others.
	handicap float32
	cell     uint8
}

func (c *child) move() cells { return 1 << (c.cell % geometry.MaxCells) }

// frontier tracks which of a node's moves might still succeed.
type frontier struct {
	children []child
	// moves are those worth trying, dominated ones included, and open those of
	// them that are not yet refuted.
	moves, open, undominated cells
	// The refutations of an attacker's moves add up to a zone, and those of a
	// defender's to the length of the win.
	zone   cells
	length int
}

// copy leaves out the children that are refuted.
func (f *frontier) copy(from *frontier) {
	children := slices.Grow(f.children[:0], (from.open & from.undominated).Len())
	for _, c := range from.children {
		if c.move()&from.open != 0 {
			children = append(children, c)
		}
	}
	*f = *from
	f.children = children
}

// learn takes in a child's status, and reports whether its move succeeds.
func (n *node) learn(c *child, known status) bool {
	f := &n.frontier
	c.proofNumbers = known.proofNumbers
	if known.proof != 0 {
		return known.disproof == 0
	}
	f.open &^= c.move()
	if !n.attacking {
		f.length = max(f.length, known.length)
	} else if n.turns == unlimited {
		f.open &= known.cells
		f.zone |= known.cells
	}
	return false
}

// succeed returns the status of a node whose mover gets their way by a move.
func (n *node) succeed(move cells, after status) status {
	if n.attacking {
		return n.attackerWins(after.length + 1)
	}
	return n.defenderHolds(after.cells | move)
}

// fail returns the status of a node whose moves are all refuted.
func (n *node) fail() status {
	if n.attacking {
		return n.defenderHolds(n.closeZone())
	}
	return n.attackerWins(n.frontier.length)
}

// tally returns the open child that looks cheapest to succeed with, or nil; the
// cost of the next cheapest; and the node's numbers. A proof takes one child's
// disproof, and a disproof takes every child's proof.
func (f *frontier) tally() (best *child, runnerUp float32, total proofNumbers) {
	runnerUp, total = math.MaxFloat32, proofNumbers{proof: infinity}
	least := runnerUp
	for i := range f.children {
		next := &f.children[i]
		if next.move()&f.open == 0 {
			continue
		}
		total.disproof = min(total.disproof+next.proof, infinity-1)
		if cost := float32(next.disproof) * next.handicap; cost < least {
			best, runnerUp, least, total.proof = next, least, cost, next.disproof
		} else if cost < runnerUp {
			runnerUp = cost
		}
	}
	return best, runnerUp, total
}

// worthTrying returns the moves that a later visit must look at. For the attacker
// that is all of them, since the refuted ones hold parts of the node's zone.
func (n *node) worthTrying() cells {
	if n.attacking {
		return n.frontier.moves
	}
	return n.frontier.open & n.frontier.undominated
}
