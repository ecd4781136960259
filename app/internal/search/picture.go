package search

import (
	"strconv"
	"strings"

	"tictac/app/internal/figure"
	"tictac/app/internal/words"
)

// Figure is the tree of the step, to be drawn. Its nodes match those below [Step.Root] one for one.
func (s Step) Figure() figure.Tree {
	// With few rows there is height enough to say more of a folded subtree.
	const shallow, stageRows = 4, 3
	root, set := s.Root.place, s.Settings
	tree := figure.Tree{RoomUnder: set.Depth > 0 || set.Memo, Spaced: set.Depth > 0, Steady: s.Whole, Stacked: !s.Whole}
	if s.Whole {
		tree.LongestValue = s.trace.longestValue()
	} else {
		tree.StubLines = 1
		if s.Finished || set.Depth > 0 && set.Depth <= shallow {
			tree.StubLines = 2
		}
		tree.Stage = figure.Stage{Columns: len(root.branches()), Rows: stageRows}
	}
	// A row of boards has no room for α and β, so its heading takes them.
	tree.Tagged, tree.TaggedLevels = set.prunes() && root.given(), set.prunes() && !root.given()
	tree.Root = s.draw(s.Root, 0, &tree)
	return tree
}

// longestValue is as wide as any value that the search shows.
func (t *Trace) longestValue() (longest string) {
	for i := range t.nodes {
		if text := (Bound{AtLeast, t.node(i).score}).spelled(t.root.spell); len(text) > len(longest) {
			longest = text
		}
	}
	return longest
}

var looks = [...]figure.Look{
	Unseen: figure.Invisible, Waiting: figure.Faint, Open: figure.Solid, Closed: figure.Solid,
	Hit: figure.Doubled, Pruned: figure.StruckOut,
}

// draw makes a subtree's cards, and adds to the tree's headings those of its rows.
func (s Step) draw(n *Node, depth int, tree *figure.Tree) *figure.Node {
	drawn := n.card(tree.StubLines)
	drawn.Current = n.Current && !s.Finished
	if depth == len(tree.Levels) {
		tree.Levels = append(tree.Levels, figure.Level{})
	}
	if tree.Levels[depth].Name == "" {
		tree.Levels[depth] = n.place.level()
	}
	if n.Window != nil && !s.Finished && (tree.TaggedLevels || n.Children != nil) {
		tag := []string{"α = " + n.place.spell(n.Window.Alpha), "β = " + n.place.spell(n.Window.Beta)}
		if tree.TaggedLevels {
			tree.Levels[depth].Tag = tag
		} else {
			drawn.Tag = tag
		}
	}
	for _, child := range n.Children {
		drawn.Children = append(drawn.Children, s.draw(child, depth+1, tree))
	}
	return drawn
}

func (n *Node) card(stubLines int) *figure.Node {
	card := &figure.Node{
		Look: looks[n.State], Foldable: n.Unfolded, Heavy: n.State == Open || n.Current,
		Chosen: n.Chosen, Starred: n.Chosen,
	}
	if n.Value != nil {
		card.Value = n.Value.spelled(n.place.spell)
	}
	n.place.decorate(card, n)
	card.Attributes = append(card.Attributes, n.attributes()...)
	switch {
	case n.Arithmetic != nil:
		card.Under = n.Arithmetic.Short()
	case n.State == Hit:
		card.Under = "hit"
	case n.More > 0:
		card.Under = "+" + strconv.Itoa(n.More) + " more"
	case n.Folded != nil:
		parts := n.Folded.parts()
		card.Stub = parts[:min(stubLines, len(parts))]
	}
	return card
}

func (w Work) parts() []string {
	parts := []string{words.Count(w.Nodes, "node")}
	if w.Hits > 0 {
		parts = append(parts, words.Count(w.Hits, "hit"))
	}
	if w.Cuts > 0 {
		parts = append(parts, words.Count(w.Cuts, "cut"))
	}
	return parts
}

// String is the work in words, as in "29 nodes, 5 cuts".
func (w Work) String() string { return strings.Join(w.parts(), ", ") }

// attributes are a node's hooks, and what a screen reader says of it.
func (n *Node) attributes() (list []figure.Attribute) {
	set := func(name, value string) { list = append(list, figure.Attribute{Name: name, Value: value}) }
	set("data-testid", "tree-node")
	set("data-path", string(n.Path))
	set("data-state", n.State.String())
	if n.Current {
		set("aria-current", "step")
	}
	if n.Chosen {
		set("data-chosen", "true")
	}
	if n.Folded != nil || n.Unfolded {
		// A button is named by the text on it, so that it can be asked for by voice.
		set("role", "button")
		set("aria-description", n.spoken())
		set("tabindex", "0")
		set("aria-expanded", strconv.FormatBool(n.Unfolded))
		return list
	}
	set("role", "img")
	set("aria-label", n.spoken())
	if n.Settled > 0 {
		set("data-settled", strconv.Itoa(n.Settled))
	}
	return list
}

func (n *Node) spoken() string {
	parts := []string{"The root"}
	if n.Path != "" {
		parts[0] = "Depth " + strconv.Itoa(len(n.Path.Cells())) + ", " + n.place.spoken(n.Cell)
	}
	say := func(applies bool, text string) {
		if applies {
			parts = append(parts, text)
		}
	}
	say(n.State == Waiting, "not tried yet")
	say(n.State == Pruned, "cut")
	say(n.State == Hit, "found in the transposition table")
	say(n.Chosen, "chosen")
	if n.Value != nil {
		parts = append(parts, "value "+n.Value.spelled(n.place.spell))
	}
	if n.Folded != nil {
		parts = append(parts, "below it "+n.Folded.String())
	}
	return strings.Join(parts, ", ")
}
