package learn

import (
	"fmt"

	"tictac/app/internal/position"
	"tictac/app/internal/words"
	"tictac/engine"
)

// Step is one move of a game, or one change that the learner makes after it.
type Step struct {
	Box
	// Focus is the cell that the step is about, if any.
	Focus    engine.Cells
	Sentence string
}

func (t turn) place() string { return position.Place(t.from.Game().Rules(), t.move.cell) }

func (t turn) focus() engine.Cells {
	if t.move == nil {
		return 0
	}
	return engine.CellsOf(t.move.cell)
}

// demonstrate trains one more game, and tells it step by step.
func (t *trainer) demonstrate(against Opponent) (steps []Step) {
	g, end := t.play(), t.root
	add := func(box Box, focus engine.Cells, sentence string) { steps = append(steps, Step{box, focus, sentence}) }
	for _, turn := range g.turns {
		switch {
		case turn.from.hasChoice(t.side):
			add(t.box(turn.from), turn.focus(), t.reason(turn))
		case turn.from.Turn() == t.side:
			add(t.box(turn.from), turn.focus(), words.Capital(turn.place())+" is the last free cell, so there is no choice.")
		default:
			sentence := fmt.Sprintf("%v, %v, takes %s.", turn.from.Turn(), against, turn.place())
			add(Box{Board: turn.move.to.Board()}, turn.focus(), sentence)
		}
		if turn.move != nil {
			end = turn.move.to
		}
	}
	add(Box{Board: end.Board()}, 0, fmt.Sprintf("The game ends in a %v for the learner, %v.", g.result, t.side))
	t.learn(g, func(turn turn, sentence string) { add(t.box(turn.from), turn.focus(), sentence) })
	return steps
}
