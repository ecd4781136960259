package search

import (
	"fmt"
	"strconv"
	"strings"

	"tictac/app/internal/figure"
	"tictac/app/internal/position"
	"tictac/app/internal/words"
	"tictac/engine"
)

// Layout draws the tree of the step.
func (s Step) Layout() figure.TreeLayout {
	evaluates := s.Settings.Depth > 0
	return figure.Tree{
		Root: s.draw(s.Root), Level: levels(s.Root.Position),
		RoomUnder: evaluates || s.Settings.Memo, Spaced: evaluates,
	}.Layout()
}

// Picture is the tree of the step, to be saved.
func (s Step) Picture() figure.Picture {
	game := s.Root.Position.Game()
	board := game.Format(s.Root.Position.Board())
	kind := strings.ReplaceAll(s.Settings.Algorithm.String(), "-", "")
	title := fmt.Sprintf("%s from %s, step %d of %d. %s",
		words.Capital(s.Settings.Algorithm.String()), board, s.Number, s.Last, s.Sentence)
	return s.Layout().Picture(figure.FileName(kind, board)+"-step-"+strconv.Itoa(s.Number), title)
}

// levels heads each row of a tree with the player who is to move in it.
func levels(root engine.Position) func(depth int) figure.Level {
	return func(depth int) figure.Level {
		mark := root.Turn()
		if depth%2 == 1 {
			mark = mark.Other()
		}
		level := figure.Level{Name: "MIN", Below: mark.String(), Tint: mark}
		if mark == root.Game().Rules().First {
			level.Name = "MAX"
		}
		return level
	}
}

// Drawing is the node's board, with its last move, its completed lines and any lines that were counted.
func (n *Node) Drawing() figure.Drawing {
	game, board := n.Position.Game(), n.Position.Board()
	drawing := figure.Drawing{Board: game.Format(board)}
	if n.Position.Moves() == 0 {
		drawing.Completed = position.Completed(game, board)
	}
	if n.Path != "" {
		drawing.Focus = engine.CellsOf(n.Cell)
	}
	if a := n.Arithmetic; a != nil {
		drawing.Counted[a.Max.Mark], drawing.Counted[a.Min.Mark] = a.Max.Lines, a.Min.Lines
	}
	return drawing
}

var looks = [...]figure.Look{
	Unseen: figure.Invisible, Waiting: figure.Faint, Open: figure.Solid, Closed: figure.Solid,
	Hit: figure.Doubled, Pruned: figure.StruckOut,
}

func (s Step) draw(n *Node) *figure.Node {
	drawn := &figure.Node{
		Drawing: n.Drawing(), Look: looks[n.State], Foldable: n.Unfolded,
		Current: n.Current && !s.Finished, Heavy: n.State == Open || n.Current,
		Chosen: n.Chosen, Starred: n.Chosen,
	}
	drawn.Attributes = n.attributes(drawn.Drawing.Board)
	if n.Value != nil {
		drawn.Value = n.Value.String()
	}
	if n.Twins > 1 {
		drawn.Corner = "×" + strconv.Itoa(n.Twins)
	}
	if n.Window != nil && !s.Finished {
		drawn.Tag = "α=" + n.Window.Alpha.String() + "\u00a0 β=" + n.Window.Beta.String()
	}
	if n.State == Pruned {
		drawn.Value = "cut"
	}
	switch {
	case n.Arithmetic != nil:
		drawn.Under = n.Arithmetic.Short()
	case n.State == Hit:
		drawn.Under = "hit"
	case n.More > 0:
		drawn.Under = "+" + strconv.Itoa(n.More) + " more"
	case n.Folded != nil:
		drawn.Stub = n.Folded.stub()
	}
	for _, child := range n.Children {
		drawn.Children = append(drawn.Children, s.draw(child))
	}
	return drawn
}

// stub is the label of a folded subtree. The count of nodes, which may be long, takes a line of its own.
func (w Work) stub() []string {
	parts := w.parts()
	return append(strings.Fields(parts[0]), parts[1:]...)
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
func (n *Node) attributes(board string) (list []figure.Attribute) {
	set := func(name, value string) { list = append(list, figure.Attribute{Name: name, Value: value}) }
	set("data-testid", "tree-node")
	set("data-board", strings.ReplaceAll(board, "/", ""))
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
	rules := n.Position.Game().Rules()
	parts := []string{"The root"}
	if n.Path != "" {
		depth := strconv.Itoa(strings.Count(string(n.Path), "-") + 1)
		parts[0] = "Depth " + depth + ", " + n.Position.Turn().Other().String() + " " + position.CellName(rules, n.Cell)
	}
	say := func(applies bool, text string) {
		if applies {
			parts = append(parts, text)
		}
	}
	say(n.State == Waiting, "not tried yet")
	say(n.State == Pruned, "cut")
	say(n.State == Hit, "remembered")
	say(n.Chosen, "chosen")
	if n.Value != nil {
		parts = append(parts, "value "+n.Value.String())
	}
	return strings.Join(parts, ", ")
}
