package search

import (
	"strconv"
	"strings"

	"tictac/app/internal/figure"
	"tictac/app/internal/position"
	"tictac/engine"
)

// Recording is a search of any algorithm that has been run, and can show each of its steps at once.
type Recording interface {
	// Steps is the number of the last step.
	Steps() int
	// Scene returns a step, or the nearest that there is. The subtrees at the given paths stay unfolded.
	Scene(number int, unfolded []position.Path) Scene
}

// Scene is all that the screen and a saved figure show of one step.
type Scene struct {
	// Number counts from 1, and Last is the greatest that it can be.
	Number, Last int
	// Finished is set at the step that ends the search.
	Finished bool
	// Detail follows the algorithm's name in the title, and Count says what has been done so far.
	Detail, Count, Sentence string
	// Landmark is set at a step worth jumping to, such as a cut. NextLandmark is 0 if none follows.
	Landmark     bool
	NextLandmark int
	// Lit is the index of the line of Pseudocode that the step is at.
	Pseudocode []string
	Lit        int
	Tree       figure.Tree
	// Boards and Facts show the current node large.
	Boards []figure.Drawing
	Facts  []Fact
	// Hooks are for the page's element that tells of the step.
	Hooks []figure.Attribute
	// Guess is the chosen move of a search that may be wrong, to be held against the solver.
	Guess *engine.Cell
}

// Fact is a number about the current node, in the colour of a mark if it is one player's.
type Fact struct {
	Name, Value string
	Tint        engine.Mark
}

// Scene implements [Recording].
func (t *Trace) Scene(number int, unfolded []position.Path) Scene {
	step := t.At(number, unfolded)
	scene := Scene{
		Number: step.Number, Last: step.Last, Finished: step.Finished, Landmark: step.Cut, NextLandmark: step.NextCut,
		Detail: t.Settings.detail(), Count: step.Work.String(), Sentence: step.Sentence,
		Tree: step.Figure(), Boards: step.Current.boards(), Facts: step.facts(),
	}
	scene.Pseudocode, scene.Lit = step.pseudocode()
	if step.Finished {
		scene.Hooks = []figure.Attribute{
			{Name: "data-nodes", Value: strconv.Itoa(step.Work.Nodes)},
			{Name: "data-value", Value: step.Root.Value.Score.ASCII()},
		}
	}
	if cell, chosen := step.Choice(); chosen && t.Settings.Depth > 0 {
		scene.Guess = &cell
	}
	return scene
}

// detail names the settings that are not the usual ones.
func (s Settings) detail() string {
	var pieces []string
	add := func(applies bool, text string) {
		if applies {
			pieces = append(pieces, text)
		}
	}
	add(s.Depth > 0, "depth "+strconv.Itoa(s.Depth)+", "+s.Evaluation.String())
	add(s.Memo, "transposition table")
	add(s.Merge, "symmetry")
	add(s.Order != ReadingOrder, s.Order.String())
	return strings.Join(pieces, ", ")
}

// boards shows an estimate's lines on a board for each player, since together they cannot be told apart.
func (n *Node) boards() (boards []figure.Drawing) {
	drawing := n.card(0).Drawing
	if drawing.Board == "" {
		return nil
	}
	if n.Arithmetic == nil {
		return []figure.Drawing{drawing}
	}
	for _, tally := range []Tally{n.Arithmetic.Max, n.Arithmetic.Min} {
		counted := figure.Drawing{Board: drawing.Board}
		counted.Counted[tally.Mark] = tally.Lines
		boards = append(boards, counted)
	}
	return boards
}

func (s Step) facts() (facts []Fact) {
	node, here := s.Current, s.Current.place
	if node.Name != "" {
		facts = append(facts, Fact{Name: "node", Value: node.Name})
	}
	switch {
	case node.Arithmetic != nil:
		for _, tally := range []Tally{node.Arithmetic.Max, node.Arithmetic.Min} {
			facts = append(facts, Fact{"for " + tally.Mark.String(), tally.Score.Plain(), tally.Mark})
		}
	case node.Window != nil && !s.Finished:
		facts = append(facts,
			Fact{Name: "α", Value: here.spell(node.Window.Alpha)}, Fact{Name: "β", Value: here.spell(node.Window.Beta)})
	case here.branches() != nil:
		facts = append(facts, Fact{Name: "to move", Value: role(here.maximises())})
	}
	value := "?"
	if node.Value != nil {
		value = node.Value.spelled(here.spell)
	}
	return append(facts, Fact{Name: "value", Value: value})
}
