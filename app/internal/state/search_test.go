package state

import (
	"strings"
	"testing"

	"tictac/app/internal/link"
	"tictac/app/internal/search"
	"tictac/app/internal/search/numbers"
)

const smallSearch = "?view=search&board=OXO/.X./.O."

// smallTrack is that of smallSearch.
var smallTrack = Track{link.WalkParam, 57}

func (h *testHost) wantStep(number int) {
	h.t.Helper()
	if scene := h.SearchScene(); scene == nil || scene.Number != number {
		h.t.Fatalf("%s shows %+v, want step %d", h.Link.Encode(), scene, number)
	}
}

func TestSteppingStaysInsideTheSearchAndOutOfTheHistory(t *testing.T) {
	h := open(t, smallSearch)
	if h.SearchSteps() != smallTrack.Last {
		t.Fatalf("there are %d steps", h.SearchSteps())
	}
	h.do(StepBy{smallTrack, -1}, StepBy{smallTrack, 1}).wantStep(2)
	h.do(GoToStep{smallTrack, link.LastStep}, StepBy{smallTrack, 1}).wantStep(57)
	h.do(StepBy{smallTrack, -1}).wantStep(56)
	if len(h.history) != 1 || h.history[0] != smallSearch+"&walk=56&first=O" {
		t.Errorf("the history is %q", h.history)
	}
}

func TestTheEndIsKeptHoweverItWasReached(t *testing.T) {
	for _, action := range []Action{StepBy{smallTrack, 1}, GoToStep{smallTrack, 57}, PlayOrPause{smallTrack}} {
		h := open(t, smallSearch+"&walk=56").do(action, Set{link.AlgorithmParam.To(search.Minimax)})
		if !h.SearchScene().Finished {
			t.Errorf("after %T the link is %s", action, h.Link.Encode())
		}
	}
}

func TestStepsCountWhileTheWorkerRecords(t *testing.T) {
	h := open(t, "?view=search&size=3x4&depth=3")
	unknown := Track{link.WalkParam, h.SearchSteps()}
	if h.do(StepBy{unknown, 1}, StepBy{unknown, 1}); h.SearchScene() != nil {
		t.Fatal("the search was not left to the worker")
	}
	h.work().wantStep(3)
}

func TestPlayingEndsAtTheLastStepOrWithAnyOtherAction(t *testing.T) {
	h := open(t, smallSearch+"&walk=54")
	toggle, on := PlayOrPause{smallTrack}, PlayOn{smallTrack}
	for _, c := range []struct {
		action  Action
		step    int
		playing bool
	}{
		{toggle, 55, true}, {on, 56, true}, {on, 57, false},
		{toggle, 1, true}, {toggle, 1, false}, {on, 1, false},
		{toggle, 2, true}, {StepBy{smallTrack, -1}, 1, false},
	} {
		if h.do(c.action).wantStep(c.step); h.Playing != c.playing {
			t.Fatalf("at step %d after %T, playing is %v", c.step, c.action, h.Playing)
		}
	}
}

func TestTheTabOpensOnASmallTreeAndKeepsTheUsersOwn(t *testing.T) {
	h := open(t, "").visit(link.SearchView)
	if h.Link.Numbers != numbers.Textbook || h.SearchSteps() != 21 {
		t.Fatalf("the tab leads to %s", h.Link.Encode())
	}
	if h.do(SearchBoard{}); h.Link.Encode() != smallSearch+"&first=O" {
		t.Errorf("its board is %s", h.Link.Encode())
	}
	own := h.do(GrowNumbers{numbers.Shape{Depth: 3, Fewest: 2, Most: 2, Highest: 9}}).Link
	if h.visit(link.BoardView).do(Click{4}); h.LinkTo(link.SearchView) != own || h.SearchOfBoard().Numbers != "" {
		t.Errorf("the tab leads to %s, and the board to %s", h.LinkTo(link.SearchView).Encode(), h.SearchOfBoard().Encode())
	}
	if bare := open(t, "?view=search"); bare.SearchSteps() != 36593 {
		t.Errorf("a bare link has %d steps", bare.SearchSteps())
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
	if got := open(t, "?mode=quiz").LinkTo(link.SearchView); got != link.ToSearchOfTree(numbers.Textbook) {
		t.Errorf("from a question the tab leads to %s", got.Encode())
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
