package explain

import (
	"context"

	"tictac/engine"
)

// Story explains a position.
type Story struct {
	Summary string
	// Steps are best play to the end of the game.
	Steps []Step
	Notes []MoveNote
}

// Tell explains a position of at most [engine.MaxExhaustiveCells].
func Tell(ctx context.Context, solver *engine.Solver, p engine.Position) (Story, error) {
	moves, err := Moves(ctx, solver, p)
	if err != nil {
		return Story{}, err
	}
	reasons := Reasons{Summary: endSummary(p)}
	err = reasons.playOut(ctx, solver, p, func(Reasons) {})
	return Story{reasons.Summary, reasons.Steps, Notes(p, moves)}, err
}

// Argument returns the steps that show why the verdict holds.
func (s Story) Argument() []Step { return s.Steps }
