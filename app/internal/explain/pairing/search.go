package pairing

import (
	"cmp"
	"context"
	"slices"

	"tictac/app/internal/position"
	"tictac/engine"
)

// The nodes that one search may visit. The count, unlike a clock, gives every reader the same answer.
const (
	Thorough = 20_000
	Brief    = 60
)

// Find returns pairs that cover lines. The search backtracks, so it misses a pairing only if its effort runs out
// or its context ends.
func Find(ctx context.Context, lines []engine.Cells, effort int) (pairs Pairs, found bool) {
	s := search{ctx, effort}
	pairs, found = s.cover(slices.Clone(lines))
	sortBy(pairs, func(pair engine.Cells) int { return int(position.FirstCell(pair)) })
	return pairs.Trimmed(lines), found
}

type search struct {
	ctx    context.Context
	effort int
}

func (s *search) cover(lines []engine.Cells) (Pairs, bool) {
	s.effort--
	if s.effort%Brief == 0 && s.ctx.Err() != nil {
		s.effort = 0
	}
	sortBy(lines, engine.Cells.Len)
	// Lines that share at most one cell each need a pair of their own, and a matching decides whether they can have it.
	apart, overlapping := splitByOverlap(lines)
	pairs, matched := engine.PairUp(apart)
	if !matched || overlapping == 0 {
		return pairs, matched
	}
	tightest := overlapping
	if lines[0].Len() == 2 {
		tightest = lines[0]
	}
	for _, pair := range pairsIn(tightest, lines) {
		if s.effort <= 0 {
			break
		}
		var rest []engine.Cells
		for _, line := range lines {
			if line&pair != pair {
				rest = append(rest, line&^pair)
			}
		}
		if pairs, found := s.cover(rest); found {
			return append(pairs, pair), true
		}
	}
	return nil, false
}

// splitByOverlap returns lines of which no two share a pair, and the first line that does share one, if any.
func splitByOverlap(lines []engine.Cells) (apart []engine.Cells, overlapping engine.Cells) {
	earliest := len(lines)
	for _, line := range lines {
		i := slices.IndexFunc(apart, func(other engine.Cells) bool { return (line & other).Len() > 1 })
		if i < 0 {
			apart = append(apart, line)
		} else if i < earliest {
			earliest, overlapping = i, apart[i]
		}
	}
	return apart, overlapping
}

// pairsIn lists the pairs of a line's cells: first those that cover many lines and take cells from few.
func pairsIn(line engine.Cells, lines []engine.Cells) (pairs []engine.Cells) {
	const coverWorth = 6
	gains := map[engine.Cells]int{}
	for a := range line.All() {
		for b := range (line >> a >> 1 << a << 1).All() {
			pair := engine.CellsOf(a, b)
			pairs = append(pairs, pair)
			gain := 0
			for _, other := range lines {
				gain += [...]int{0, -1, coverWorth}[(other & pair).Len()]
			}
			gains[pair] = gain
		}
	}
	sortBy(pairs, func(pair engine.Cells) int { return -gains[pair] })
	return pairs
}

// sortBy breaks ties by the cells themselves, so that every reader gets the same pairs.
func sortBy(sets []engine.Cells, key func(engine.Cells) int) {
	slices.SortFunc(sets, func(a, b engine.Cells) int { return cmp.Or(key(a)-key(b), cmp.Compare(a, b)) })
}
