package engine

import "slices"

// side is one player's part of a node.
type side struct {
	marks Cells
	// lines are the player's live lines, those without a mark of the opponent's,
	// and span is their union.
	lines []Cells
	span  Cells
}

// node is a position in the proving search, which asks one question: can one
// player, the attacker, force a win? The defender is content with a draw.
type node struct {
	mover, waiter side
	empty         Cells
	// attacking is whether the mover is the attacker.
	attacking bool

	// The search keeps one node for each depth, and reuses these buffers.
	children []child
	// dominators[c] holds the moves that lie on every live line through move c.
	dominators [MaxCells]Cells
}

// set makes n the node of a position that is not over.
func (n *node) set(p Position, attacker Mark) {
	mover, waiter := p.board.Cells(p.turn), p.board.Cells(p.turn.Other())
	n.mover.set(mover, p.game.lines, waiter)
	n.waiter.set(waiter, p.game.lines, mover)
	n.empty, n.attacking = p.Moves(), attacker == p.turn
}

// follow makes n the node after a move from parent. Like every move in the
// search, it is a set of one cell. The two nodes share the lines of the player
// who moved, so a node that has followed must not be set.
func (n *node) follow(parent *node, move Cells) {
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
func (n *node) live() Cells { return n.empty & (n.mover.span | n.waiter.span) }

// set gives the side its marks, and those of the lines that are not blocked.
func (s *side) set(marks Cells, lines []Cells, blocked Cells) {
	live, span := slices.Grow(s.lines[:0], len(lines)), Cells(0)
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
func (s *side) lacking(count int, empty Cells) (cells Cells) {
	for _, line := range s.lines {
		if need := line & empty; need.Len() == count {
			cells |= need
		}
	}
	return cells
}

// fullWeight is the weight of a complete line. Each empty cell halves it.
const fullWeight = 1 << 10

func weightOf(need Cells) int { return fullWeight >> need.Len() }

// potential is the number of lines that the player would expect to complete if
// each empty cell went by the toss of a coin.
func (s *side) potential(empty Cells) float64 {
	sum := 0
	for _, line := range s.lines {
		sum += weightOf(line & empty)
	}
	return float64(sum) / fullWeight
}
