package search

import (
	"slices"

	"tictac/app/internal/position"
	"tictac/engine"
)

// A cursor is a record with what its place in the tree adds.
type cursor struct {
	record
	index, depth  int
	place, parent place
	path          position.Path
	twins         int
	// given is the window that the node was entered with.
	given Window
}

func (t *Trace) top() cursor {
	return cursor{record: t.node(0), place: t.root, twins: 1, given: fullWindow}
}

func (c cursor) entered() int { return entryStep(c.index, c.depth) }

// last is the step that settles the node's value; the next hands it up.
func (c cursor) last() int { return c.entered() + 2*int(c.size) - 2 }

func (c cursor) settledBy(step int) bool { return step >= c.last() && c.flags&unfinished == 0 }

// children returns the moves that the search tried from a node, and the rest, both in its order.
func (t *Trace) children(c cursor) (tried []cursor, untried []position.Branch) {
	if c.flags&(leaf|hit) != 0 {
		return nil, nil
	}
	untried = c.place.branches()
	window := c.given
	for index := c.index + 1; index < c.index+int(c.size); index += int(t.node(index).size) {
		r := t.node(index)
		cell := engine.Cell(r.cell)
		i := slices.IndexFunc(untried, func(by position.Branch) bool { return by.Cell == cell })
		tried = append(tried, cursor{
			record: r, index: index, depth: c.depth + 1, place: c.place.after(cell), parent: c.place,
			path: c.path.Then(cell), twins: untried[i].Twins, given: window,
		})
		untried = slices.Delete(untried, i, i+1)
		window = t.narrow(c, window, r.score)
	}
	if t.Settings.Order.NeedsSolver() {
		var order priorities
		for rank, cell := range t.untried[c.untried:][:len(untried)] {
			order[cell] = -rank
		}
		order.sort(untried)
	}
	return tried, untried
}

func (t *Trace) narrow(c cursor, window Window, score Score) Window {
	if !t.Settings.prunes() {
		return window
	}
	return window.narrowed(c.place.maximises(), score)
}

// progress is how far the search of a node has got.
type progress struct {
	// done holds the children whose values have been handed up.
	done   []cursor
	window Window
	// sure is what those values prove of the node's own, if anything.
	sure *Bound
}

func (t *Trace) progressOf(c cursor, tried []cursor, step int) progress {
	p := progress{window: c.given}
	maximising := c.place.maximises()
	// A child known only to be worse than some score proves nothing about its parent.
	proves, uninformative := AtLeast, AtMost
	if !maximising {
		proves, uninformative = AtMost, AtLeast
	}
	for i, child := range tried {
		if !child.settledBy(step - 1) {
			break
		}
		p.done = tried[:i+1]
		p.window = t.narrow(c, p.window, child.score)
		if child.relation != uninformative && (p.sure == nil || prefers(maximising, child.score, p.sure.Score)) {
			p.sure = &Bound{proves, child.score}
		}
	}
	return p
}

// descend returns the node that a step is about.
func (t *Trace) descend(step int) cursor {
	c := t.top()
	for {
		tried, _ := t.children(c)
		i := slices.IndexFunc(tried, func(child cursor) bool { return child.entered() <= step && step <= child.last() })
		if i < 0 {
			return c
		}
		c = tried[i]
	}
}
