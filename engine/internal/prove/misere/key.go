package misere

import (
	"tictac/engine/internal/geometry"
	"tictac/engine/internal/prove"
)

// symmetricMarks is the most marks with which keys are reduced by symmetry.
// Later on, images of one another seldom meet in a search.
const symmetricMarks = 12

// shape is the part of a node that lies on lines: for each player the marks and
// the safe cells there, and the safe cells of both.
type shape struct{ mover, waiter, safe cells }

// entry is what is known of a node's value. Its key, the shape and the counts, is
// the node with all that cannot matter rubbed out, and is kept whole.
type entry struct {
	shape shape
	// counts holds the plies and, since safe cells on no line are all alike, how
	// many of them there are for the mover, for the waiter and for both.
	counts    uint32
	low, high value
	effort    uint8
}

func (e entry) Effort() uint8 { return e.effort }

func (e entry) Hash() uint64 {
	return prove.Mix(uint64(e.shape.mover)+uint64(e.counts)<<32, prove.Mix(uint64(e.shape.waiter), uint64(e.shape.safe)))
}

// blankEntry returns the entry of a node of which nothing is known.
func (s *Search) blankEntry(n *node) entry {
	mover, waiter := &n.mover, &n.waiter
	span := mover.span | waiter.span
	key := shape{
		mover:  mover.marks&mover.span | mover.safe&span,
		waiter: waiter.marks&waiter.span | waiter.safe&span,
		safe:   (mover.safe | waiter.safe) & span,
	}
	if (mover.marks | waiter.marks).Len() <= symmetricMarks {
		key = key.leastImage(s.grid)
	}
	mine, theirs := mover.safe&^span, waiter.safe&^span
	counts := n.plies | mine.Len()<<8 | theirs.Len()<<16 | (mine&theirs).Len()<<24
	return entry{shape: key, counts: uint32(counts), low: loss, high: win}
}

func (s shape) leastImage(grid *geometry.Grid) shape {
	least := s
	for _, symmetry := range grid.Symmetries[1:] {
		safe := grid.Image(s.safe, symmetry)
		if safe > least.safe {
			continue
		}
		mover, waiter := grid.Image(s.mover, symmetry), grid.Image(s.waiter, symmetry)
		if safe < least.safe || mover < least.mover || mover == least.mover && waiter < least.waiter {
			least = shape{mover, waiter, safe}
		}
	}
	return least
}

// find returns the table's entry with the same key, or nil.
func (s *Search) find(key *entry) *entry {
	bucket := s.table.Bucket(key.Hash())
	for i := range bucket {
		if e := &bucket[i]; e.shape == key.shape && e.counts == key.counts {
			return e
		}
	}
	return nil
}
