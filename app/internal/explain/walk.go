package explain

import (
	"context"

	"tictac/engine"
)

// MaxWalkSteps is how far a walk can be followed: a node takes two steps.
const MaxWalkSteps = 2 * NodeLimit

// Stage is how far alpha-beta has got with a node.
type Stage uint8

// The stages of a node.
const (
	Waiting Stage = iota
	Open
	Closed
	Pruned
)

// SearchState is what alpha-beta knows of a node.
type SearchState struct {
	Stage Stage
	// Current marks the node that the step is about.
	Current bool
	// Max, Alpha and Beta describe an Open node.
	Max         bool
	Alpha, Beta Score
	// Value describes a Closed node, as in "+1" or "≤ 0".
	Value string
}

// Walk is alpha-beta search stopped after some step.
type Walk struct {
	// Step counts from 1. It is less than was asked for if the search ended sooner.
	Step     int
	Finished bool
	// NextCut is the next step that cuts moves off, or 0 if there is none.
	NextCut       int
	Visited, Cuts int
	Cut           bool
	Sentence      string
	// Root has the children of each node on the way to the current one.
	Root Node
}

// WalkTo runs alpha-beta from a position up to the given step. Each step either
// visits a node or hands a finished node's value to its parent.
func WalkTo(ctx context.Context, solver *engine.Solver, p engine.Position, order Order, merge bool, step int) (Walk, error) {
	w := walker{moves: newOrderer(solver, order, merge), rules: p.Game().Rules()}
	if err := w.visit(ctx, p, -Infinity, Infinity); err != nil {
		return Walk{}, err
	}
	for w.steps < min(step, MaxWalkSteps) && !w.finished() {
		if err := w.advance(ctx); err != nil {
			return Walk{}, err
		}
	}
	walk := Walk{
		Step: w.steps, Finished: w.finished(), Visited: w.visited, Cuts: w.cuts, Cut: w.top().cutsMoves(),
		Sentence: w.sentence(), Root: w.node(0, "", branch{twins: 1}),
	}
	for walk.NextCut == 0 && w.steps < MaxWalkSteps && !w.finished() {
		if err := w.advance(ctx); err != nil {
			return Walk{}, err
		}
		if w.cuts > walk.Cuts {
			walk.NextCut = w.steps
		}
	}
	return walk, nil
}

// A frame is a node on the search's stack.
type frame struct {
	position engine.Position
	max      bool
	branches []branch
	// results has an entry for each branch that has been searched.
	results []result
	// given is the window that the node started with.
	given       bounds
	alpha, beta Score
	best        Score
}

// A result is a finished node's score, which outside its window is only a bound.
type result struct {
	score    Score
	relation string
}

func (r result) String() string { return r.relation + r.score.String() }

func (f *frame) untried() int    { return len(f.branches) - len(f.results) }
func (f *frame) cutsMoves() bool { return f.alpha >= f.beta && f.untried() > 0 }
func (f *frame) done() bool      { return f.alpha >= f.beta || f.untried() == 0 }

func (f *frame) result() result {
	switch {
	case len(f.branches) == 0:
	case f.best <= f.given.lower && f.best > -1:
		return result{f.best, "≤ "}
	case f.best >= f.given.upper && f.best < 1:
		return result{f.best, "≥ "}
	}
	return result{score: f.best}
}

type walker struct {
	moves                orderer
	rules                engine.Rules
	stack                []frame
	steps, visited, cuts int
	// improved is whether the last value handed up moved alpha or beta.
	improved bool
}

func (w *walker) top() *frame    { return &w.stack[len(w.stack)-1] }
func (w *walker) finished() bool { return len(w.stack) == 1 && w.top().done() }

func (w *walker) visit(ctx context.Context, p engine.Position, alpha, beta Score) error {
	list, err := w.moves.branches(ctx, p)
	f := frame{position: p, max: p.Turn() == w.rules.First, branches: list, given: bounds{alpha, beta}, alpha: alpha, beta: beta, best: Infinity}
	if outcome, over := p.Outcome(); over {
		f.best = scoreOf(w.rules, outcome)
	} else if f.max {
		f.best = -Infinity
	}
	w.stack = append(w.stack, f)
	w.steps++
	w.visited++
	return err
}

func (w *walker) advance(ctx context.Context) error {
	f := w.top()
	if !f.done() {
		return w.visit(ctx, After(f.position, f.branches[len(f.results)].cell), f.alpha, f.beta)
	}
	value := f.result()
	w.stack = w.stack[:len(w.stack)-1]
	parent := w.top()
	parent.results = append(parent.results, value)
	if parent.max {
		w.improved = value.score > parent.alpha
		parent.best, parent.alpha = max(parent.best, value.score), max(parent.alpha, value.score)
	} else {
		w.improved = value.score < parent.beta
		parent.best, parent.beta = min(parent.best, value.score), min(parent.beta, value.score)
	}
	w.steps++
	if parent.cutsMoves() {
		w.cuts++
	}
	return nil
}
