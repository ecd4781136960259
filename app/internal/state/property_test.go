package state

import (
	"flag"
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"tictac/app/internal/explain"
	"tictac/app/internal/gallery"
	"tictac/app/internal/link"
	"tictac/app/internal/quiz"
	"tictac/engine"
)

// anyLook draws a change of view, mode or panel.
func anyLook(t *rapid.T, h *testHost) Action {
	return rapid.SampledFrom([]Action{
		Follow{h.LinkTo(link.View(rapid.IntRange(0, int(link.ViewCount)-1).Draw(t, "view"))).Encode()},
		Follow{h.LinkTo(link.BoardView).Encode()},
		SetMode{rapid.SampledFrom(link.Modes[:link.Quiz]).Draw(t, "mode").Value},
		Set{link.ShowParam.To(rapid.SampledFrom(link.Panels).Draw(t, "panel").Value)},
	}).Draw(t, "look")
}

func anyAction(t *rapid.T, h *testHost) Action {
	cell := engine.Cell(rapid.IntRange(0, h.Link.Rules.Size()-1).Draw(t, "cell"))
	first := rapid.SampledFrom(link.Marks).Draw(t, "first").Value
	rules := engine.Standard(rapid.IntRange(1, 3).Draw(t, "rows"), rapid.IntRange(2, 4).Draw(t, "cols"), first)
	rules.Misere = rapid.Bool().Draw(t, "misere")
	switched := h.Link.Rules
	switched.First = first
	actions := []Action{
		anyLook(t, h), anyLook(t, h), anyLook(t, h), Arrive{rapid.SampledFrom(h.history).Draw(t, "entry")},
		SetRules{rules}, SetRules{switched}, Cancel{}, GoOn{h.Verdict().Job},
		Set{link.SortParam.To(gallery.ByPlies)}, Set{link.PageParam.To(3)}, Set{link.StepParam.To(2)},
	}
	switch h.Link.View {
	case link.BoardView, link.ExercisesView:
		actions = append(actions, Click{cell}, Click{cell}, Click{cell}, Undo{}, Redo{})
		actions = append(actions, Try{h.Link.Line.Then(cell)}, StepTo{int(cell)}, Attack{Side: first})
		actions = append(actions, [][]Action{
			link.Edit: {Clear{}, Type{"XO./.../.OX", Typing}, Type{"XO/..", Committed}, Type{"XO", Paused}},
			link.Play: {
				Clear{}, Rewind{h.LastOwnMove()}, Seat{link.SideParam.To(first)}, Seat{link.OpponentParam.To(link.Person)},
			},
			link.Quiz: {
				Answer{engine.Draw}, Answer{engine.First}, Ask{h.Link.Question + 1}, Reseed{}, Set{link.ResultParam.To(true)},
			},
		}[h.Link.Mode]...)
	case link.CheckView:
		actions = append(actions, CheckFiles{h.upload("a", "X........\n", "b", "XO\n")},
			ShowReport{FileID{len(h.uploads), 1}}, RemoveFile{h.Check.Shown}, ClearCheck{}, UndoClear{},
			SetTask{rapid.SampledFrom(link.Tasks).Draw(t, "task").Value}, Set{link.SampleSizeParam.To(5)},
			CheckText{Text: "X...", Upload: h.upload("Pasted text", "X...")})
	}
	return rapid.SampledFrom(actions).Draw(t, "action")
}

func checkWithSeed(t *testing.T, property func(*rapid.T)) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, property)
}

func TestAfterAnyActionsTheLinkShowsTheSameScreenAndATrueVerdict(t *testing.T) {
	checkWithSeed(t, func(rt *rapid.T) {
		h := open(t, "")
		for range 40 {
			action, wasPlayable := anyAction(rt, h), h.Playable()
			if h.do(action); rapid.Bool().Draw(rt, "work") {
				h.work()
			}
			if again, problems := link.Decode(h.Link.Encode()); again != h.Link || problems != nil {
				rt.Fatalf("%+v is written %s, with problems %q", h.Link, h.Link.Encode(), problems)
			}
			if _, changedRules := action.(SetRules); changedRules && wasPlayable && !h.Playable() {
				rt.Fatalf("other rules leave the game at %s", h.Link.Encode())
			}
			if verdict := h.Verdict(); verdict.Has {
				board, _ := h.Board()
				want, err := explain.Judge(t.Context(), engine.NewSolver(h.Link.Game()), board)
				if err != nil || verdict.Result != want {
					rt.Fatalf("%s shows %+v, want %+v (%v)", h.Link.Encode(), verdict.Result, want, err)
				}
			}
		}
	})
}

// workOnScreen describes the seed, the score, the game or the report that is shown, if any.
func workOnScreen(h *testHost) string {
	switch l := h.Link; {
	case l.Question > 0:
		return fmt.Sprint(l.Set(), l.Question, h.Score()[quiz.Right], h.Score()[quiz.Wrong])
	case l.Moves != "":
		return fmt.Sprint(gameOf(l), h.Review().Result)
	case l.Task == link.SolverTask && h.Check.HoldsWork():
		return fmt.Sprint(h.Check, l.Due, outline(h.SolverReports()))
	case l.View == link.CheckView && h.Check.HoldsWork():
		return fmt.Sprint(h.Check, outline(h.ListReports()))
	}
	return ""
}

func TestNoChangeOfViewModeOrPanelAltersASeedAScoreAGameOrAReport(t *testing.T) {
	checked := map[[2]uint8]int{}
	checkWithSeed(t, func(rt *rapid.T) {
		h := open(t, rapid.SampledFrom([]string{"", "?mode=play", "?mode=quiz", "?view=check"}).Draw(rt, "start"))
		for range 30 {
			h.do(anyAction(rt, h), GoOn{}).work()
			here, want := h.Link, workOnScreen(h)
			if want == "" {
				continue
			}
			for range rapid.IntRange(1, 5).Draw(rt, "looks") {
				h.do(anyLook(rt, h)).work()
			}
			if got := workOnScreen(h.visit(here.View).do(SetMode{here.Mode}).work()); got != want {
				rt.Fatalf("%s had %s, and now has %s", here.Encode(), want, got)
			}
			checked[[2]uint8{uint8(here.View), uint8(here.Mode)}]++
		}
	})
	if len(checked) != 3 {
		t.Errorf("exercises, games and reports were not all tried: %v", checked)
	}
}
