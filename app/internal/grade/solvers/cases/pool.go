package cases

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"

	"tictac/app/internal/dice"
	"tictac/app/internal/explain"
	"tictac/engine"
)

// A class is a kind of board that a sample should have its share of.
type class struct {
	verdict engine.Verdict
	fault   engine.Fault
	// A legal board is classed by its marks and plies, an illegal one by the first player's lead.
	marks, plies, lead int
}

// A stratum has some boards of one class, in random order.
type stratum struct {
	class
	boards []engine.Board
	// met counts the canonical boards of the class, kept or not.
	met int
	// taken counts those in the sample, and next is the first that may not be.
	taken, next int
}

// A pool has, of each class, all of the boards or at least depth of them.
type pool struct {
	game   *engine.Game
	dice   *rand.PCG
	depth  int
	strata []*stratum
	index  map[class]*stratum
}

func (p *pool) stratum(c class) *stratum {
	s := p.index[c]
	if s == nil {
		s = &stratum{class: c}
		p.index[c], p.strata = s, append(p.strata, s)
	}
	return s
}

func (p *pool) lead(board engine.Board) int {
	first := p.game.Rules().First
	return board.Cells(first).Len() - board.Cells(first.Other()).Len()
}

// addFittingCounts adds the cases on which the players have moved in turn.
func (p *pool) addFittingCounts(ctx context.Context, solver *engine.Solver, kind Kind) error {
	for board, err := range p.game.Boards(ctx, engine.Scope{PastWins: kind == Verdicts}) {
		if err != nil {
			return err
		}
		if !kind.Includes(p.game, board) {
			continue
		}
		value, err := explain.Value(ctx, solver, board)
		if err != nil {
			return err
		}
		c := class{verdict: value.Verdict, marks: board.Marks(), plies: value.Plies}
		if value.Verdict == engine.Invalid {
			c = class{verdict: value.Verdict, fault: explain.Illegality(p.game, board).Fault, lead: p.lead(board)}
		}
		p.offer(p.stratum(c), board)
	}
	for _, s := range p.strata {
		s.boards = p.images(s.boards)
	}
	return nil
}

// offer keeps each board of a stream with the same chance: reservoir sampling.
func (p *pool) offer(s *stratum, board engine.Board) {
	s.met++
	place := dice.Below(s.met, p.dice)
	if len(s.boards) < p.depth {
		s.boards = append(s.boards, board)
		s.boards[len(s.boards)-1] = s.boards[place]
	}
	if place < p.depth {
		s.boards[place] = board
	}
}

// images lists one image of each board, then a second, until there are enough.
func (p *pool) images(canonical []engine.Board) (boards []engine.Board) {
	symmetries := p.game.Symmetries()
	starts := make([]int, len(canonical))
	for i := range starts {
		starts[i] = dice.Below(len(symmetries), p.dice)
	}
	var distinct []engine.Board
	for round := 0; round < len(symmetries) && len(boards) < p.depth; round++ {
		for i, board := range canonical {
			distinct = distinct[:0]
			for j := 0; j < len(symmetries) && len(distinct) <= round; j++ {
				image := p.game.Image(board, symmetries[(starts[i]+j)%len(symmetries)])
				if !slices.Contains(distinct, image) {
					distinct = append(distinct, image)
				}
			}
			boards = append(boards, distinct[min(round, len(distinct)):]...)
		}
	}
	return boards
}

// addUnfitCounts adds boards with marks out of turn, which are too many to list.
func (p *pool) addUnfitCounts() {
	const classes, sparseDraws = 4, 2000
	size, filled := p.game.Rules().Size(), 0
	add := func(board engine.Board) {
		lead := min(max(p.lead(board), -2), 3)
		if lead == 0 || lead == 1 {
			return
		}
		s := p.stratum(class{verdict: engine.Invalid, fault: engine.TooManyMarks, lead: lead})
		if len(s.boards) < p.depth {
			s.boards = append(s.boards, board)
			filled += len(s.boards) / p.depth
		}
	}
	// Most fillings are crowded, and so have a second fault. These have few marks as often as many.
	drawn := map[engine.Board]bool{}
	for range sparseDraws {
		var board engine.Board
		for range 1 + dice.Below(size, p.dice) {
			board = board.With(engine.Cell(dice.Below(size, p.dice)), engine.O+engine.Mark(dice.Below(2, p.dice)))
		}
		if !drawn[board] {
			add(board)
		}
		drawn[board] = true
	}
	// The rest are met once each: this step visits every number below a power of two.
	total := uint64(Fillings(p.game.Rules()))
	mask, number := uint64(1)<<bits.Len64(total)-1, p.dice.Uint64()
	for step := uint64(0); step <= mask && filled < classes; step++ {
		number = (number*6364136223846793005 + 1) & mask
		if board := filling(number); number < total && !drawn[board] {
			add(board)
		}
	}
}

// filling reads a number's digits in base 3 as marks.
func filling(number uint64) (board engine.Board) {
	for cell := engine.Cell(0); number > 0; cell++ {
		board = board.With(cell, engine.Mark(number%3))
		number /= 3
	}
	return board
}

// shuffleStrata leaves it to the seed which of two equally needed classes comes first.
func (p *pool) shuffleStrata() {
	for i := len(p.strata) - 1; i > 0; i-- {
		j := dice.Below(i+1, p.dice)
		p.strata[i], p.strata[j] = p.strata[j], p.strata[i]
	}
}
