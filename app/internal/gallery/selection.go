package gallery

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"sort"

	"tictac/engine"
)

// Sort keys are small numbers, so sorting is just labelling: each board gets the
// rank of its key, and the boards of one rank are already in the order of text.
const (
	lastRank = engine.MaxExhaustiveCells + 1
	leftOut  = lastRank + 1
)

// Selection is the boards of a catalog that a query picks, in its order.
type Selection struct {
	catalog *Catalog
	query   Query
	ranks   []uint8
	counts  [leftOut + 1]int
}

// Select applies a query, whose scope must be the catalog's.
func (c *Catalog) Select(ctx context.Context, query Query, progress Progress) (*Selection, error) {
	if !slices.Contains(c.symmetries, query.Fixed) {
		return nil, fmt.Errorf("only a square board has the symmetry %q", query.Fixed)
	}
	if query.needsValues() {
		if err := c.solveAll(ctx, progress); err != nil {
			return nil, err
		}
	}
	s := &Selection{catalog: c, query: query, ranks: make([]uint8, len(c.boards))}
	s.counts[0] = len(s.ranks)
	if query.Sort == ByText && !query.Filtered() && !query.NoEmpty {
		return s, nil
	}
	for i := range s.ranks {
		if i%reportEvery == 0 {
			progress("Sorting boards", i, len(s.ranks))
		}
		s.ranks[i] = s.rank(i)
		s.counts[0]--
		s.counts[s.ranks[i]]++
	}
	return s, nil
}

func (s *Selection) rank(i int) uint8 {
	c, q := s.catalog, &s.query
	board := c.board(i)
	if q.NoEmpty && i == 0 ||
		q.Marks.Chosen && board.Marks() != q.Marks.Marks ||
		q.Verdict != 0 && c.storedValue(i).Verdict != q.Verdict ||
		q.Fixed != engine.Identity && c.game.Image(board, q.Fixed) != board {
		return leftOut
	}
	var key int
	switch q.Sort {
	case ByText:
		return 0
	case ByMarks:
		key = board.Marks()
	case ByVerdict:
		key = int(c.storedValue(i).Verdict)
	case ByImages:
		key = countImages(c.game, c.symmetries, board)
	case ByPlies:
		if key = c.storedValue(i).Plies; key == engine.NoPlies {
			return lastRank
		}
	}
	if q.Descending {
		key = lastRank - 1 - key
	}
	return uint8(key)
}

// Query returns the query that made the selection.
func (s *Selection) Query() Query { return s.query }

// Len returns the number of boards selected.
func (s *Selection) Len() int { return len(s.ranks) - s.counts[leftOut] }

func (s *Selection) backwards() bool { return s.query.Sort == ByText && s.query.Descending }

// from yields the catalog indexes of the selected boards, after skipping some.
func (s *Selection) from(skip int) iter.Seq[int] {
	return func(yield func(int) bool) {
		start, stride := 0, 1
		if s.backwards() {
			start, stride = len(s.ranks)-1, -1
		}
		for rank, count := range s.counts[:leftOut] {
			if skip >= count {
				skip -= count
				continue
			}
			for i := start; count > 0; i += stride {
				if int(s.ranks[i]) != rank {
					continue
				}
				if count--; skip > 0 {
					skip--
				} else if !yield(i) {
					return
				}
			}
		}
	}
}

// place returns how many selected boards come before board, if it is selected.
func (s *Selection) place(board engine.Board) (before int, selected bool) {
	index, found := sort.Find(len(s.ranks), func(i int) int { return board.Compare(s.catalog.board(i)) })
	if !found || s.ranks[index] == leftOut {
		return 0, false
	}
	for i := range s.from(0) {
		if i == index {
			break
		}
		before++
	}
	return before, true
}
