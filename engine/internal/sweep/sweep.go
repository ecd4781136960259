// Package sweep solves a small game outright, by scoring every board.
package sweep

import "tictac/engine/internal/geometry"

// MaxCells is the size of the largest board that can be swept.
const MaxCells = 16

// score is a value for the player to move: 0 for a draw, and otherwise
// scoreSpan less the marks on the board when the game ends, negated for a loss.
// Counting marks, not plies, makes a position's score simply the greatest of its
// successors' scores negated, with quick wins and slow losses preferred.
type score int8

const scoreSpan = MaxCells + 1

// Slice is how many boards are scored between reports.
const Slice = 1 << 15

// Sweep scores every board of a small game, from the full ones backwards, so
// that a board's successors are always scored before it. Boards that no game
// reaches get scores too, which no legal board ever reads.
type Sweep struct {
	*index
	misere bool
	scores []score
	// Boards with more than marks marks are done, and so are those with exactly
	// that many in the first layoutsDone layouts.
	marks, layoutsDone int
	seconds            []uint16
}

// New returns a sweep that has scored nothing yet. It asks afford before it takes
// memory, with the bytes that it will then hold, and passes on a refusal.
func New(grid *geometry.Grid, misere bool, afford func(bytes int) error) (*Sweep, error) {
	if err := afford(indexBytes(grid)); err != nil {
		return nil, err
	}
	x := newIndex(grid)
	if err := afford(indexBytes(grid) + x.size); err != nil {
		return nil, err
	}
	return &Sweep{index: x, misere: misere, scores: make([]score, x.size), marks: grid.Size()}, nil
}

// Reached reports whether the boards with a count of marks are scored.
func (s *Sweep) Reached(marks int) bool { return s.marks < marks }

// Reach goes on until the boards with a count of marks are scored. It tells
// report of each slice of work, and stops at an error.
func (s *Sweep) Reach(marks int, report func(visited int) error) error {
	for s.marks >= marks {
		visited := 0
		for s.marks >= marks && visited < Slice {
			layouts := s.layouts[(s.marks+1)/2]
			visited += s.scoreBlock(geometry.Cells(layouts[s.layoutsDone]))
			if s.layoutsDone++; s.layoutsDone == len(layouts) {
				s.marks, s.layoutsDone = s.marks-1, 0
			}
		}
		if err := report(visited); err != nil {
			return err
		}
	}
	return nil
}

// Value takes the cells of the first player and of the second, on a board that the
// sweep has reached. The outcome is +1 if the player to move wins, -1 for a loss
// and 0 for a draw, which has no plies.
func (s *Sweep) Value(first, second geometry.Cells) (outcome, plies int) {
	marks := (first | second).Len()
	b := s.blockOf(first, marks)
	switch result := int(s.scores[s.number(b, s.grid.Image(second, b.symmetry))]); {
	case result > 0:
		return +1, scoreSpan - result - marks
	case result < 0:
		return -1, scoreSpan + result - marks
	}
	return 0, 0
}

// scoreBlock scores a layout's boards with s.marks marks, and returns how many.
func (s *Sweep) scoreBlock(first geometry.Cells) int {
	g := s.grid
	b := s.blockOf(first, s.marks)
	scores := s.scores[b.start:][:s.blockSizes[s.marks]]
	ended := score(s.marks - scoreSpan) // the opponent has just completed a line
	if s.misere {
		ended = -ended
	}
	switch full := s.marks == g.Size(); {
	case g.HasLine(first):
		fill(scores, ended)
	case s.marks%2 == 0:
		seconds := s.unpack(b, len(scores))
		if !full {
			s.scoreFirstMoves(scores, first, seconds)
		}
		for i, second := range seconds {
			if g.HasLine(geometry.Cells(second)) {
				scores[i] = ended
			}
		}
	case !full:
		s.scoreSecondMoves(scores, first)
	}
	return len(scores)
}

// unpack lists the second player's cells on each of a block's boards.
func (s *Sweep) unpack(b block, count int) []uint16 {
	s.seconds = s.seconds[:0]
	var low, high [256]uint16
	subsets := uint16(0)
	for i := range min(256, 1<<geometry.Cells(b.free).Len()) {
		low[i] = subsets
		subsets = (subsets - b.free) & b.free // the next subset of the free cells
	}
	upper := b.free &^ low[255]
	for i := 1; i < 1<<geometry.Cells(b.free).Len()>>8; i++ {
		high[i] = (high[i-1] - upper) & upper
	}
	for _, word := range s.words[s.marks/2][:count] {
		s.seconds = append(s.seconds, low[uint8(word)]|high[word>>8])
	}
	return s.seconds
}

func (s *Sweep) scoreFirstMoves(scores []score, first geometry.Cells, seconds []uint16) {
	fill(scores, -scoreSpan)
	for rest := s.grid.All &^ first; rest != 0; rest &= rest - 1 {
		move := rest & -rest
		s.scoreFirstMove(scores, seconds, uint16(move), s.blockOf(first|move, s.marks+1))
	}
}

func (s *Sweep) scoreFirstMove(scores []score, seconds []uint16, move uint16, next block) {
	x, images := s.index, s.grid.Images(next.symmetry)
	for i, second := range seconds {
		if second&move == 0 {
			scores[i] = max(scores[i], -s.scores[x.number(next, geometry.Cells(images.Of(geometry.Cells(second))))])
		}
	}
}

// scoreSecondMoves stays within one layout, so it works on the packed words.
func (s *Sweep) scoreSecondMoves(scores []score, first geometry.Cells) {
	next := s.blockOf(first, s.marks+1)
	nextScores, ranks := s.scores[next.start:], s.ranks
	free := uint(1)<<geometry.Cells(next.free).Len() - 1
	for i, word := range s.words[s.marks/2][:len(scores)] {
		worst := score(scoreSpan)
		for rest := free &^ uint(word); rest != 0; rest &= rest - 1 {
			worst = min(worst, nextScores[ranks[uint(word)|rest&-rest]])
		}
		scores[i] = -worst
	}
}

func fill(scores []score, with score) {
	for i := range scores {
		scores[i] = with
	}
}
