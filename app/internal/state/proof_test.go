package state

import (
	"strings"
	"testing"

	"tictac/app/internal/link"
	"tictac/app/internal/position"
	"tictac/engine"
)

func (h *testHost) wantStage(board string) {
	h.t.Helper()
	if shown := h.Proof(); !shown.Has || shown.Result.Stages[shown.At].Board != board {
		h.t.Fatalf("%s shows stage %d of %+v, want %s", h.Link.Encode(), shown.At, shown.Result, board)
	}
}

func TestNextTryFinishesAProofThatItsLinkKeeps(t *testing.T) {
	h := open(t, "?show=proof")
	for tries := 0; !h.Proof().Result.Finished(); tries++ {
		line, open := h.Proof().Result.NextTry(h.Proof().At)
		if !open || tries > 40 {
			t.Fatalf("after %d tries the link is %s", tries, h.Link.Encode())
		}
		h.do(Try{line})
	}
	h.do(Attack{Side: engine.O}, Set{link.ShowParam.To(link.NoPanel)}).reload()
	if !h.do(Attack{Side: engine.X}).Proof().Result.Finished() {
		t.Errorf("the proof is lost from %s", h.Link.Encode())
	}
	if h.do(Click{4}); h.Link.ProofPart != (link.ProofPart{}) {
		t.Errorf("another board inherits %+v", h.Link.ProofPart)
	}
}

func TestAnOldLineIsNeverShownAsTheAnswerToANewOne(t *testing.T) {
	h := open(t, "?size=3x4&show=proof&hints=0").work().do(StepTo{1})
	before := h.Proof().Result
	other := position.FirstCell(before.Stages[1].Tries[1].Cells &^ engine.CellsOf(before.Stages[2].Cell))
	h.do(Try{before.Line(1).Then(other)}).wantStage(before.Stages[1].Board)
	if shown := h.work().Proof(); shown.At != 3 || shown.Result.Stages[2].Cell != other {
		t.Errorf("stage %d of %+v", shown.At, shown.Result)
	}
}

func TestOnlyASmallBoardsMainLineIsLeftOutOfTheLink(t *testing.T) {
	for query, moves := range map[string]int{"?size=3x4": 0, "?size=3x4&line=5": 4, "?size=5x5": 4} {
		h := open(t, query+"&show=proof&hints=0").work().do(StepTo{4}, StepTo{2}).work()
		if len(h.Link.Line.Cells()) != moves || h.Proof().At != 2 {
			t.Errorf("%s became %s", query, h.Link.Encode())
		}
	}
}

func TestAnOpenQuestionHasNoPairsAndAnotherKeepsNoTries(t *testing.T) {
	h := open(t, "?mode=quiz&board=OX./.O./..X&show=why")
	if h.Pairing() != nil || h.Reasons().Job != nil {
		t.Error("the reasons give the answer away")
	}
	h = open(t, "?mode=quiz&question=2&answer=DRAW&show=proof&line=0&tried-x=5&step=1")
	if query := h.Link.ForAClass().Encode() + h.Frame().Query; strings.Contains(query, "tried") {
		t.Errorf("the link to share is %s", query)
	}
	if h.do(Ask{3}); h.Link.ProofPart != (link.ProofPart{}) {
		t.Errorf("the next question inherits %+v", h.Link.ProofPart)
	}
}

func TestUndoBringsBackTheTriesThatAClickOnTheBoardForgot(t *testing.T) {
	h := open(t, "?show=proof")
	line, _ := h.Proof().Result.NextTry(h.Proof().At)
	tried := h.do(Try{line}).Link
	if h.do(Click{4}, Undo{}); h.Link != tried {
		t.Errorf("undo gives %s, want %s", h.Link.Encode(), tried.Encode())
	}
	h.do(Redo{}, Set{link.ShowParam.To(link.NoPanel)}, Undo{})
	if h.Link.Tried != tried.Tried || h.Link.Step != 0 {
		t.Errorf("with the panel closed, undo gives %+v", h.Link.ProofPart)
	}
}
