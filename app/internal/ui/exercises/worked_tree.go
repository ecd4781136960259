package exercises

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/link"
	"tictac/app/internal/position"
	"tictac/app/internal/quiz"
	"tictac/app/internal/search"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/engine"
)

// workedTree is a tree with a working on it. It is made of elements rather than drawn as a figure, so that its
// values are real fields. Each comes after those below it, so the Tab key follows the search.
type workedTree struct {
	app.Compo
	*screen.Controller
	// Name tells one question's fields from the next one's.
	Name  string
	Rules engine.Rules
	Tree  *quiz.Tree
	// Shown is the working that is drawn, and can be changed if Open. What Given has otherwise is struck out beside it.
	Shown, Given quiz.Working
	Open         bool
	// Slip is the node to point at, or -1.
	Slip int
}

func (t *workedTree) CompoID() string { return t.Name }

// fewLeaves may each have more room. The stylesheet has the same number.
const fewLeaves = 6

func (t *workedTree) Render() app.UI {
	look := w.Pick(t.Tree.Leaves(0) <= fewLeaves, ".few", "") + w.Pick(t.Tree.Numbers == "", ".of-boards", "")
	root := t.subtree(0, w.Nothing(), "the top", false)
	tree := w.Group("div.worked-tree"+look, "The tree, each node after those below it", root)
	return w.Hooked("worked-tree", tree).Attr("data-tree", t.Tree.Numbers)
}

// subtree draws a node and all below it. It is dropped if a branch on the way to it is marked as cut.
func (t *workedTree) subtree(index int, twig app.UI, place string, dropped bool) app.UI {
	node := t.Tree.Nodes[index]
	var children []app.UI
	for i, child := range node.Children {
		branch := t.Tree.Branch(node, child)
		twig := t.twig(child, branch, t.Open && i > 0 && !dropped)
		children = append(children, t.subtree(child, twig, branch, dropped || t.Shown.Entries[child].Cut))
	}
	return w.El("div.subtree"+w.Pick(dropped, ".dropped", "")+w.Pick(index == t.Slip, ".slip", ""),
		twig,
		w.When(children != nil, w.El("div.below", children...)),
		t.card(index, place, dropped),
		w.When(children != nil, app.Raw(t.edges(index))),
	)
}

// edges run to the middle of each child. Every leaf is one unit wide.
func (t *workedTree) edges(index int) string {
	var lines strings.Builder
	width, left := 2*t.Tree.Leaves(index), 0
	for _, child := range t.Tree.Nodes[index].Children {
		look, leaves := w.Pick(child == t.Shown.Move, "picked", ""), t.Tree.Leaves(child)
		if t.Shown.Entries[child].Cut {
			look = "cut"
		}
		fmt.Fprintf(&lines, `<path class="%s" d="M%d 0L%d 1"/>`, look, width/2, left+leaves)
		left += 2 * leaves
	}
	return fmt.Sprintf(`<svg class="edges" viewBox="0 0 %d 1" preserveAspectRatio="none" aria-hidden="true">%s</svg>`,
		width, lines.String())
}

// twig is the end of a branch, where it is cut. A node's first branch never is.
func (t *workedTree) twig(index int, branch string, canCut bool) app.UI {
	if t.Tree.Algorithm != search.AlphaBeta {
		return w.Nothing()
	}
	cut, mark := t.Shown.Entries[index].Cut, w.Nothing()
	switch {
	case canCut:
		mark = w.Segment(fmt.Sprint("cut-", index), w.Pick(cut, "cut", "cut?"), cut, t.Sends(state.ToggleCut{Node: index})).
			Attr("aria-label", "Cut "+branch).Class("scissors")
	case cut:
		mark = w.Text("b.scissors", "cut")
	case t.Given.Entries != nil && t.Given.Entries[index].Cut:
		mark = w.El("s.scissors", w.Text("span.unseen", "you wrongly "), app.Text("cut"))
	}
	return w.El("span.twig"+w.Pick(index == t.Shown.Move, ".picked", ""), mark)
}

func (t *workedTree) card(index int, place string, dropped bool) app.UI {
	node, game := t.Tree.Nodes[index], link.GameOf(t.Rules)
	board := w.Nothing()
	if t.Tree.Numbers == "" {
		board = w.DescribedPicture(position.Drawing(game, node.Board), w.SmallPicture)
	}
	if node.Children == nil {
		return w.El("div.node.leaf", w.Text("span.unseen", place+": "), board, w.Text("b", t.Tree.Spell(node.Value)))
	}
	value := t.written(index)
	if t.Open && !dropped {
		value = t.field(index, place)
	}
	return w.El("div.node"+w.Pick(node.Max, ".max", ".min"),
		w.El("small", w.Text("b", node.Name), app.Text(" "+node.Player())), board, value)
}

func (t *workedTree) spelled(entry quiz.Entry) string {
	return w.Pick(entry.Filled, t.Tree.Spell(entry.Value), "")
}

func (t *workedTree) written(index int) app.UI {
	shown, wrong := w.Pick(t.Open, "", t.spelled(t.Shown.Entries[index])), ""
	if t.Given.Entries != nil && shown != "" && t.spelled(t.Given.Entries[index]) != shown {
		wrong = t.spelled(t.Given.Entries[index])
	}
	return w.El("span.written",
		w.When(wrong != "", w.El("s", w.Text("span.unseen", "you wrote "), app.Text(wrong))), w.Text("b", shown))
}

// field is typed into for a tree of numbers. A board's values are picked, since a phone's keypad has no minus sign.
func (t *workedTree) field(index int, place string) app.UI {
	node, entry := t.Tree.Nodes[index], t.Shown.Entries[index]
	field := w.El("input").Attr("inputmode", "numeric").Attr("autocomplete", "off").Attr("data-value", t.spelled(entry))
	event := "input"
	if t.Tree.Numbers == "" {
		options := []app.UI{w.Text("option", "?").Attr("selected", !entry.Filled)}
		for value := search.Score(-1); value <= 1; value++ {
			options = append(options, w.Text("option", value.String()).Attr("value", value.ASCII()).
				Attr("selected", entry.Filled && entry.Value == value))
		}
		field, event = w.El("select", options...), "change"
	}
	fill := func(ctx app.Context, _ app.Event) {
		text := ctx.JSSrc().Get("value").String()
		if digits := onlyDigits(text); event == "input" && digits != text {
			text = digits
			ctx.JSSrc().Set("value", text)
		}
		t.Send(state.FillNode{Node: index, Text: text})
	}
	return w.Hooked("value-"+node.Name, field).On(event, fill).
		Attr("aria-label", fmt.Sprintf("Value of %s, a %s node at %s", node.Name, node.Player(), place))
}

// fillFields gives the fields their values. The one being typed in is left alone, since it may be a key ahead.
func fillFields(*screen.Page) {
	for _, field := range browser.FindAll(".worked-tree input:not(:focus)") {
		if value := field.Call("getAttribute", "data-value"); value.Truthy() {
			field.Set("value", value)
		}
	}
}

// onlyDigits lets a bound such as "≤ 2" be typed for its number. No leaf has more than two digits.
func onlyDigits(text string) string {
	digits := strings.Map(func(r rune) rune { return w.Pick('0' <= r && r <= '9', r, -1) }, text)
	return digits[:min(len(digits), 2)]
}
