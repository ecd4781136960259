package engine

import "context"

// score is a value for the player to move: 0 for a draw, and otherwise
// scoreSpan less the marks on the board when the game ends, negated for a loss.
// Counting marks, not plies, makes a position's score simply the greatest of its
// successors' scores negated, with quick wins and slow losses preferred.
type score int8

const scoreSpan = MaxExhaustiveCells + 1

// sweepSlice is how many boards are scored between reports.
const sweepSlice = 1 << 15

// sweep scores every board of a small game, from the full ones backwards, so
// that a board's successors are always scored before it. Boards that no game
// reaches get scores too, which no legal board ever reads.
type sweep struct {
	*index
	scores []score
	// Boards with more than marks marks are done, and so are those with exactly
	// that many in the first layoutsDone layouts.
	marks, layoutsDone int
	seconds            []uint16
}

func newSweep(x *index) *sweep {
	return &sweep{index: x, scores: make([]score, x.size), marks: x.game.rules.Size()}
}

// reach goes on sweeping until the boards with a count of marks are done.
func (s *sweep) reach(ctx context.Context, marks int, report reporter) error {
	for s.marks >= marks {
		visited := 0
		for s.marks >= marks && visited < sweepSlice {
			layouts := s.layouts[(s.marks+1)/2]
			visited += s.scoreBlock(Cells(layouts[s.layoutsDone]))
			if s.layoutsDone++; s.layoutsDone == len(layouts) {
				s.marks, s.layoutsDone = s.marks-1, 0
			}
		}
		if err := report(ctx, visited); err != nil {
			return err
		}
	}
	return nil
}

// value needs a position that the sweep has reached.
func (s *sweep) value(p Position, marks int) Value {
	rules := &s.game.rules
	first, second := p.board.o, p.board.x
	if rules.First == X {
		first, second = second, first
	}
	b := s.blockOf(first, marks)
	switch result := int(s.scores[s.number(b, s.game.imageOf(second, b.symmetry))]); {
	case result > 0:
		return Value{rules.winFor(p.turn), scoreSpan - result - marks}
	case result < 0:
		return Value{rules.winFor(p.turn.Other()), scoreSpan + result - marks}
	}
	return Value{Draw, NoPlies}
}

// scoreBlock scores a layout's boards with s.marks marks, and returns how many.
func (s *sweep) scoreBlock(first Cells) int {
	g := s.game
	b := s.blockOf(first, s.marks)
	scores := s.scores[b.start:][:s.blockSizes[s.marks]]
	ended := score(s.marks - scoreSpan) // the opponent has just completed a line
	if g.rules.Misere {
		ended = -ended
	}
	switch full := s.marks == g.rules.Size(); {
	case g.hasLine(first):
		fill(scores, ended)
	case s.marks%2 == 0:
		seconds := s.unpack(b, len(scores))
		if !full {
			s.scoreFirstMoves(scores, first, seconds)
		}
		for i, second := range seconds {
			if g.hasLine(Cells(second)) {
				scores[i] = ended
			}
		}
	case !full:
		s.scoreSecondMoves(scores, first)
	}
	return len(scores)
}

// unpack lists the second player's cells on each of a block's boards.
func (s *sweep) unpack(b block, count int) []uint16 {
	s.seconds = s.seconds[:0]
	var low, high [256]uint16
	subsets := uint16(0)
	for i := range min(256, 1<<Cells(b.free).Len()) {
		low[i] = subsets
		subsets = (subsets - b.free) & b.free // the next subset of the free cells
	}
	upper := b.free &^ low[255]
	for i := 1; i < 1<<Cells(b.free).Len()>>8; i++ {
		high[i] = (high[i-1] - upper) & upper
	}
	for _, word := range s.words[s.marks/2][:count] {
		s.seconds = append(s.seconds, low[uint8(word)]|high[word>>8])
	}
	return s.seconds
}

func (s *sweep) scoreFirstMoves(scores []score, first Cells, seconds []uint16) {
	fill(scores, -scoreSpan)
	for rest := s.game.all &^ first; rest != 0; rest &= rest - 1 {
		move := rest & -rest
		s.scoreFirstMove(scores, seconds, uint16(move), s.blockOf(first|move, s.marks+1))
	}
}

func (s *sweep) scoreFirstMove(scores []score, seconds []uint16, move uint16, next block) {
	x, images := s.index, s.game.images[next.symmetry]
	for i, second := range seconds {
		if second&move == 0 {
			scores[i] = max(scores[i], -s.scores[x.number(next, Cells(images.of(Cells(second))))])
		}
	}
}

// scoreSecondMoves stays within one layout, so it works on the packed words.
func (s *sweep) scoreSecondMoves(scores []score, first Cells) {
	next := s.blockOf(first, s.marks+1)
	nextScores, ranks := s.scores[next.start:], s.ranks
	free := uint(1)<<Cells(next.free).Len() - 1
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
