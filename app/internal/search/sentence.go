package search

import (
	"fmt"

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
		text += fmt.Sprintf(" That was the last move, so %s's value is %s.", c.place.name(), c.value())
	}
	switch {
	case step.Finished:
		return text + " " + t.conclusion()
	case step.Number == step.Last:
		return text + " " + atLimit
	}
	return text
}

func (c cursor) value() string { return c.bound().spelled(c.place.spell) }

// alpha and beta write one end of a window, as in "α = 3".
func (c cursor) alpha(w Window) string { return "α = " + c.place.spell(w.Alpha) }
func (c cursor) beta(w Window) string  { return "β = " + c.place.spell(w.Beta) }

func (t *Trace) arrival(c cursor) string {
	text, here := "Start at the root. ", c.place
	if c.parent != nil {
		text = fmt.Sprintf("%s tries %s. ", c.parent.mover(), c.parent.move(engine.Cell(c.cell)))
	}
	switch {
	case c.flags&hit != 0:
		return text + t.recollection(c)
	case c.flags&leaf != 0:
		return text + here.ending(c.score)
	case !t.Settings.prunes() && here.maximises():
		return text + here.player() + " is to move, and wants the highest value."
	case !t.Settings.prunes():
		return text + here.player() + " is to move, and wants the lowest value."
	case c.flags&again != 0:
		text += "The table has only a bound for this board, which is not enough here, so search it again. "
	}
	return text + fmt.Sprintf("%s is to move, with %s and %s.", here.player(), c.alpha(c.given), c.beta(c.given))
}

func (t *Trace) recollection(c cursor) string {
	met := "this board"
	if t.Settings.Merge {
		met = "this board, or a symmetric one,"
	}
	text := fmt.Sprintf("Hit: %s is in the transposition table, and its value is %s", met, c.value())
	switch c.relation {
	case AtMost:
		return text + ". With " + c.alpha(c.given) + ", that is enough."
	case AtLeast:
		return text + ". With " + c.beta(c.given) + ", that is enough."
	}
	return text + "."
}

func (t *Trace) handOver(c cursor, soFar progress) string {
	child, here := soFar.done[len(soFar.done)-1], c.place
	text := fmt.Sprintf("For %s, %s is worth %s", here.player(), here.lastMove(engine.Cell(child.cell)), child.value())
	if !t.Settings.prunes() {
		return text + comparison(c, soFar.done)
	}
	switch improved := soFar.window != child.given; {
	case improved && here.maximises():
		return text + ", so α rises to " + here.spell(soFar.window.Alpha) + "."
	case improved:
		return text + ", so β falls to " + here.spell(soFar.window.Beta) + "."
	case here.maximises():
		return text + ", no better than " + c.alpha(soFar.window) + "."
	}
	return text + ", no better than " + c.beta(soFar.window) + "."
}

// comparison sets minimax's latest value beside the earlier ones.
func comparison(c cursor, done []cursor) string {
	latest, best := done[len(done)-1].score, done[0].score
	for _, earlier := range done[:len(done)-1] {
		if prefers(c.place.maximises(), earlier.score, best) {
			best = earlier.score
		}
	}
	if len(done) == 1 || prefers(c.place.maximises(), latest, best) {
		return ", the best so far."
	}
	return ", no better than " + c.place.spell(best) + "."
}

func cutReason(c cursor, window Window, skipped int) string {
	rival, sure, bound := "MAX", "at least", window.Alpha
	if c.place.maximises() {
		rival, sure, bound = "MIN", "at most", window.Beta
	}
	reason := fmt.Sprintf("Higher up, %s is already sure of %s %s, and gains nothing by coming here.",
		rival, sure, c.place.spell(bound))
	if bound == Infinity || bound == -Infinity {
		reason = "Nothing is better than a win."
	}
	return fmt.Sprintf("Cut: %s ≥ %s. %s So the search skips %s.",
		c.alpha(window), c.beta(window), reason, words.Count(skipped, "move"))
}

func (t *Trace) conclusion() string {
	value := t.node(0).score
	text := "The search is over: the value is " + t.root.spell(value) + t.root.meaning(value)
	if cell, ok := t.Choice(); ok {
		return fmt.Sprintf("%s. %s chooses %s.", text, t.root.mover(), t.root.move(cell))
	}
	return text + "."
}
