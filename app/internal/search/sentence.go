package search

import (
	"fmt"

	"tictac/app/internal/position"
	"tictac/app/internal/words"
	"tictac/engine"
)

const atLimit = "The search goes on, but cannot be followed further than this."

// narrate says what happens at a step, and nothing that the search has yet to find.
func (t *Trace) narrate(c cursor, step Step) string {
	tried, untried := t.children(c)
	soFar := t.progressOf(c, tried, step.Number)
	text := ""
	if len(soFar.done) == 0 {
		text = t.arrival(c)
	} else {
		text = t.handOver(c, soFar)
	}
	switch {
	case step.Cut:
		text += " " + cutReason(c, soFar.window, len(untried))
	case len(soFar.done) > 0 && c.settledBy(step.Number) && !step.Finished:
		text += fmt.Sprintf(" That was the last move, so this board's value is %v.", c.bound())
	}
	switch {
	case step.Finished:
		return text + " " + t.conclusion()
	case step.Number == step.Last:
		return text + " " + atLimit
	}
	return text
}

// Role is "MAX" or "MIN", for the player to move.
func Role(p engine.Position) string {
	if maximises(p) {
		return "MAX"
	}
	return "MIN"
}

func player(p engine.Position) string { return p.Turn().String() + " (" + Role(p) + ")" }

func (t *Trace) place(cell uint8) string {
	return position.Place(t.root.Game().Rules(), engine.Cell(cell))
}

func (t *Trace) arrival(c cursor) string {
	text := "Start at the root. "
	if c.depth > 0 {
		text = fmt.Sprintf("%v tries %s. ", c.position.Turn().Other(), t.place(c.cell))
	}
	outcome, over := c.position.Outcome()
	switch {
	case c.flags&hit != 0:
		return text + t.recollection(c)
	case outcome == engine.Draw:
		return text + "The game is drawn: the value is 0."
	case over:
		return text + fmt.Sprintf("%v has won: the value is %v.", t.root.Game().Rules().Winner(outcome), c.score)
	case c.evaluated():
		a := t.evaluator.arithmetic(c.position.Board())
		return text + fmt.Sprintf("That is the depth limit, so estimate: %v's %v less %v's is %v.",
			a.Max.Mark, t.Settings.Evaluation, a.Min.Mark, a)
	case t.Settings.Algorithm == Minimax && maximises(c.position):
		return text + player(c.position) + " is to move, and wants the highest value."
	case t.Settings.Algorithm == Minimax:
		return text + player(c.position) + " is to move, and wants the lowest value."
	case c.flags&again != 0:
		text += "Memory holds only a bound, which is not enough here, so search again. "
	}
	return text + fmt.Sprintf("%s is to move, with α = %v and β = %v.", player(c.position), c.given.Alpha, c.given.Beta)
}

func (t *Trace) recollection(c cursor) string {
	met := "this board"
	if t.Settings.Merge {
		met = "this board, or an image of it,"
	}
	text := fmt.Sprintf("Hit: %s has been met before, and its value is %v", met, c.bound())
	switch c.relation {
	case AtMost:
		return text + fmt.Sprintf(". With α = %v, that is enough.", c.given.Alpha)
	case AtLeast:
		return text + fmt.Sprintf(". With β = %v, that is enough.", c.given.Beta)
	}
	return text + "."
}

func (t *Trace) handOver(c cursor, soFar progress) string {
	child := soFar.done[len(soFar.done)-1]
	text := fmt.Sprintf("For %s, %s is worth %v", player(c.position), t.place(child.cell), child.bound())
	if t.Settings.Algorithm == Minimax {
		return text + comparison(c, soFar.done)
	}
	improved := soFar.window != child.given
	switch maximising := maximises(c.position); {
	case improved && maximising:
		return fmt.Sprintf("%s, so α rises to %v.", text, soFar.window.Alpha)
	case improved:
		return fmt.Sprintf("%s, so β falls to %v.", text, soFar.window.Beta)
	case maximising:
		return fmt.Sprintf("%s, no better than α = %v.", text, soFar.window.Alpha)
	}
	return fmt.Sprintf("%s, no better than β = %v.", text, soFar.window.Beta)
}

// comparison sets minimax's latest value beside the earlier ones.
func comparison(c cursor, done []cursor) string {
	latest, best := done[len(done)-1].score, done[0].score
	for _, earlier := range done[:len(done)-1] {
		if prefers(maximises(c.position), earlier.score, best) {
			best = earlier.score
		}
	}
	if len(done) == 1 || prefers(maximises(c.position), latest, best) {
		return ", the best so far."
	}
	return fmt.Sprintf(", no better than %v.", best)
}

func cutReason(c cursor, window Window, skipped int) string {
	rival, sure, bound := "MAX", "at least", window.Alpha
	if maximises(c.position) {
		rival, sure, bound = "MIN", "at most", window.Beta
	}
	reason := fmt.Sprintf("Higher up, %s is already sure of %s %v, and gains nothing by coming here.",
		rival, sure, bound)
	if bound == Infinity || bound == -Infinity {
		reason = "Nothing is better than a win."
	}
	return fmt.Sprintf("Cut: α = %v ≥ β = %v. %s So the search skips %s.",
		window.Alpha, window.Beta, reason, words.Count(skipped, "move"))
}

func (t *Trace) conclusion() string {
	value := t.nodes[0].score
	text := fmt.Sprintf("The search is over: the value is %v", value)
	if t.Settings.Depth == 0 {
		text += ", so the verdict is " + [...]engine.Verdict{engine.Second, engine.Draw, engine.First}[value+1].String()
	}
	if cell, ok := t.Choice(); ok {
		return fmt.Sprintf("%s. %v chooses %s.", text, t.root.Turn(), t.place(uint8(cell)))
	}
	return text + "."
}
