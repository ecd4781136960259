package state

import (
	"testing"

	"tictac/app/internal/link"
	"tictac/app/internal/quiz"
	"tictac/engine"
)

func (h *testHost) wantScore(right, answered int) {
	h.t.Helper()
	if score := h.Score(); score[quiz.Right] != right || score.Answered() != answered {
		h.t.Fatalf("the score is %v, want %d of %d", score, right, answered)
	}
}

func (h *testHost) answerRightly() *testHost {
	return h.do(Answer{h.Questions().Result[quiz.Index(h.Link.Question)].Answer.Value.Verdict})
}

func TestAQuestionHidesEverythingUntilItIsAnswered(t *testing.T) {
	h := open(t, "?mode=quiz&hints=1&show=why")
	for question := 1; question <= 14; question++ {
		board := h.shown()
		if h.Verdict().Has || h.Hints().Has || h.Pairing() != nil {
			t.Fatalf("question %d gives something away", question)
		}
		h.do(Click{0}, Click{4}, Answer{engine.Draw}, Answer{engine.First})
		if !h.Verdict().Has || h.shown() != board || h.Link.Answer != engine.Draw {
			t.Fatalf("question %d after its answer: %+v", question, h.Link)
		}
		if question == 12 {
			h.wantScore(3, 12)
		}
		h.do(Ask{question + 1})
	}
	if again := open(t, h.Link.Encode()); again.shown() != h.shown() {
		t.Error("the link gives another board")
	}
}

func TestAnswersOutliveAReloadAndStayOutOfLinks(t *testing.T) {
	h := open(t, "?mode=quiz&seed=week3")
	for question := 1; question <= 12; question++ {
		if h.do(Ask{question}).answerRightly(); question == 6 {
			h.reload()
		}
	}
	h.do(Reseed{"other"}).wantScore(0, 0)
	h.do(Reseed{"week3"}, Ask{12}, CopyLink{}).wantScore(12, 12)
	if h.copied != "https://example.org/?mode=quiz&seed=week3&question=1&first=O" {
		t.Errorf("copied %s", h.copied)
	}
	if h.do(StartOver{}).wantScore(0, 0); !h.Link.Concealed() || h.Link.Question != 1 {
		t.Errorf("starting over shows %s", h.Link.Encode())
	}
}

func TestTheSetOutlivesAVisitToSetUp(t *testing.T) {
	h := open(t, "?mode=quiz&seed=week3&question=2")
	h.visit(link.BoardView).do(Set{link.ShowParam.To(link.ProofPanel)}, Click{0}).reload()
	got := h.visit(link.ExercisesView).do(Ask{h.Link.Question + 1}).Link.Encode()
	if got != "?mode=quiz&seed=week3&question=3&first=O" {
		t.Errorf("Next leads to %s", got)
	}
}

func TestTheFirstAnswerCountsWhateverWasSeenBefore(t *testing.T) {
	const second = "?mode=quiz&question=2"
	for way, look := range map[string][]Action{
		"the key":   {OpenSheet{}, Set{link.NoKeyParam.To(false)}, Set{link.SheetParam.To(false)}},
		"its image": {Follow{"?board=OX./.XO/.OX"}, Arrive{second}},
	} {
		t.Run(way, func(t *testing.T) { open(t, second).do(look...).reload().answerRightly().wantScore(1, 1) })
	}
	open(t, second).do(Answer{engine.Invalid}, Arrive{second}).answerRightly().wantScore(0, 1)
}

func TestAStoredRecordKeepsItsScore(t *testing.T) {
	h := open(t, "?mode=quiz&question=4")
	h.lasting["answers.1:3x3,k3,O,false,set0:1"] = "IFd?........"
	h.reload().wantScore(1, 2)
	h.answerRightly().wantScore(2, 3)
}

func TestLeavingAQuestionTakesNeitherItsBoardNorItsRules(t *testing.T) {
	h := open(t, "?board=OX../..../..../....").visit(link.ExercisesView).do(Ask{2})
	h.want(".XO/OX./XO.", "")
	if h.visit(link.SearchView); h.Link.Board.Marks() != 0 {
		t.Errorf("the search is %s", h.Link.Encode())
	}
	if h.visit(link.ExercisesView).visit(link.BoardView); h.shown() != "OX../..../..../...." {
		t.Errorf("the board is %s", h.shown())
	}
	h.visit(link.ExercisesView).do(Answer{engine.First}, Ask{3}, Ask{2})
	if h.Link.Question != 2 || h.Link.Answer != engine.First {
		t.Errorf("back in the exercises: %s", h.Link.Encode())
	}
	if h.visit(link.BoardView).do(ShowBulk{Upload: 1}).visit(link.ExercisesView).Judged().Job != nil {
		t.Error("a table of verdicts stays beside a question")
	}
}
