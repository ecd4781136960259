package state

import (
	"testing"

	"tictac/app/internal/link"
	"tictac/app/internal/quiz"
	"tictac/app/internal/search"
	"tictac/engine"
)

func (h *testHost) wantScore(right, answered int) {
	h.t.Helper()
	if score := h.Score(); score[quiz.Right] != right || score.Answered() != answered {
		h.t.Fatalf("the score is %v, want %d of %d", score, right, answered)
	}
}

func (h *testHost) answerRightly() *testHost {
	question, _ := h.Question()
	switch {
	case question.Choice != nil:
		return h.do(Choose{question.Choice.Right})
	case question.Tree != nil:
		return h.write(question.Tree.Key()).do(HandIn{})
	}
	return h.do(Answer{question.Key().Verdict()})
}

func (h *testHost) write(working quiz.Working) *testHost {
	for node, entry := range working.Entries {
		if entry.Filled {
			h.do(FillNode{node, entry.Value.ASCII()})
		}
		if entry.Cut {
			h.do(ToggleCut{node})
		}
	}
	return h.do(PickMove{working.Move})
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

func TestEveryTopicKeepsItsOwnScoreThroughAReload(t *testing.T) {
	h := open(t, "?mode=quiz&seed=week3")
	for _, topic := range link.Topics {
		h.do(SetTopic{topic.Value}).wantScore(0, 0)
		for question := 1; question <= 11; question++ {
			h.do(Ask{question}).answerRightly().reload()
		}
		h.wantScore(11, 11)
	}
	if h.do(SetTopic{1}); h.Link.Encode() != "?mode=quiz&topic=canonical&seed=week3&question=12&first=O" {
		t.Errorf("a topic is taken up again at %s", h.Link.Encode())
	}
}

func TestADraftOutlivesAReloadAndCountsOnlyOnceItIsWholeAndHandedIn(t *testing.T) {
	h := open(t, "?mode=quiz&topic=pruning&board=XO./.../...&answer=DRAW")
	question, _ := h.Question()
	tree := question.Tree
	h.do(FillNode{0, "99"}, HandIn{}, Ask{2}, FillNode{0, "98"}).visit(link.GalleryView).reload()
	h.visit(link.ExercisesView).do(Ask{1}).wantScore(0, 0)
	if got := h.Working(tree).Entries[0]; got != (quiz.Entry{Filled: true, Value: 99}) {
		t.Fatalf("the draft has %+v", got)
	}
	h.write(tree.Key()).do(FillNode{0, "97"}, HandIn{}).answerRightly().wantScore(0, 1)
	if got := h.Working(tree).Entries[0].Value; got != 97 {
		t.Errorf("the answer has %v", got)
	}
	if h.do(StartOver{}); h.Working(tree).Answer() != tree.Read("").Answer() {
		t.Errorf("after starting over the tree has %s", h.Working(tree).Answer())
	}
}

func TestASlipLinksToTheStepWithItsBounds(t *testing.T) {
	h := open(t, "?mode=quiz&topic=pruning&misere=1&first=X")
	for _, question := range h.Questions().Result {
		tree := question.Tree
		for node := range tree.Nodes[1:] {
			working := tree.Key()
			working.Entries[node+1].Cut = !working.Entries[node+1].Cut
			slip := tree.FirstSlip(working)
			if slip == nil {
				continue // it is below a cut
			}
			address := h.SearchAt(question, slip.Step).Encode()
			there := open(t, address).work()
			step := there.Search().Result.Recording.(*search.Trace).At(there.Link.Walk, nil)
			if *step.Current.Window != tree.Nodes[slip.Node].Before.Window || step.Cut != tree.Nodes[slip.Node].Cut() {
				t.Errorf("%s has %+v, for: %s", address, *step.Current.Window, slip.Why)
			}
		}
	}
}
