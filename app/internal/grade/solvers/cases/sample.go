package cases

import (
	"cmp"
	"context"
	"hash/fnv"
	"math/rand/v2"
	"slices"

	"tictac/engine"
)

const (
	// ExposingSize is the smallest sample that is sure to have a board for each [trap].
	ExposingSize = 60
	// exposures is how many boards a sample tries to have for each.
	exposures = 3
)

// Sample returns N cases, or all if there are no more, in sorted order. The
// verdicts have equal shares while they last, and so have the kinds of invalid board.
//
// A class is given a sample by its seed, so the boards must not change. A test pins them.
func Sample(ctx context.Context, solver *engine.Solver, kind Kind, choice Choice) ([]engine.Board, error) {
	game := solver.Game()
	if err := Check(game.Rules()); err != nil {
		return nil, err
	}
	hash := fnv.New64a()
	hash.Write([]byte(cmp.Or(choice.Seed, DefaultSeed)))
	s := sampler{size: choice.N, has: map[engine.Board]bool{}, reach: 800}
	if game.Rules().Size() > 9 {
		s.reach = 80
	}
	s.pool = pool{game: game, dice: rand.NewPCG(hash.Sum64(), 0),
		depth: max(choice.N, s.reach), index: map[class]*stratum{}}
	if err := s.addFittingCounts(ctx, solver, kind); err != nil {
		return nil, err
	}
	if kind == Verdicts {
		s.addUnfitCounts()
	}
	s.shuffleStrata()
	t := &trapper{ctx: ctx, solver: solver, game: game}
	if s.expose(t.traps(kind)); t.err != nil {
		return nil, t.err
	}
	s.fill()
	slices.SortFunc(s.boards, engine.Board.Compare)
	return s.boards, nil
}

type sampler struct {
	pool
	size int
	// reach is how many boards of a stratum a trap looks at.
	reach  int
	boards []engine.Board
	has    map[engine.Board]bool
	// The sample's boards are counted by verdict, and the invalid ones by fault.
	byVerdict [engine.Draw + 1]int
	byFault   [engine.SeparateLines + 1]int
}

func (s *sampler) take(from *stratum, board engine.Board) {
	s.boards, s.has[board] = append(s.boards, board), true
	s.byVerdict[from.verdict]++
	if from.fault != 0 {
		s.byFault[from.fault]++
	}
	from.taken++
}

// neediest orders strata by how little the sample has of their kind.
func (s *sampler) neediest(a, b *stratum) int {
	return cmp.Or(
		s.byVerdict[a.verdict]-s.byVerdict[b.verdict],
		s.byFault[a.fault]-s.byFault[b.fault],
		a.taken-b.taken)
}

// share is the most boards of one verdict that a balanced sample has.
func (s *sampler) share() int {
	var occurs [engine.Draw + 1]int
	verdicts := 0
	for _, stratum := range s.strata {
		verdicts += 1 - occurs[stratum.verdict]
		occurs[stratum.verdict] = 1
	}
	return (s.size + verdicts - 1) / verdicts
}

// expose takes a board for each trap, then a second and a third while there is room.
func (s *sampler) expose(traps []trap) {
	progress := make([]struct {
		exposures, boardsTried int
		exhausted              bool
	}, len(traps))
	for wanted := 1; wanted <= exposures; wanted++ {
		share := s.share()
		if wanted == 1 && s.size >= ExposingSize {
			share = s.size
		}
		for i, holds := range traps {
			p := &progress[i]
			for ; p.boardsTried < len(s.boards); p.boardsTried++ {
				if holds(s.boards[p.boardsTried]) {
					p.exposures++
				}
			}
			if p.exposures < wanted && !p.exhausted && len(s.boards) < s.size {
				p.exhausted = !s.takeFor(holds, share)
			}
		}
	}
}

// takeFor adds a board for a trap, of a verdict that has less than its share.
func (s *sampler) takeFor(holds trap, share int) (found bool) {
	slices.SortStableFunc(s.strata, s.neediest)
	for _, from := range s.strata {
		if s.byVerdict[from.verdict] >= share {
			break
		}
		for _, board := range from.boards[:min(s.reach, len(from.boards))] {
			if !s.has[board] && holds(board) {
				s.take(from, board)
				return true
			}
		}
	}
	return false
}

func (s *sampler) fill() {
	for len(s.boards) < s.size && len(s.strata) > 0 {
		from := slices.MinFunc(s.strata, s.neediest)
		if from.next == len(from.boards) {
			s.strata = slices.DeleteFunc(s.strata, func(other *stratum) bool { return other == from })
			continue
		}
		if board := from.boards[from.next]; !s.has[board] {
			s.take(from, board)
		}
		from.next++
	}
}
