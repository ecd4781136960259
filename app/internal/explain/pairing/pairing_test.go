package pairing

import (
	"context"
	"testing"

	"tictac/engine"
)

func linesOf(t *testing.T, rows, cols, k int) []engine.Cells {
	game, err := engine.NewGame(engine.Rules{Rows: rows, Cols: cols, K: k, First: engine.O})
	if err != nil {
		t.Fatal(err)
	}
	return game.Lines()
}

// askedOften ends once it has been asked so many times whether it has.
type askedOften struct {
	context.Context
	left *int
}

func (a askedOften) Err() error {
	if *a.left--; *a.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestALongSearchAsksOftenWhetherToStop(t *testing.T) {
	const unlimited = 1 << 30
	left := 10
	if pairs, found := Find(askedOften{t.Context(), &left}, linesOf(t, 8, 8, 6), unlimited); found || left >= 0 {
		t.Errorf("it found %b, with %d questions to go", pairs, left)
	}
}

func TestFiveInARowOnFiveByFiveNeedsTwelvePairs(t *testing.T) {
	lines := linesOf(t, 5, 5, 5)
	pairs, found := Find(t.Context(), lines, Brief)
	if !found || len(pairs) != 12 || !pairs.Cover(lines) || pairs[1:].Cover(lines) {
		t.Fatalf("%b", pairs)
	}
	for _, ends := range pairs.Ends() {
		if pairs.Partner(ends[0]) != engine.CellsOf(ends[1]) {
			t.Errorf("%v are no partners", ends)
		}
	}
}
