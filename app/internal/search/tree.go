package search

import (
	"slices"

	"tictac/app/internal/position"
	"tictac/engine"
)

// State is how far the search has got with a node.
type State uint8

// The states of a node.
const (
	// Unseen nodes are not drawn yet. They keep their place, so that a small tree stands still as it grows.
	Unseen State = iota
	Waiting
	Open
	Closed
	Hit // answered from memory
	Pruned
)

func (s State) String() string {
	return [...]string{"unseen", "waiting", "open", "closed", "hit", "pruned"}[s]
}

// Node is a board, or a node of a tree of numbers, in the tree of a step.
type Node struct {
	// Branch is the move that made the position; its Cell means nothing at the root.
	position.Branch
	Path position.Path
	// A board has a Position. In a tree of numbers, a node that is not a leaf has a Name.
	Position engine.Position
	Name     string
	State    State
	// Entered is the step that visits the node, and Settled the one that finds its value, once they have come.
	Entered, Settled int
	// Current marks the node that the step is about, and Chosen the move that the finished search picks.
	Current, Chosen bool
	// Value is what is known so far, if anything.
	Value *Bound
	// Window is set while alpha-beta is at the node or below it.
	Window *Window
	// Arithmetic is set where the depth limit stopped the search.
	Arithmetic *Arithmetic
	// Folded is the work below the node, if that is left out. Unfolded is set if it would be, but for a request.
	Folded   *Work
	Unfolded bool
	// More counts the untried moves after this one that are left out.
	More     int
	Children []*Node

	place place
}

func newNode(by position.Branch, path position.Path, at place, state State) *Node {
	node := &Node{Branch: by, Path: path, State: state, place: at}
	at.identify(node)
	return node
}

// Of more than manyUntried moves that have not been tried, only fewUntried are drawn.
const manyUntried, fewUntried = engine.MaxExhaustiveCells, 4

// A grower builds the tree of one step. It visits only what is drawn.
type grower struct {
	*Trace
	step, current   int
	finished, whole bool
	unfolded        []position.Path
	found           *Node
}

// grow builds a node's subtree. Unless the node is featured, it is folded once it is finished.
func (g *grower) grow(c cursor, featured bool) *Node {
	node := newNode(position.Branch{Cell: engine.Cell(c.cell), Twins: c.twins}, c.path, c.place, Waiting)
	if c.entered() > g.step && !g.whole {
		return node
	}
	tried, untried := g.children(c)
	if c.entered() <= g.step {
		g.describe(node, c, tried)
	}
	if node.State == Closed && !g.whole && !featured && c.size > 1 {
		node.Unfolded = slices.Contains(g.unfolded, c.path)
		if !node.Unfolded {
			node.Folded = g.workBelow(c)
			return node
		}
	}
	g.growChildren(node, c, tried, untried)
	return node
}

func (g *grower) describe(node *Node, c cursor, tried []cursor) {
	node.Entered, node.Current = c.entered(), c.index == g.current
	if node.Current {
		g.found = node
	}
	soFar := g.progressOf(c, tried, g.step)
	node.State, node.Value = Open, soFar.sure
	if c.settledBy(g.step) {
		value := c.bound()
		node.State, node.Value, node.Settled = Closed, &value, c.last()
	}
	if c.flags&hit != 0 {
		node.State = Hit
	}
	if c.flags&leaf != 0 {
		node.Arithmetic = c.place.arithmetic()
	}
	if g.Settings.prunes() && (node.State == Open || node.Current) {
		node.Window = &soFar.window
	}
}

func (g *grower) growChildren(node *Node, c cursor, tried []cursor, untried []position.Branch) {
	choice, chosen := engine.Cell(0), false
	if g.finished && c.depth == 0 {
		choice, chosen = g.Choice()
	}
	for _, next := range tried {
		isChoice := chosen && engine.Cell(next.cell) == choice
		// The child whose value has just been handed up stays open for a step, so that it is seen to arrive.
		justLeft := g.step == next.last()+1 && !g.finished
		child := g.grow(next, next.index == g.current || justLeft || isChoice)
		child.Chosen = isChoice
		node.Children = append(node.Children, child)
	}
	fate := Waiting
	if c.flags&cut != 0 && c.settledBy(g.step) {
		fate = Pruned
	}
	for _, by := range untried {
		node.Children = append(node.Children, g.untriedChild(node, by, fate))
	}
	if node.State == Waiting && !c.place.given() {
		hide(node.Children)
	}
	switch {
	case g.whole || c.depth == 0 && g.finished:
	case fate == Pruned && !node.Current:
		node.Children = abridge(node.Children, 1, 1)
	default:
		node.Children = abridge(node.Children, manyUntried, fewUntried)
	}
}

// untriedChild builds a node that the search has not visited, with what is below it if that was given.
func (g *grower) untriedChild(parent *Node, by position.Branch, fate State) *Node {
	node := newNode(by, parent.Path.Then(by.Cell), parent.place.after(by.Cell), fate)
	if g.whole && node.place.given() {
		for _, next := range node.place.branches() {
			node.Children = append(node.Children, g.untriedChild(node, next, fate))
		}
	}
	return node
}

func hide(nodes []*Node) {
	for _, node := range nodes {
		node.State = Unseen
	}
}

// abridge leaves only a few of a run of more than so many untried moves.
func abridge(children []*Node, many, few int) []*Node {
	first := slices.IndexFunc(children, func(n *Node) bool { return n.State == Waiting || n.State == Pruned })
	if first < 0 || len(children)-first <= many {
		return children
	}
	kept := children[:first+few]
	kept[len(kept)-1].More = len(children) - len(kept)
	return kept
}

func (t *Trace) workBelow(c cursor) *Work {
	within := func(steps []int32) int { return upTo(steps, c.last()) - upTo(steps, c.entered()) }
	hits := within(t.hitSteps)
	return &Work{Nodes: int(c.size) - 1 - hits, Hits: hits, Cuts: within(t.cutSteps)}
}
