package normal

import (
	"slices"

	"tictac/engine/internal/geometry"
	"tictac/engine/internal/prove"
)

type cells = geometry.Cells

// unlimited is the turns of a node whose attacker may take as long as they like.
const unlimited = prove.Unlimited / 2

// side is one player's part of a node.
type side struct {
	marks cells
	// lines are the player's live lines, those without a mark of the opponent's,
	// and span is their union.
	lines []cells
	span  cells
	// wins holds the empty cells of the lines that lack one mark, and tries those
	// of the lines that lack two, where a move makes a threat.
	wins, tries cells
}

// node is a question in the search.
type node struct {
	mover, waiter side
	empty         cells
	attacking     bool
	// turns is how many more moves the attacker may make.
	turns int

	// The search keeps one node for each depth, and reuses its buffers.
	frontier frontier
}

// set makes n the node of a question.
func (n *node) set(grid *geometry.Grid, q prove.Question) {
	n.empty, n.attacking, n.turns = grid.All&^(q.Mover|q.Waiter), q.Attacking, q.Plies/2
	if q.Attacking {
		n.turns = (q.Plies + 1) / 2
	}
	n.mover.set(grid, q.Mover, q.Waiter)
	n.waiter.set(grid, q.Waiter, q.Mover)
}

// follow makes n the node after a move from parent. A move is a set of one cell.
func (n *node) follow(parent *node, move cells) {
	n.empty, n.attacking, n.turns = parent.empty&^move, !parent.attacking, parent.turns
	if parent.attacking && parent.turns != unlimited {
		n.turns--
	}
	n.mover.block(&parent.waiter, move, n.empty)
	n.waiter.mark(&parent.mover, move, n.empty)
}

// sides returns the attacker's side and the defender's.
func (n *node) sides() (attacker, defender *side) {
	if n.attacking {
		return &n.mover, &n.waiter
	}
	return &n.waiter, &n.mover
}

// live returns the empty cells that lie on a live line of either player. An
// extra mark never hurts, so no other cell is worth a move.
func (n *node) live() cells { return n.empty & (n.mover.span | n.waiter.span) }

func (s *side) set(grid *geometry.Grid, own, other cells) {
	empty := grid.All &^ (own | other)
	s.block(&side{marks: own, lines: grid.LinesByRow}, other, empty)
	s.mark(s, 0, empty)
}

// block makes s what another side becomes by the opponent's move.
func (s *side) block(from *side, move, empty cells) {
	s.lines, s.span = geometry.Avoiding(s.lines, from.lines, move)
	s.marks, s.wins, s.tries = from.marks, from.wins, from.tries
	if move&(s.wins|s.tries) != 0 {
		s.findThreats(empty)
	}
}

// mark makes s what another side becomes by its own move. It drops a line that
// lacks every cell that its neighbour lacks, since it cannot be completed first.
func (s *side) mark(from *side, move, empty cells) {
	lines := slices.Grow(s.lines[:0], len(from.lines))[:len(from.lines)]
	count, span, last := 0, cells(0), cells(0)
	for _, line := range from.lines {
		if count > 0 && last&empty&^line == 0 {
			continue
		}
		if line&empty&^last == 0 {
			count, last = count-1, 0
		}
		span |= last
		lines[count], last = line, line
		count++
	}
	s.marks, s.lines, s.span = from.marks|move, lines[:count], span|last
	s.findThreats(empty)
}

func (s *side) findThreats(empty cells) {
	var wins, tries cells
	for _, line := range s.lines {
		// Written so that it compiles without branches, which would often be mispredicted.
		need := line & empty
		rest := need & (need - 1)
		if rest.Several() {
			need = 0
		}
		tries |= need
		if rest != 0 {
			need = 0
		}
		wins |= need
	}
	s.wins, s.tries = wins, tries&^wins
}

// within returns the empty cells of the lines that lack at most count marks.
func (s *side) within(count int, empty cells) (union cells) {
	for _, line := range s.lines {
		if need := line & empty; need.Len() <= count {
			union |= need
		}
	}
	return union
}
