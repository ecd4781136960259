package search

import (
	"tictac/app/internal/position"
	"tictac/engine"
)

// Step is a search stopped at some moment.
type Step struct {
	Settings Settings
	// Number counts from 1, and Last is the greatest that it can be.
	Number, Last int
	// Finished is set at the step that ends the search, and Cut at one that cuts moves off.
	Finished, Cut bool
	// NextCut is the next step that cuts moves off, or 0 if there is none.
	NextCut int
	// Work is what the search has done so far.
	Work     Work
	Sentence string
	// Whole is set if the tree is small enough never to fold, and so keeps one layout throughout.
	Whole bool
	// Root is the tree so far, and Current the node in it that the step is about.
	Root, Current *Node

	trace *Trace
}

// Work counts the nodes visited, which include the root and the leaves; the boards
// answered from memory, which are not among them; and the cuts.
type Work struct{ Nodes, Hits, Cuts int }

// At returns a step, or the nearest that there is. The finished subtrees at the given paths stay unfolded.
func (t *Trace) At(number int, unfolded []position.Path) Step {
	return t.at(number, unfolded, t.whole())
}

// Unfolded returns a step with nothing folded. It is for a small search, since it builds every node.
func (t *Trace) Unfolded(number int) Step { return t.at(number, nil, true) }

func (t *Trace) at(number int, unfolded []position.Path, whole bool) Step {
	number = max(1, min(number, t.Steps()))
	current := t.descend(number)
	// The steps so far are entries and exits, and the entries outnumber the exits by the nodes still open.
	entries := (number + current.depth + 1) / 2
	hits, cuts := upTo(t.hitSteps, number), upTo(t.cutSteps, number)
	s := Step{
		Settings: t.Settings, Number: number, Last: t.Steps(), Whole: whole, trace: t,
		Finished: number == t.Steps() && t.Complete(),
		Cut:      current.flags&cut != 0 && number == current.last(),
		Work:     Work{Nodes: entries - hits, Hits: hits, Cuts: cuts},
	}
	if cuts < len(t.cutSteps) && int(t.cutSteps[cuts]) <= s.Last {
		s.NextCut = int(t.cutSteps[cuts])
	}
	s.Sentence = t.narrate(current, s)
	g := grower{Trace: t, step: number, current: current.index, unfolded: unfolded, finished: s.Finished, whole: whole}
	s.Root = g.grow(t.top(), true)
	s.Current = g.found
	return s
}

// Choice returns the move that the search has picked, once it has finished.
func (s Step) Choice() (cell engine.Cell, ok bool) {
	for _, child := range s.Root.Children {
		if child.Chosen {
			return child.Cell, true
		}
	}
	return 0, false
}
