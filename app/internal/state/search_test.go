package state

import (
	"strings"
	"testing"

	"tictac/app/internal/link"
	"tictac/app/internal/search"
)

const smallSearch = "?view=search&board=OXO/.X./.O."

func (h *testHost) wantStep(number int) {
	h.t.Helper()
	if step := h.SearchStep(); step == nil || step.Number != number {
		h.t.Fatalf("%s shows %+v, want step %d", h.Link.Encode(), step, number)
	}
}

func TestSteppingStaysInsideTheSearchAndOutOfTheHistory(t *testing.T) {
	h := open(t, smallSearch)
	h.do(StepBy{-1}, StepBy{1}).wantStep(2)
	h.do(NextCut{}).wantStep(15)
	h.do(Set{link.WalkParam.To(link.LastStep)}, StepBy{1}, NextCut{}).wantStep(57)
	h.do(StepBy{-1}).wantStep(56)
	if len(h.history) != 1 || h.history[0] != smallSearch+"&walk=56&first=O" {
		t.Errorf("the history is %q", h.history)
	}
}

func TestStepsCountWhileTheWorkerRecords(t *testing.T) {
	h := open(t, "?view=search&size=3x4&depth=3")
	if h.do(StepBy{1}, StepBy{1}); h.SearchStep() != nil {
		t.Fatal("the search was not left to the worker")
	}
	h.work().wantStep(3)
}

func TestPlayingEndsAtTheLastStepOrWithAnyOtherAction(t *testing.T) {
	h := open(t, smallSearch+"&walk=54")
	for _, c := range []struct {
		action  Action
		step    int
		playing bool
	}{
		{PlayOrPause{}, 55, true}, {PlayOn{}, 56, true}, {PlayOn{}, 57, false},
		{PlayOrPause{}, 1, true}, {PlayOrPause{}, 1, false}, {PlayOn{}, 1, false},
		{PlayOrPause{}, 2, true}, {StepBy{-1}, 1, false},
	} {
		if h.do(c.action).wantStep(c.step); h.Playing != c.playing {
			t.Fatalf("at step %d after %T, playing is %v", c.step, c.action, h.Playing)
		}
	}
}

func TestTheTruthWaitsForTheChoice(t *testing.T) {
	h := open(t, "?view=search&board=X.O/.../...&depth=2&first=X")
	if h.Truth().Job != nil {
		t.Error("the choice is judged before it is made")
	}
	if truth := h.do(Set{link.WalkParam.To(link.LastStep)}).Truth(); !truth.Has || truth.Result.Right {
		t.Errorf("the truth is %+v", truth)
	}
}

func TestTheSearchTabTakesANewBoardButNoOpenQuestion(t *testing.T) {
	h := open(t, smallSearch+"&memo=1&walk=9")
	h.visit(link.BoardView).visit(link.SearchView).wantStep(9)
	h.visit(link.BoardView).do(Click{4}).visit(link.SearchView)
	if got := h.Link.Encode(); got != "?view=search&board=.../.O./...&memo=1&first=O" {
		t.Errorf("from a new board the tab leads to %s", got)
	}
	if got := open(t, "?mode=quiz").LinkTo(link.SearchView).Encode(); got != "?view=search&first=O" {
		t.Errorf("from a question the tab leads to %s", got)
	}
}

func TestAFrameOfASearchMayFillTheScreen(t *testing.T) {
	if snippet := open(t, smallSearch).Frame().Snippet; !strings.Contains(snippet, `"clipboard-write; fullscreen"`) {
		t.Error(snippet)
	}
}

func TestASearchFromAnotherBoardKeepsTheSettingsAndStartsAfresh(t *testing.T) {
	h := open(t, "?view=search&algorithm=minimax&depth=3&walk=9")
	to := h.visit(link.BoardView).do(Click{3}).SearchOfBoard()
	if to.Algorithm != search.Minimax || to.Depth != 3 || to.Walk != 1 || to.Board != h.Link.Board {
		t.Errorf("the link is %s", to.Encode())
	}
}
