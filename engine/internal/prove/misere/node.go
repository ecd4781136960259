package misere

import "tictac/engine/internal/geometry"

type cells = geometry.Cells

// side is one player's part of a node.
type side struct {
	marks cells
	// safe holds the empty cells that would not complete a line.
	safe cells
	// lines are those that the player could still be made to complete: each lacks
	// two cells or more, all of them safe. Span is their union.
	lines []cells
	span  cells
}

// node is a position in the search.
type node struct {
	mover, waiter side
	// plies is how many more moves are made before the game counts as a draw.
	plies int
}

// set gives the side its marks, and those of the lines that still matter.
func (s *side) set(grid *geometry.Grid, own, other cells) {
	s.block(&side{marks: own, safe: grid.All &^ own, lines: grid.LinesByRow}, other)
	s.mark(s, 0)
}

// follow makes n the node after a move from parent. A move is a set of one cell.
func (n *node) follow(parent *node, move cells) {
	n.mover.block(&parent.waiter, move)
	n.waiter.mark(&parent.mover, move)
	n.plies = parent.plies - 1
}

// block makes s what another side becomes when some cells are lost to it.
func (s *side) block(from *side, lost cells) {
	s.lines, s.span = geometry.Avoiding(s.lines, from.lines, lost)
	s.marks, s.safe = from.marks, from.safe&^lost
}

// mark makes s what another side becomes by its own move. A cell that would now
// complete a line is as good as lost, so no other line through it matters.
func (s *side) mark(from *side, move cells) {
	safe, fatal := from.safe&^move, cells(0)
	for _, line := range from.lines {
		need := line & safe
		if need.Several() {
			need = 0
		}
		fatal |= need
	}
	s.block(from, fatal)
	s.marks |= move
	s.safe &^= move
}
