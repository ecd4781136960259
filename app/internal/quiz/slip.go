package quiz

import (
	"fmt"
	"slices"

	"tictac/app/internal/search"
	"tictac/app/internal/words"
)

// Slip is the first step at which a working departs from the search.
type Slip struct {
	// Node is where it shows, and Step is the number of that step of the search.
	Node, Step int
	Why        string
}

// FirstSlip follows the search, and returns nil if the working is right.
func (t *Tree) FirstSlip(w Working) *Slip {
	if slip := t.slipBelow(0, w); slip != nil || w.Move == t.Best {
		return slip
	}
	return &Slip{w.Move, t.Nodes[0].Settled, t.whyMove(w.Move)}
}

func (t *Tree) slipBelow(index int, w Working) *Slip {
	node := t.Nodes[index]
	for _, child := range node.Children {
		switch below, marked := t.Nodes[child], w.Entries[child].Cut; {
		case marked && !below.Cut():
			return &Slip{child, below.Entered, t.whyNoCut(node, child)}
		case !marked && below.Cut():
			return &Slip{child, node.Settled, t.whyCut(node, child)}
		case !marked:
			if slip := t.slipBelow(child, w); slip != nil {
				return slip
			}
		}
	}
	if entry := w.Entries[index]; node.Children != nil && (!entry.Filled || entry.Value != node.Value) {
		return &Slip{index, node.Settled, t.whyValue(node, entry)}
	}
	return nil
}

// Branch names the branch from a node to a child, as in "C's left branch".
func (t *Tree) Branch(from Node, child int) string {
	return from.Name + "'s " + branchNames[len(from.Children)][slices.Index(from.Children, child)] + " branch"
}

// spellBounds says α and β, and which nodes set them.
func (t *Tree) spellBounds(b Bounds) string {
	spell := func(name string, value search.Score, from int) string {
		if value == search.Infinity || value == -search.Infinity {
			return name + " = " + t.Spell(value)
		}
		return fmt.Sprintf("%s = %s (set at %s)", name, t.Spell(value), t.Nodes[from].Name)
	}
	return spell("α", b.Alpha, b.AlphaFrom) + " and " + spell("β", b.Beta, b.BetaFrom)
}

func (t *Tree) whyNoCut(node Node, child int) string {
	return fmt.Sprintf("You cut %s. When %s comes to it, %s. Since α < β, the branch must be searched.",
		t.Branch(node, child), node.Name, t.spellBounds(t.Nodes[child].Before))
}

func (t *Tree) whyCut(node Node, child int) string {
	return fmt.Sprintf("You did not cut %s. Once %s has seen %s, %s. Since α ≥ β, all of its remaining branches are cut.",
		t.Branch(node, child), node.Name, words.List(t.seenBy(node), "and"), t.spellBounds(t.Nodes[child].Before))
}

func (t *Tree) seenBy(node Node) (values []string) {
	for _, child := range node.Children {
		if below := t.Nodes[child]; !below.Cut() {
			values = append(values, t.Spell(below.Value))
		}
	}
	return values
}

func (t *Tree) whyValue(node Node, entry Entry) string {
	wrote := "You left " + node.Name + " blank."
	if entry.Filled {
		wrote = fmt.Sprintf("You wrote %s at %s.", t.Spell(entry.Value), node.Name)
	}
	seen, best := t.seenBy(node), "smallest"
	if node.Max {
		best = "largest"
	}
	why := fmt.Sprintf("%s It is a %s node, so it takes the %s of %s, which is %s.",
		wrote, node.Player(), best, words.List(seen, "and"), t.Spell(node.Value))
	if len(seen) == 1 {
		why = fmt.Sprintf("%s The only value that it sees is %s, so it takes that.", wrote, seen[0])
	}
	if t.Algorithm == search.AlphaBeta {
		why += fmt.Sprintf(" It ends with %s.", t.spellBounds(node.After))
	}
	return why
}

func (t *Tree) whyMove(picked int) string {
	root := t.Nodes[0]
	why := fmt.Sprintf("Your values are right, but the move is %s: it is the first to give %s its value, %s.",
		t.Branch(root, t.Best), root.Name, t.Spell(root.Value))
	if t.Algorithm == search.AlphaBeta {
		why += fmt.Sprintf(" The search ends with %s.", t.spellBounds(root.After))
	}
	if t.Algorithm == search.AlphaBeta && picked != 0 && t.Nodes[picked].Value == root.Value {
		why += " A later branch with the same value is no better and, if it was cut short, may be worse."
	}
	return why
}
