package explain

import (
	"fmt"

	"tictac/app/internal/words"
	"tictac/engine"
)

// node draws the stack from the given depth down.
func (w *walker) node(depth int, path Path, by branch) Node {
	f := &w.stack[depth]
	current := depth == len(w.stack)-1
	node := nodeAt(f.position, path, by)
	node.Search = &SearchState{Stage: Open, Current: current, Max: f.max, Alpha: f.alpha, Beta: f.beta}
	if current && f.done() {
		node.Search.Value = f.result().String()
	}
	for i, by := range f.branches {
		if i == len(f.results) && !current {
			node.Children = append(node.Children, w.node(depth+1, path.Then(by.cell), by))
			continue
		}
		child := nodeAt(After(f.position, by.cell), path.Then(by.cell), by)
		child.Search = &SearchState{}
		if i < len(f.results) {
			child.Search = &SearchState{Stage: Closed, Value: f.results[i].String()}
		} else if f.cutsMoves() {
			child.Search.Stage = Pruned
		}
		node.Children = append(node.Children, child)
	}
	return node
}

// sentence describes the last step.
func (w *walker) sentence() string {
	f := w.top()
	text := w.arrival()
	if len(f.results) > 0 {
		text = w.handOver()
	}
	switch {
	case w.finished():
		verdict := [...]engine.Verdict{engine.Second, engine.Draw, engine.First}[f.best+1]
		return fmt.Sprintf("%s The search is over: the value is %v, so the verdict is %v.", text, f.best, verdict)
	case f.cutsMoves():
		rival, sure, bound := "MAX", "at least", f.alpha
		if f.max {
			rival, sure, bound = "MIN", "at most", f.beta
		}
		return fmt.Sprintf("%s Cut: α = %v ≥ β = %v. Higher up, %s is already sure of %s %v, and gains nothing by coming here. So the search skips %s.",
			text, f.alpha, f.beta, rival, sure, bound, words.Count(f.untried(), "move"))
	case f.done() && len(f.results) > 0:
		return fmt.Sprintf("%s That was the last move, so this board's value is %v.", text, f.result())
	}
	return text
}

func (w *walker) arrival() string {
	f := w.top()
	text := "Start at the root."
	if depth := len(w.stack) - 1; depth > 0 {
		parent := &w.stack[depth-1]
		text = fmt.Sprintf("%v tries %s.", parent.position.Turn(), Place(w.rules, parent.branches[len(parent.results)].cell))
	}
	outcome, over := f.position.Outcome()
	switch {
	case outcome == engine.Draw:
		return text + " The game is drawn: the value is 0."
	case over:
		return fmt.Sprintf("%s %v has won: the value is %v.", text, w.rules.Winner(outcome), f.best)
	}
	return fmt.Sprintf("%s %s is to move, with α = %v and β = %v.", text, f.player(), f.alpha, f.beta)
}

func (w *walker) handOver() string {
	f := w.top()
	last := len(f.results) - 1
	text := fmt.Sprintf("For %s, %s is worth %v", f.player(), Place(w.rules, f.branches[last].cell), f.results[last])
	switch {
	case w.improved && f.max:
		return fmt.Sprintf("%s, so α rises to %v.", text, f.alpha)
	case w.improved:
		return fmt.Sprintf("%s, so β falls to %v.", text, f.beta)
	case f.max:
		return fmt.Sprintf("%s, no better than α = %v.", text, f.alpha)
	}
	return fmt.Sprintf("%s, no better than β = %v.", text, f.beta)
}

func (f *frame) player() string {
	if f.max {
		return f.position.Turn().String() + " (MAX)"
	}
	return f.position.Turn().String() + " (MIN)"
}
