package prove

import (
	"slices"

	"tictac/engine/internal/geometry"
)

type cells = geometry.Cells

// side is one player's part of a node.
type side struct {
	marks cells
	// lines are the player's live lines, those without a mark of the opponent's,
	// and span is their union.
	lines []cells
	span  cells
}

// node is a position in the proving search, which asks one question: can one
// player, the attacker, force a win? The defender is content with a draw.
type node struct {
	mover, waiter side
	empty         cells
	// attacking is whether the mover is the attacker.
	attacking bool

	// The search keeps one node for each depth, and reuses these buffers.
	children []child
	// dominators[c] holds the moves that lie on every live line through move c.
	dominators [geometry.MaxCells]cells
}

// set makes n the node of a question.
func (n *node) set(grid *geometry.Grid, q Question) {
	n.mover.set(q.Mover, grid.Lines, q.Waiter)
	n.waiter.set(q.Waiter, grid.Lines, q.Mover)
	n.empty, n.attacking = grid.All&^(q.Mover|q.Waiter), q.Attacking
}

// follow makes n the node after a move from parent. Like every move in the
// search, it is a set of one cell. The two nodes share the lines of the player
// who moved, so a node that has followed must not be set.
func (n *node) follow(parent *node, move cells) {
	n.mover.set(parent.waiter.marks, parent.waiter.lines, move)
	n.waiter = parent.mover
	n.waiter.marks |= move
	n.empty, n.attacking = parent.empty&^move, !parent.attacking
}

// sides returns the attacker's side and the defender's.
func (n *node) sides() (attacker, defender *side) {
	if n.attacking {
		return &n.mover, &n.waiter
	}
	return &n.waiter, &n.mover
}

// live returns the empty cells that lie on a live line of either player. In
// normal play an extra mark never hurts, so no other cell is worth a move.
func (n *node) live() cells { return n.empty & (n.mover.span | n.waiter.span) }

// set gives the side its marks, and those of the lines that are not blocked.
func (s *side) set(marks cells, lines []cells, blocked cells) {
	live, span := slices.Grow(s.lines[:0], len(lines)), cells(0)
	for _, line := range lines {
		if line&blocked == 0 {
			live = append(live, line)
			span |= line
		}
	}
	s.marks, s.lines, s.span = marks, live, span
}

// lacking returns the empty cells of the lines that lack exactly count marks:
// for 1 the cells that complete a line, for 2 those that make a threat.
func (s *side) lacking(count int, empty cells) (union cells) {
	for _, line := range s.lines {
		if need := line & empty; need.Len() == count {
			union |= need
		}
	}
	return union
}

// fullWeight is the weight of a complete line. Each empty cell halves it.
const fullWeight = 1 << 10

func weightOf(need cells) int { return fullWeight >> need.Len() }

// potential is the number of lines that the player would expect to complete if
// each empty cell went by the toss of a coin.
func (s *side) potential(empty cells) float64 {
	sum := 0
	for _, line := range s.lines {
		sum += weightOf(line & empty)
	}
	return float64(sum) / fullWeight
}
