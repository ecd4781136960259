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

// Node is a position in the tree of a step.
type Node struct {
	// Branch is the move that made the position; its Cell means nothing at the root.
	position.Branch
	Path     position.Path
	Position engine.Position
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
}

const (
	// A tree is drawn whole if it ends with no more than widestWhole nodes side by side.
	widestWhole = 32
	// In a larger one, a finished subtree of more than smallSubtree nodes is folded.
	smallSubtree = 3
	// Of more than manyUntried moves that have not been tried, only fewUntried are drawn.
	manyUntried, fewUntried = engine.MaxExhaustiveCells, 4
)

// width counts the nodes without children in a whole subtree.
func (t *Trace) width(c cursor) int {
	tried, untried := t.children(c)
	width := len(untried)
	for _, child := range tried {
		width += t.width(child)
	}
	return max(1, width)
}

// A grower builds the tree of one step. It visits only what is drawn.
type grower struct {
	*Trace
	step, current int
	finished      bool
	unfolded      []position.Path
	found         *Node
}

// grow builds a node's subtree. Unless the node is featured, it is folded once it is finished.
func (g *grower) grow(c cursor, featured bool) *Node {
	node := &Node{Branch: position.Branch{Cell: engine.Cell(c.cell), Twins: c.twins}, Path: c.path, Position: c.position, State: Waiting}
	if c.entered() > g.step && !g.whole {
		return node
	}
	tried, untried := g.children(c)
	if c.entered() <= g.step {
		g.describe(node, c, tried)
	}
	if node.State == Closed && !g.whole && !featured && c.size > smallSubtree {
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
	if c.evaluated() {
		node.Arithmetic = g.evaluator.arithmetic(c.position.Board())
	}
	if g.Settings.Algorithm == AlphaBeta && (node.State == Open || node.Current) {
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
		child := &Node{Branch: by, Path: c.path.Then(by.Cell), Position: position.After(c.position, by.Cell), State: fate}
		node.Children = append(node.Children, child)
	}
	if node.State == Waiting {
		hide(node.Children)
	}
	if !g.whole {
		node.Children = abridge(node.Children)
	}
}

func hide(nodes []*Node) {
	for _, node := range nodes {
		node.State = Unseen
	}
}

// abridge leaves out most of a long run of untried moves.
func abridge(children []*Node) []*Node {
	first := slices.IndexFunc(children, func(n *Node) bool { return n.State == Waiting || n.State == Pruned })
	if first < 0 || len(children)-first <= manyUntried {
		return children
	}
	kept := children[:first+fewUntried]
	kept[len(kept)-1].More = len(children) - len(kept)
	return kept
}

func (t *Trace) workBelow(c cursor) *Work {
	within := func(steps []int32) int { return upTo(steps, c.last()) - upTo(steps, c.entered()) }
	hits := within(t.hitSteps)
	return &Work{Nodes: int(c.size) - 1 - hits, Hits: hits, Cuts: within(t.cutSteps)}
}
