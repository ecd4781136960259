package exercises

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/quiz"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
	"tictac/engine"
)

// treeQuestion shows a tree to work on and then, once that is handed in, the right working.
func treeQuestion(pg *screen.Page, question quiz.Question) asked {
	tree, open := question.Tree, pg.Given() == ""
	working := pg.Working(tree)
	drawn := &workedTree{
		Controller: pg.Controller, Name: fmt.Sprint(pg.Link.Set(), pg.Link.Question, open),
		Rules: pg.Link.Rules, Tree: tree, Shown: working, Open: open, Slip: -1,
	}
	shown := asked{
		figure:   drawn,
		controls: w.El("div.row.settings", moves(pg, tree, working, open), handIn(pg, tree, working, open)),
		after:    w.Nothing(),
	}
	if open {
		return shown
	}
	drawn.Shown, drawn.Given = tree.Key(), working
	step, label, note := 1, "Watch this search", ""
	shown.feedback = words.Say("✓ Right. ", conclusion(tree))
	if slip := tree.FirstSlip(working); slip != nil {
		drawn.Slip, step, label = slip.Node, slip.Step, fmt.Sprintf("See this moment: step %d of the search", slip.Step)
		shown.feedback = words.Say("✗ Not quite. ", slip.Why)
		note = "That was your first wrong step. The tree now shows the right answer, with your mistakes struck out."
	}
	shown.after = w.El("div.stack",
		w.El("p", w.Hooked("see-step", parts.LinkTo("", pg.SearchAt(question, step), app.Text(label)))),
		w.When(note != "", w.Text("p.aside", note)),
	)
	return shown
}

func conclusion(tree *quiz.Tree) string {
	root := tree.Nodes[0]
	return fmt.Sprintf("%s is worth %s. %s's move: %s.",
		root.Name, tree.Spell(root.Value), root.Player(), tree.Nodes[tree.Best].Move)
}

func moves(pg *screen.Page, tree *quiz.Tree, working quiz.Working, open bool) app.UI {
	var segments []app.UI
	for i, child := range tree.Nodes[0].Children {
		button := w.Hooked(fmt.Sprint("move-", i+1), w.Plain("", words.Capital(tree.Nodes[child].Move))).
			Attr("aria-pressed", working.Move == child)
		if open {
			segments = append(segments, w.Clicking(button, pg.Sends(state.PickMove{Node: child})))
		} else {
			segments = append(segments, w.Disabled(answered, button))
		}
	}
	return w.Labelled(tree.Nodes[0].Player()+"'s move", segments...)
}

// handIn waits for a whole answer, since only the first one counts.
func handIn(pg *screen.Page, tree *quiz.Tree, working quiz.Working, open bool) app.UI {
	whyNot := "First pick the move."
	if blanks := tree.Blanks(working); !open {
		whyNot = answered
	} else if blanks != nil {
		whyNot = "First fill in " + words.List(blanks, "and") + "."
	}
	ready := open && tree.Complete(working)
	return w.ButtonIf(ready, whyNot, "hand-in", "Check my answer", pg.Sends(state.HandIn{})).
		Class(w.Pick(ready, "primary", ""))
}

// treeOnPaper returns a question for the worksheet, and its part of the key.
func treeOnPaper(rules engine.Rules, tree *quiz.Tree) (asked, key app.UI) {
	move := w.El("p.move", app.Text(tree.Nodes[0].Player()+"'s move: "), w.El("span.blank"))
	blank := &workedTree{Rules: rules, Tree: tree, Shown: tree.Read(""), Slip: -1}
	worked := &workedTree{Rules: rules, Tree: tree, Shown: tree.Key(), Slip: -1}
	return w.El("div.stack", blank, move), w.El("div.stack", worked, w.Text("p", conclusion(tree)))
}
