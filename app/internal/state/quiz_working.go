package state

import (
	"strconv"

	"tictac/app/internal/link"
	"tictac/app/internal/quiz"
	"tictac/app/internal/search"
)

// Working returns what has been written on the question's tree: the answer, or else the draft of one.
// Drafts are kept with the tab, as records.
func (m *Model) Working(tree *quiz.Tree) quiz.Working {
	if given := m.Given(); given != "" {
		return tree.Read(given)
	}
	return tree.Read(recordIn(m.drafts, m.Link.Set())[quiz.Index(m.Link.Question)].Answer)
}

// draft changes the working, if a tree is waiting for its answer.
func (m *Model) draft(node int, change func(*quiz.Working)) {
	question, _ := m.Question()
	if question.Tree == nil || node >= len(question.Tree.Nodes) || m.Given() != "" {
		return
	}
	set, working := m.Link.Set(), m.Working(question.Tree)
	change(&working)
	drafts := recordIn(m.drafts, set)
	drafts[quiz.Index(m.Link.Question)].Answer = working.Answer()
	m.drafts.Set(set.Key(), set.Write(drafts))
}

// FillNode writes a value at a node. A text that is no whole number leaves it blank.
type FillNode struct {
	Node int
	Text string
}

func (a FillNode) apply(m *Model) {
	value, err := strconv.Atoi(a.Text)
	m.draft(a.Node, func(w *quiz.Working) {
		w.Entries[a.Node].Filled, w.Entries[a.Node].Value = err == nil, search.Score(value)
	})
}

// ToggleCut marks the branch to a node as cut, or takes the mark back.
type ToggleCut struct{ Node int }

func (a ToggleCut) apply(m *Model) {
	m.draft(a.Node, func(w *quiz.Working) { w.Entries[a.Node].Cut = !w.Entries[a.Node].Cut })
}

// PickMove picks a child of the root.
type PickMove struct{ Node int }

func (a PickMove) apply(m *Model) { m.draft(a.Node, func(w *quiz.Working) { w.Move = a.Node }) }

// HandIn makes a complete draft the answer.
type HandIn struct{}

func (HandIn) apply(m *Model) {
	if question, _ := m.Question(); question.Tree != nil {
		if working := m.Working(question.Tree); question.Tree.Complete(working) {
			m.give(working.Answer())
		}
	}
}

// SearchAt returns the link to a step of the search that a question asks for.
func (m *Model) SearchAt(question quiz.Question, step int) link.Link {
	to := link.Start(link.SearchView).WithRules(m.Link.Rules).WithBoard(question.Board)
	if question.Tree.Numbers != "" {
		to = link.ToSearchOfTree(question.Tree.Numbers)
	}
	return to.With(link.AlgorithmParam.To(question.Tree.Algorithm), link.WalkParam.To(step))
}
