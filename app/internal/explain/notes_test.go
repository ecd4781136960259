package explain

import (
	"fmt"
	"strings"
	"testing"

	oracle "tictac/app/internal/dev/naive"
	"tictac/app/internal/dev/sample"
	"tictac/engine"
)

func TestNotesCoverEachMoveOnceAndTruly(t *testing.T) {
	sample.Each(t, func(t *testing.T, s sample.Sample) {
		checkNotes(t, s.Board, Notes(s.Position, must(Moves(t.Context(), s.Solver, s.Position))))
	})
}

func checkNotes(t *testing.T, b oracle.Board, notes []MoveNote) {
	left, previous := sample.Cells(b.Moves()), oracle.Won
	for _, note := range notes {
		for cell := range note.Cells.All() {
			score := b.ScoreOf(int(cell))
			want := [...]string{"Lose", "Draw", "Win"}[oracle.Sign(score)+1]
			switch plies := oracle.Won - max(score, -score); {
			case score == 0 || note.Outlook == want && len(b.Cells) > 16:
			case plies == 1:
				want += " now"
			case plies == 2:
				want += " in 1 move"
			default:
				want += fmt.Sprintf(" in %d moves", (plies+1)/2)
			}
			if note.Outlook != want || score > previous && len(b.Cells) <= 16 {
				t.Fatalf("%v, cell %d: %+v, want %q and best first", b, cell, note, want)
			}
			previous = score
		}
		left ^= note.Cells
		if strings.HasPrefix(note.Text, "Every") && left != 0 {
			t.Fatalf("%v: %+v leaves moves out", b, note)
		}
	}
	if left != 0 {
		t.Fatalf("%v: the notes do not cover each move once: %+v", b, notes)
	}
}

func TestSixteenDrawingMovesAreNotNamed(t *testing.T) {
	solver := sample.Solver(t, engine.Standard(4, 4, engine.O))
	start := solver.Game().Start()
	moves := must(Moves(t.Context(), solver, start))
	if notes := Notes(start, moves); len(notes) != 1 || notes[0].Text != "Every move draws." {
		t.Errorf("%+v", notes)
	}
	if notes := Notes(start, moves[:15]); notes[0].Text != "Any of the 15 shaded cells" {
		t.Errorf("with one move still unsolved: %+v", notes)
	}
}

func TestBestPrefersTheQuickerWin(t *testing.T) {
	solver := sample.Solver(t, engine.Standard(3, 3, engine.X))
	p := sample.Position(t, solver, "XXO/OX./O..")
	if best := Best(p, must(Moves(t.Context(), solver, p))); best != engine.CellsOf(7, 8) {
		t.Errorf("best moves %b", best)
	}
}
