package explain

import (
	"context"

	"tictac/engine"
)

// Step is one move of best play, and what there is to say about it.
type Step struct {
	// Board is the board after the move.
	Board string
	Mark  engine.Mark
	Cell  engine.Cell
	Claim Claim
	// Prospect is the mover's, before and after the move.
	Prospect Prospect
	// Choices is the number of legal moves, and Keeping of those that keep the prospect.
	Choices, Keeping int
	Sentence         string
}

// MoveNote describes moves that have the same value and do the same thing.
type MoveNote struct {
	Cells   engine.Cells
	Outlook string
	Effect  string
}

// Story explains a position.
type Story struct {
	// Summary says what the player to move faces.
	Summary string
	// Steps are best play to the end of the game.
	Steps []Step
	// Notes cover every legal move, best first.
	Notes []MoveNote
}

// Tell explains a position of at most [engine.MaxExhaustiveCells].
func Tell(ctx context.Context, solver *engine.Solver, p engine.Position) (Story, error) {
	story := Story{Summary: endSummary(p)}
	for p.Moves() != 0 {
		moves, err := Moves(ctx, solver, p)
		if err != nil {
			return Story{}, err
		}
		step := stepFrom(p, moves)
		if story.Steps == nil {
			story.Summary, story.Notes = summary(p, step), moveNotes(p, moves)
		}
		story.Steps = append(story.Steps, step)
		p = after(p, step.Cell)
	}
	return story, nil
}

// Argument returns the steps that show why the verdict holds. A win needs them
// all; a draw is settled once no move is forced.
func (s Story) Argument() []Step {
	for i, step := range s.Steps {
		if step.Prospect == Draw && step.Keeping == step.Choices {
			return s.Steps[:i]
		}
	}
	return s.Steps
}

func stepFrom(p engine.Position, moves []engine.Move) Step {
	move := natural(p, moves)
	step := Step{
		Board:    p.Game().Format(after(p, move.Cell).Board()),
		Mark:     p.Turn(),
		Cell:     move.Cell,
		Claim:    ClaimFor(p, move.Cell),
		Prospect: prospectOfMove(p, move),
		Choices:  len(moves),
	}
	for _, other := range moves {
		if other.Value.Verdict == move.Value.Verdict {
			step.Keeping++
		}
	}
	step.Sentence = sentence(p.Game().Rules(), step)
	return step
}

func moveNotes(p engine.Position, moves []engine.Move) (notes []MoveNote) {
	for len(moves) > 0 {
		best, firstOfRank := Best(p, moves), len(notes)
		var rest []engine.Move
		for _, move := range moves {
			if !best.Has(move.Cell) {
				rest = append(rest, move)
				continue
			}
			what, when := Outlook(p, move)
			if when != "" {
				what += " " + when
			}
			effect := effectOf(p.Turn(), ClaimFor(p, move.Cell))
			i := firstOfRank
			for i < len(notes) && notes[i].Effect != effect {
				i++
			}
			if i == len(notes) {
				notes = append(notes, MoveNote{Outlook: what, Effect: effect})
			}
			notes[i].Cells |= engine.CellsOf(move.Cell)
		}
		moves = rest
	}
	return notes
}
