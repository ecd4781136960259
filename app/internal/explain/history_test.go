package explain

import (
	"slices"
	"testing"

	"tictac/app/internal/dev/sample"
	"tictac/engine"
)

func TestHistoryReachesEveryBoard(t *testing.T) {
	sample.Each(t, func(t *testing.T, s sample.Sample) {
		b := s.Board.Start()
		for _, cell := range History(s.Position) {
			if !slices.Contains(b.Moves(), int(cell)) {
				t.Fatalf("%v: %d is no move on %v", s.Board, cell, b)
			}
			b = b.Play(int(cell))
		}
		if b != s.Board {
			t.Fatalf("the history of %v leads to %v", s.Board, b)
		}
	})
}

func TestImages(t *testing.T) {
	game := sample.Solver(t, engine.Standard(3, 3, engine.X)).Game()
	for board, want := range map[string]struct {
		count     int
		canonical string
	}{"XO./X../...": {8, ".../..O/.XX"}, "X../.../...": {4, ".../.../..X"}, ".../.X./...": {1, ".../.X./..."}} {
		images, named := Images(game, must(game.Parse(board))), 0
		for _, image := range images {
			named += len(image.By)
			if image.Canonical != (game.Format(image.Board) == want.canonical) {
				t.Errorf("%s: %s has Canonical %v", board, game.Format(image.Board), image.Canonical)
			}
		}
		if len(images) != want.count || named != 8 {
			t.Errorf("%s: %d images from %d symmetries", board, len(images), named)
		}
	}
}
