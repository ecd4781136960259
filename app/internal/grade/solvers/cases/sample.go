package cases

import (
	"cmp"
	"context"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"sort"

	"tictac/app/internal/grade/solvers/bugs"
	"tictac/engine"
)

const (
	// ExposingSize is the smallest sample that is sure to expose each bug.
	ExposingSize = 60
	// exposures is how many boards a sample tries to have for each bug: enough to name it.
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
	if err := s.expose(bugs.Probes(ctx, solver, kind == Moves)); err != nil {
		return nil, err
	}
	s.fill()
	sort.Slice(s.boards, func(i, j int) bool { return s.boards[i].Compare(s.boards[j]) < 0 })
	return s.boards, nil
}

type sampler struct {
	pool
	size int
	// reach is how many boards of a stratum a probe looks at.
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

// expose takes a board for each probe, then a second and a third while there is room.
func (s *sampler) expose(probes []bugs.Probe) error {
	progress := make([]struct {
		exposures, boardsTried int
		exhausted              bool
	}, len(probes))
	for wanted := 1; wanted <= exposures; wanted++ {
		share := s.share()
		if wanted == 1 && s.size >= ExposingSize {
			share = s.size
		}
		for i, probe := range probes {
			p := &progress[i]
			for ; p.boardsTried < len(s.boards); p.boardsTried++ {
				exposed, err := probe(s.boards[p.boardsTried])
				if err != nil {
					return err
				}
				if exposed {
					p.exposures++
				}
			}
			if p.exposures >= wanted || p.exhausted || len(s.boards) == s.size {
				continue
			}
			found, err := s.takeExposing(probe, share)
			if err != nil {
				return err
			}
			p.exhausted = !found
		}
	}
	return nil
}

// takeExposing adds a board that a probe accepts, of a verdict that has less than its share.
func (s *sampler) takeExposing(probe bugs.Probe, share int) (found bool, err error) {
	sort.SliceStable(s.strata, func(i, j int) bool { return s.neediest(s.strata[i], s.strata[j]) < 0 })
	for _, from := range s.strata {
		if s.byVerdict[from.verdict] >= share {
			break
		}
		for _, board := range from.boards[:min(s.reach, len(from.boards))] {
			exposed, err := probe(board)
			if err != nil {
				return false, err
			}
			if exposed && !s.has[board] {
				s.take(from, board)
				return true, nil
			}
		}
	}
	return false, nil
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
