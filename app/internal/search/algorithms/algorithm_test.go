package algorithms

import (
	"testing"

	"tictac/app/internal/search"
	"tictac/app/internal/search/numbers"
	"tictac/engine"
)

func TestEveryRecordingSurvivesTheWayFromTheWorker(t *testing.T) {
	rules := engine.Standard(3, 3, engine.X)
	game, _ := engine.NewGame(rules)
	for _, row := range Table {
		for _, tree := range []string{"", numbers.Textbook} {
			if tree != "" && !row.Heeds("tree") {
				continue
			}
			settings := search.Settings{Algorithm: row.Name, Depth: 2, Order: search.WorstFirst, Rounds: 20}
			request := search.Request{Rules: rules, Tree: tree, Settings: settings}
			sent, err := Record(t.Context(), engine.NewSolver(game), request)
			if err != nil {
				t.Fatal(err)
			}
			text, _ := sent.MarshalText()
			var received Recorded
			if err := received.UnmarshalText(text); err != nil {
				t.Fatal(err)
			}
			for step := 1; step <= sent.Steps(); step++ {
				want, got := sent.Scene(step, nil), received.Scene(step, nil)
				if got.Sentence != want.Sentence || got.Tree.Slide("", "").SVG() != want.Tree.Slide("", "").SVG() {
					t.Fatalf("%s of %q has changed at step %d: %s", row.Name, tree, step, got.Sentence)
				}
			}
		}
	}
}
