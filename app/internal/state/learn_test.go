package state

import (
	"reflect"
	"testing"

	"tictac/app/internal/figure"
	"tictac/app/internal/job"
	"tictac/engine"
)

func TestThePerfectOpponentAnswersAndMovesCanBeTakenBack(t *testing.T) {
	h := open(t, "?mode=play").do(Click{0})
	h.want("O../.X./...", "DRAW")
	h.do(Click{4}, Click{0}, Put{1, engine.X}).want("O../.X./...", "DRAW")
	h.do(Click{1}).want("OOX/.X./...", "DRAW")
	h.do(Click{8}).want("OOX/.X./X.O", "SECOND")
	if mistakes := h.Task(job.Review).Result.Mistakes; len(mistakes) != 1 || mistakes[0].Number != 5 || mistakes[0].Better != engine.CellsOf(6) {
		t.Errorf("the review is %+v", mistakes)
	}
	if len(h.history) != 4 {
		t.Errorf("a move and its answer are not one step of history: %q", h.history)
	}
	h.do(Rewind{h.LastOwnMove()}).want("OOX/.X./...", "DRAW")
	h.do(Rewind{}).want(".../.../...", "DRAW")
}

func TestPlayFromAnyPositionOnEitherSide(t *testing.T) {
	h := open(t, "?mode=play&board=O../.../...&side=O")
	if h.want("O../.X./...", "DRAW"); h.LastOwnMove() != -1 {
		t.Error("the computer's opening move can be taken back")
	}
	open(t, "?mode=play&board=OO./XX./O..").do(Click{5}).want("OO./XXX/O..", "SECOND")
	open(t, "?mode=play&opponent=person").do(Click{0}, Click{1}).want("OX./.../...", "FIRST")
	open(t, "?mode=play&board=XX./.../...").do(Click{2}).want("XX./.../...", "INVALID")
}

func TestTheOpponentWaitsForTheWorker(t *testing.T) {
	h := open(t, "?mode=play&size=3x4").do(Click{0}, Click{1})
	if h.want("O.../..../....", ""); !h.ComputersTurn() {
		t.Error("it is not the computer's turn")
	}
	if marks := h.work().Link.Board.Marks(); marks != 2 {
		t.Errorf("%d marks after the answer", marks)
	}
}

func TestAQuestionHidesEverythingUntilItIsAnswered(t *testing.T) {
	h := open(t, "?mode=quiz&hints=1&show=why")
	for question := 1; question <= 14; question++ {
		drawing := h.Drawing()
		if h.Analysis() != nil || !reflect.DeepEqual(drawing, figure.Drawing{Board: drawing.Board}) || h.Task(job.Tell).ID != 0 {
			t.Fatalf("question %d gives something away: %+v", question, drawing)
		}
		h.do(Click{0}, Click{4}, Answer{engine.Draw}, Answer{engine.First})
		if h.Analysis() == nil || h.Drawing().Board != drawing.Board || h.Link.Answer != engine.Draw {
			t.Fatalf("question %d after its answer: %+v", question, h.Link)
		}
		if right, answered := h.Score(); question == 12 && (right != 3 || answered != 12) {
			t.Errorf("always answering DRAW scores %d of %d", right, answered)
		}
		h.do(Ask{question + 1})
	}
	if again := open(t, h.Link.Encode()); again.Drawing().Board != h.Drawing().Board {
		t.Error("the link gives another board")
	}
}

func TestModesKeepTheBoard(t *testing.T) {
	h := open(t, "?board=OX./.../...")
	h.do(SetMode{Quiz}).want("OX./.../...", "")
	h.do(Ask{2}, SetMode{Edit}).want(".XO/OX./XO.", "DRAW")
	if h.do(SetMode{Quiz}, Answer{engine.First}, Ask{3}, Ask{2}); h.Link.Question != 2 || h.Link.Answer != engine.First {
		t.Errorf("back in the exercises: %s", h.Link.Encode())
	}
	if h.do(ShowBulk{Upload: 1}, SetMode{Quiz}).ShowsBulk() {
		t.Error("a table of verdicts stays beside a question")
	}
}

func TestCollapsingANodeFoldsWhatIsBelowIt(t *testing.T) {
	h := open(t, "?show=tree&size=3x4").do(ToggleNode{"1"}, ToggleNode{"1-0"}, ToggleNode{"10"}, ToggleNode{"1"})
	if h.Link.Open != "10" {
		t.Errorf("open: %s", h.Link.Open)
	}
}
