package illustrate

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"tictac/app/internal/figure"
	"tictac/app/internal/grade/trace"
	"tictac/app/internal/position"
	"tictac/app/internal/words"
	"tictac/engine"
)

const (
	// mostWhole is the most calls of a tree that is drawn whole. A larger one would put a call far from its caller.
	mostWhole = 20
	// mostInARow is how many calls are drawn below one.
	mostInARow = 30
	// mostArguments has room for a depth, a player, alpha and beta.
	mostArguments = 4
)

// Calls lays out a trace. A folded call opens when it, or one below it, is selected.
func Calls(t *trace.Trace, selected int, helpers bool) figure.TreeLayout {
	d := callDrawer{Trace: t, selected: selected, helpers: helpers, path: append(t.Ancestors(selected), selected)}
	d.whole = d.size(0) <= mostWhole
	return figure.Tree{Root: d.node(0, true)}.Layout()
}

type callDrawer struct {
	*trace.Trace
	selected       int
	helpers, whole bool
	// path has the selected call and those above it.
	path []int
}

func (d callDrawer) size(number int) int {
	size := 1
	for _, child := range d.children(number) {
		size += d.size(child)
	}
	return size
}

func (d callDrawer) children(number int) []int {
	// A program that never searched has only its helpers to show.
	all := d.helpers || number == 0 && !slices.ContainsFunc(d.Calls[1:], func(c trace.Call) bool { return !c.Helper })
	return slices.DeleteFunc(slices.Clone(d.Calls[number].Children), func(child int) bool {
		return d.Calls[child].Helper && !all && !slices.Contains(d.path, child)
	})
}

// node draws a call. An only child is never folded, since it has no neighbour to push away.
func (d callDrawer) node(number int, only bool) *figure.Node {
	node, children := d.card(number), d.children(number)
	if len(children) > 0 && !d.whole && !only && !slices.Contains(d.path, number) {
		node.Stub = []string{words.Count(len(children), "call")}
		return node
	}
	for i, child := range children {
		if i < mostInARow || slices.Contains(d.path, child) {
			node.Children = append(node.Children, d.node(child, len(children) == 1))
		}
	}
	if more := len(children) - len(node.Children); more > 0 {
		node.Children = append(node.Children, &figure.Node{Look: figure.Faint, Lines: []string{fmt.Sprint(more, " more")}})
	}
	return node
}

func (d callDrawer) card(number int) *figure.Node {
	c := d.Calls[number]
	node := &figure.Node{
		Lines: []string{clip(c.Function)}, Current: number == d.selected, Heavy: slices.Contains(d.path, number),
		Value: cmp.Or(map[string]string{trace.Returned: clip(c.Text), trace.Raised: "raised"}[c.Ending], "…"),
	}
	others := c.Others()
	if len(others) > mostArguments {
		others = append(others[:mostArguments-1], "…")
	}
	for _, argument := range others {
		node.Lines = append(node.Lines, clip(argument))
	}
	spoken := "Call " + strconv.Itoa(number+1) + "."
	node.Attributes = []figure.Attribute{
		{Name: "data-testid", Value: "call-node"}, {Name: "data-path", Value: strconv.Itoa(number)},
		{Name: "data-function", Value: c.Function}, {Name: "data-line", Value: strconv.Itoa(c.Line)},
		{Name: "role", Value: "button"}, {Name: "tabindex", Value: "0"},
		{Name: "aria-pressed", Value: strconv.FormatBool(node.Current)},
	}
	if c.HasBoard() {
		node.Drawing = position.Drawing(d.Game, c.Board)
		node.Drawing.Focus = c.Changed
		node.Lines = append(node.Lines, "truth: "+verdictOf(d.Game, c))
		spoken += " The board " + d.Game.Format(c.Board) + "."
		cells := string(d.Game.AppendCells(nil, c.Board, '.'))
		node.Attributes = append(node.Attributes, figure.Attribute{Name: "data-board", Value: cells})
	}
	if c.Remarks != nil {
		node.Corner, node.Lines = "!", append(node.Lines, "! "+c.Remarks[0].Tag)
	}
	node.Attributes = append(node.Attributes, figure.Attribute{Name: "aria-description", Value: spoken})
	return node
}

func verdictOf(game *engine.Game, c trace.Call) string {
	winner := game.Rules().Winner(c.Verdict)
	switch {
	case c.Verdict == engine.Invalid:
		return "invalid"
	case winner == engine.Empty:
		return "draw"
	case game.Completed(c.Board, winner) != nil:
		return winner.String() + " has won"
	}
	return winner.String() + " wins"
}

// Truth says in a sentence what is true of a call's board.
func Truth(game *engine.Game, c trace.Call) string {
	if c.Verdict == engine.Invalid {
		return "No game can lead to it."
	}
	return "Its true verdict: " + verdictOf(game, c) + "."
}

// clip keeps a text to the width of a card.
func clip(text string) string {
	const most = 14
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return text
}
