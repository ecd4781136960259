package search

import (
	"context"
	"slices"
	"sync"

	"tictac/app/internal/figure"
	"tictac/app/internal/search/numbers"
	"tictac/engine"
)

type flags uint8

const (
	leaf       flags = 1 << iota // the game is over, or the depth limit is reached
	hit                          // answered from memory
	again                        // searched although a bound was remembered
	cut                          // its last moves were cut off
	unfinished                   // the trace ends inside it
)

// A record is what became of one node.
type record struct {
	score Score
	// size counts the records of the node's subtree, its own included.
	size int32
	// untried is where the node's untried moves start in [Trace.untried].
	untried  int32
	cell     uint8
	relation Relation
	flags    flags
}

func (r record) bound() Bound { return Bound{r.relation, r.score} }

// Trace is a whole search, from which any step can be read without running it again.
//
// A step either enters a node or hands a finished node's value to its parent. With the
// records in the order of entry, a node's steps follow from its index, depth and size:
//
//	record   0 root   1 child   2 grandchild   3 child
//	entered  step 1   step 2    step 3         step 6
//	left              step 5    step 4         step 7
type Trace struct {
	Settings Settings
	root     place
	// nodes are read through [Trace.node], since packed may still hold some of them.
	nodes  []record
	packed [][]byte
	// untried holds moves that were never tried, if only a solver can put them in order.
	untried []uint8

	// The rest follows from the above.
	cutSteps, hitSteps []int32
	// whole reports whether the tree is small enough never to fold: all of it can be read on a slide.
	whole func() bool
}

// entryStep is the step that enters a node. Before it, each earlier node has been entered
// and, but for its ancestors, left.
func entryStep(index, depth int) int { return 2*index - depth + 1 }

// Run searches from a position. A search of more than [MaxSteps] is recorded that far.
func Run(ctx context.Context, solver *engine.Solver, p engine.Position, settings Settings) (*Trace, error) {
	s, err := newBoardSearcher(ctx, solver, settings)
	if err != nil {
		return nil, err
	}
	s.trace = &Trace{Settings: settings, root: newBoardPlace(p, settings)}
	_, err = s.search(p, 0, 0, fullWindow)
	if err != nil && err != errLimit {
		return nil, err
	}
	s.trace.index()
	return s.trace, nil
}

// RunTree searches a tree of numbers, from left to right.
func RunTree(tree *numbers.Tree, algorithm Algorithm) *Trace {
	trace := &Trace{Settings: Settings{Algorithm: algorithm}, root: numberPlace{tree, true}}
	s := searcher[*numbers.Tree]{game: numberGame{}, prune: trace.Settings.prunes(), win: Infinity, trace: trace}
	// Nothing stops this search, and the tree is far below the limit.
	_, _ = s.search(tree, 0, 0, fullWindow)
	trace.index()
	return trace
}

// index works out what follows from the records.
func (t *Trace) index() {
	t.indexSteps(0, 0)
	t.measureLater()
}

func (t *Trace) measureLater() {
	// No tree with more records is legible whole, and finding out for a large one would be slow.
	const mostWhole = 200
	t.whole = sync.OnceValue(func() bool {
		return len(t.nodes) <= mostWhole &&
			t.Unfolded(t.Steps()).Figure().Slide("", "").ValuePixels() >= figure.LegibleValue
	})
}

func (t *Trace) indexSteps(index, depth int) {
	r := t.nodes[index]
	for child := index + 1; child < index+int(r.size); child += int(t.nodes[child].size) {
		t.indexSteps(child, depth+1)
	}
	switch entered := int32(entryStep(index, depth)); {
	case r.flags&hit != 0:
		t.hitSteps = append(t.hitSteps, entered)
	case r.flags&cut != 0:
		t.cutSteps = append(t.cutSteps, entered+2*r.size-2)
	}
}

// Steps is the number of the last step.
func (t *Trace) Steps() int { return min(2*len(t.nodes)-1, MaxSteps) }

// Complete reports whether the last step ends the search.
func (t *Trace) Complete() bool {
	return 2*len(t.nodes)-1 <= MaxSteps && t.node(0).flags&unfinished == 0
}

// Choice returns the move that the whole search picks: the first of those that it values most.
// There is none if the game is over or the trace is not complete.
func (t *Trace) Choice() (cell engine.Cell, ok bool) {
	if !t.Complete() {
		return 0, false
	}
	for child := 1; child < len(t.nodes); child += int(t.node(child).size) {
		if t.node(child).score == t.node(0).score {
			return engine.Cell(t.node(child).cell), true
		}
	}
	return 0, false
}

// upTo counts the steps of a sorted list that are no later than step.
func upTo(steps []int32, step int) int {
	count, _ := slices.BinarySearch(steps, int32(step+1))
	return count
}
