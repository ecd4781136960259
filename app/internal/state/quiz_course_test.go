package state

import (
	"maps"
	"testing"

	"tictac/app/internal/job"
	"tictac/app/internal/link"
	"tictac/app/internal/quiz"
	"tictac/app/internal/scorm"
	"tictac/engine"
)

// A testPlatform holds one student's data.
type testPlatform struct {
	stored, set map[string]string
	down        bool
}

func platformOf(student string) *testPlatform {
	return &testPlatform{stored: map[string]string{"cmi.core.student_id": student}, set: map[string]string{}}
}

func (p *testPlatform) call(method string, arguments ...string) (string, error) {
	switch method {
	case "LMSGetValue":
		return p.stored[arguments[0]], nil
	case "LMSGetLastError":
		return "0", nil
	case "LMSSetValue":
		p.set[arguments[0]] = arguments[1]
	case "LMSCommit":
		if p.down {
			return "false", nil
		}
		maps.Copy(p.stored, p.set)
	}
	return "true", nil
}

// launch opens, on this device, the package of a link's set.
func (h *testHost) launch(query string, p *testPlatform) *testHost {
	l, _ := link.Decode(query)
	h.Model = NewInPackage(h, PackageDownload(l, Upload{}).Job.(job.WritePackage).Query, 1, p.call)
	return h.draw().work()
}

func (p *testPlatform) want(t *testing.T, score, status string) {
	t.Helper()
	if p.stored["cmi.core.score.raw"] != score || p.stored["cmi.core.lesson_status"] != status {
		t.Fatalf("the platform has %v, want %s and %s", p.stored, score, status)
	}
}

func TestAWholeSetOfAnyTopicGoesOnFromDeviceToDevice(t *testing.T) {
	for _, topic := range link.Topics {
		p, query := platformOf("A"), "?mode=quiz&question=17&size=3x4&topic="+topic.Name
		for _, stretch := range []struct {
			from, to      int
			score, status string
		}{{13, 13, "8", "incomplete"}, {14, 24, "100", "completed"}} {
			h := open(t, "").launch(query, p)
			for question := stretch.from; question <= stretch.to; question++ {
				if h.Link.Question != question {
					t.Fatalf("%s is at %s", topic.Name, h.Link.Encode())
				}
				h.answerRightly().do(Ask{min(question+1, stretch.to)})
			}
			p.want(t, stretch.score, stretch.status)
		}
		if h := open(t, "").launch(query, p); !h.Link.Result || len(p.stored["cmi.suspend_data"]) > scorm.MostSaved/4 {
			t.Errorf("a finished set opens at %s, from %s", h.Link.Encode(), p.stored["cmi.suspend_data"])
		}
	}
}

// Platforms hold this text, so it must stay readable, and a student's seed must stay the same.
func TestWhatAPlatformHasKeptOpensWithItsScore(t *testing.T) {
	p := platformOf("A")
	p.stored["cmi.suspend_data"] = "answers.1:3x3,k3,O,false,set0:e188acc0ea599d97=DDDDDDDDDDD."
	h := open(t, "").launch("?mode=quiz&seed=week3", p)
	if h.Link.Question != 12 || h.Score().Answered() != 11 {
		t.Fatalf("it opens at %s with %v", h.Link.Encode(), h.Score())
	}
	h.do(Answer{engine.Draw})
	p.want(t, "25", "completed")
	open(t, "").launch("?mode=quiz&seed=week4", p).wantScore(0, 0)
}

func TestEachStudentAndEachSeedHasOtherQuestions(t *testing.T) {
	trees := map[string]bool{}
	for _, pair := range [][2]string{{"1", "A"}, {"1", "B"}, {"2", "A"}, {"1", "11"}, {"11", "1"}, {"1", "A"}} {
		question, _ := open(t, "").launch("?mode=quiz&topic=minimax&seed="+pair[0], platformOf(pair[1])).Question()
		trees[question.Tree.Numbers] = true
	}
	if len(trees) != 5 {
		t.Errorf("the first questions are %v", trees)
	}
}

func TestARefusedScoreIsSentAgainOnRequestOrAtTheNextVisit(t *testing.T) {
	const query = "?mode=quiz&topic=pruning&size=3x4"
	p := platformOf("A")
	h := open(t, "").launch(query, p)
	p.down = true
	if h.answerRightly().do(SendAgain{}).Course().Problem == nil {
		t.Error("the refusal is not told")
	}
	p.down = false
	if h.do(SendAgain{}).Course().Problem != nil || len(h.lasting) != 1 || h.lasting[h.Link.Set().Key()] != "" {
		t.Errorf("after sending again: %v, and the device keeps %v", h.Course().Problem, h.lasting)
	}
	p.want(t, "8", "incomplete")
	p.down = true
	h.do(Ask{2}).answerRightly()
	p.down = false
	h.launch(query, p).wantScore(2, 2)
	p.want(t, "17", "incomplete")
}

func TestAPackageKeepsToItsSetWithoutAKeyOrAFreshStart(t *testing.T) {
	h := open(t, "").launch("?mode=quiz&seed=week3&sheet=1", platformOf("A")).answerRightly()
	set := h.Link.Set()
	for _, action := range []Action{
		OpenSheet{}, StartOver{}, Reseed{"other"}, SetTopic{1}, Ask{quiz.SetSize + 1}, Resize{2, 2}, Arrive{"?sheet=1"},
	} {
		if h.do(action).wantScore(1, 1); h.Link.Set() != set || h.Link.Sheet || !h.Link.Embed {
			t.Errorf("%T leads to %s", action, h.Link.Encode())
		}
	}
}
