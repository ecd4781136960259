package state

import (
	goflag "flag"
	"testing"

	"pgregory.net/rapid"

	"tictac/app/internal/explain"
	"tictac/engine"
)

func anyAction(t *rapid.T, h *testHost) Action {
	cell := engine.Cell(rapid.IntRange(0, h.Link.Rules.Size()-1).Draw(t, "cell"))
	rules := engine.Standard(rapid.IntRange(1, 3).Draw(t, "rows"), rapid.IntRange(2, 4).Draw(t, "cols"), engine.Mark(rapid.IntRange(1, 2).Draw(t, "first")))
	rules.Misere = rapid.Bool().Draw(t, "misere")
	actions := []Action{
		Follow{h.LinkTo(View(cell) % viewCount).Encode()}, Follow{h.LinkTo(BoardView).Encode()}, Arrive{rapid.SampledFrom(h.history).Draw(t, "entry")},
		SetRules{rules}, Cancel{}, GoOn{}, Set{"sort", "plies"}, Set{"page", "3"},
	}
	if h.Link.View == BoardView {
		actions = append(actions, Click{cell}, Click{cell}, Click{cell}, Undo{}, Redo{}, SetMode{Mode(cell % 3)},
			Set{"show", "why"}, Set{"show", "proof"}, Set{"side", "X"}, Set{"walk", "5"}, ToggleNode{explain.Path("").Then(cell)})
		actions = append(actions, [][]Action{
			Edit: {Clear{}, Type{"XO./.../.OX", Typing}, Type{"XO/..", Committed}, Type{"XO", Paused}},
			Play: {Clear{}, Rewind{h.LastOwnMove()}},
			Quiz: {Answer{engine.Draw}, Ask{h.Link.Question + 1}, Reseed{}},
		}[h.Link.Mode]...)
	}
	return rapid.SampledFrom(actions).Draw(t, "action")
}

func TestAfterAnyActionsTheLinkShowsTheSameScreenAndATrueVerdict(t *testing.T) {
	if err := goflag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(rt *rapid.T) {
		h := open(t, "")
		for range 40 {
			if h.Do(anyAction(rt, h)); rapid.Bool().Draw(rt, "work") {
				h.work()
			}
			if link, problems := Decode(h.Link.Encode()); link.Encode() != h.Link.Encode() || link.Board != h.Link.Board || problems != nil {
				rt.Fatalf("%+v is written %s, with problems %q", h.Link, h.Link.Encode(), problems)
			}
			if analysis := h.Analysis(); analysis != nil {
				board, _ := h.Board()
				if want, err := explain.Judge(t.Context(), engine.NewSolver(h.Link.Game()), board); err != nil || analysis.Judgement != want {
					rt.Fatalf("%s shows %+v, want %+v (%v)", h.Link.Encode(), analysis.Judgement, want, err)
				}
			}
		}
	})
}
