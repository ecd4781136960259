package quiz

import (
	"tictac/app/internal/explain"
	"tictac/app/internal/words"
	"tictac/engine"
)

// Question is one exercise, with its key. Exactly one of Judgement, Choice and Tree is set: the form of its answer.
type Question struct {
	// Ask is the question in a few words, and Conventions are all that its answer depends on.
	Ask, Conventions string
	// Board is what it is about. That of a tree of numbers is empty.
	Board     engine.Board
	Judgement *explain.Judgement
	Choice    *Choice
	Tree      *Tree
}

// Answer is an answer in the text that is stored: a verdict's letter, an option's letter, or a [Working].
// The empty one is none.
type Answer string

// Key returns the right answer.
func (q Question) Key() Answer {
	switch {
	case q.Choice != nil:
		return OptionAnswer(q.Choice.Right)
	case q.Tree != nil:
		return q.Tree.Key().Answer()
	}
	return VerdictAnswer(q.Judgement.Value.Verdict)
}

// Accepts reports whether an answer is right.
func (q Question) Accepts(answer Answer) bool {
	if q.Tree != nil {
		return q.Tree.FirstSlip(q.Tree.Read(answer)) == nil
	}
	return answer == q.Key()
}

// Choice is a question that is answered by picking an option.
type Choice struct {
	Boards  []engine.Board
	Options []Option
	// Right is the index of the right option.
	Right int
}

// Option is a board to pick or, if it has a label, some words.
type Option struct {
	Board engine.Board
	Label string
	// Why says why the option is right or wrong.
	Why words.Prose
}

// OptionAnswer returns the answer that picks the option with an index. It is also the option's name on screen.
func OptionAnswer(index int) Answer { return Answer(rune('A' + index)) }

// Why explains an answer.
func (c *Choice) Why(answer Answer) words.Prose {
	for i, option := range c.Options {
		if OptionAnswer(i) == answer {
			return option.Why
		}
	}
	return c.Options[c.Right].Why
}
