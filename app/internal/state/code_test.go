package state

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tictac/app/internal/grade/trial"
	"tictac/app/internal/link"
)

func typed(text string) EditCode { return EditCode{trial.TicSolver, text} }

// wantCode takes the code in the editor, and then the earlier versions.
func (h *testHost) wantCode(texts ...string) {
	h.t.Helper()
	got := []string{h.Draft().Text}
	for _, v := range h.Draft().Earlier {
		got = append(got, v.Text)
	}
	if !slices.Equal(got, texts) {
		h.t.Fatalf("the versions are %q, want %q", got, texts)
	}
}

func TestTheStoredFormatOfCode(t *testing.T) {
	const stored = `{"text":"b","file":"b.py","earlier":[{"text":"a","edited":true}]}`
	h := open(t, "?view=code").do(typed("a"), OpenCode{"b.py", "b"})
	if got := h.shelf["code.1.ticsolver"]; got != stored || len(h.shelf) != 1 {
		t.Errorf("the shelf has %q", h.shelf)
	}
	h.reload().wantCode("b", "a")
	for _, damaged := range []string{`{"text":"cut`, `{"code":"other"}`, "null"} {
		h.shelf["code.1.ticsolver"] = damaged
		h.reload().wantCode(damaged)
	}
}

func TestReplacingCodeCanBeUndoneEvenAfterAReload(t *testing.T) {
	h := open(t, "?view=code").do(typed("mine"), ResetCode{}, ResetCode{}).reload()
	h.do(RestoreCode{0}).wantCode("mine", trial.TicSolver.Starter())
	for i := range 2 * mostEarlier {
		h.do(OpenCode{"student.py", fmt.Sprint(i)})
	}
	h.do(RestoreCode{mostEarlier - 1})
	if d := h.Draft(); d.Text != "mine" || len(d.Earlier) != mostEarlier {
		t.Errorf("after a class's files the oldest of %d versions is %q", len(d.Earlier), d.Text)
	}
	h.do(typed(strings.Repeat("#", trial.MaxSource+1)), OpenCode{"a.zip", "PK\x00"})
	if h.Draft().Text != "mine" || h.Problems == nil {
		t.Errorf("bad input gives %.20q and %q", h.Draft().Text, h.Problems)
	}
	h.do(typed("")).reload()
	if h.Draft().Text != "" || h.do(Set{link.CodeTaskParam.To(trial.List)}).Draft().Text != trial.List.Starter() {
		t.Error("an empty editor, or another task's, is not as it was left")
	}
}

func TestAPasteOverTheCodeSetsItAside(t *testing.T) {
	mine := strings.Repeat("mine\n", 50)
	open(t, "?view=code").do(typed(mine), typed("#"+mine), typed("pasted")).reload().wantCode("pasted", "#"+mine)
}

func TestTwoTabsLoseNoCode(t *testing.T) {
	one, two := open(t, "?view=code").do(typed("shared")), open(t, "?view=code")
	two.shelf = one.shelf
	two.wantCode("shared")
	one.do(typed("one"))
	two.do(typed("two")).wantCode("two", "one") // it has not heard of the other's
	one.FollowShelf()
	one.wantCode("two", "one")

	one.refuses = true
	if one.do(typed("unkept")).Unsaved() != "your code" {
		t.Error("refused code is not named as unsaved")
	}
	two.do(typed("later"))
	one.FollowShelf()
	one.refuses = false
	if one.do(typed("kept")).reload().wantCode("kept", "later", "one"); one.Unsaved() != "" {
		t.Error("kept code is named as unsaved")
	}
}

func (h *testHost) wantAsked(want ...string) {
	h.t.Helper()
	if h.draw().work(); !slices.Equal(h.asked, want) {
		h.t.Fatalf("Python was asked %q, want %q", h.asked, want)
	}
	h.asked = nil
}

func (h *testHost) hearLines(transcript string, lines int) {
	h.HearProgress(trial.Progress{Run: h.Code.runs, Lines: lines, Upload: h.upload("transcript", transcript).Number})
}

func TestARunFromTheDownloadToATimeOut(t *testing.T) {
	h := open(t, "")
	h.wantAsked()
	h.visit(link.CodeView).do(RunCode{}).wantAsked("load", "stop")
	h.HearPython(trial.Python{Stage: trial.Downloaded})
	h.wantAsked("start")
	h.HearPython(trial.Python{Stage: trial.Ready})
	h.wantAsked("run")

	// It goes on while another view is shown, and is marked on return.
	h.visit(link.BoardView).hearLines("ready\t\n0\treturned\tDRAW\n", 2)
	h.wantAsked()
	h.visit(link.CodeView).work()
	first := h.CodeRun().Outcome.Suspects[0]
	h.wantAsked("trace " + first.Call)
	h.HearTrace(h.Code.runs, `{"calls":[{"parent":-1,"function":"whoWins"}]}`, "")
	if h.CodeRun().Tracing.Trace == nil {
		t.Fatalf("the trace is %+v", h.CodeRun().Tracing)
	}

	ticks := 0
	for ; h.CodeRun().Going(); ticks++ {
		h.HearProgress(trial.Progress{Run: h.Code.runs})
	}
	h.wantAsked("stop")
	if r := h.CodeRun(); !r.Settled() || r.End.Ending != trial.TimedOut || r.Outcome.Solver.Wrong != 2 {
		t.Errorf("after %d ticks the run has %+v", ticks, r.End)
	}
}

func running(t *testing.T) *testHost {
	h := open(t, "?view=code").do(RunCode{})
	h.HearPython(trial.Python{Stage: trial.Ready})
	h.draw().work().asked = nil
	return h
}

func TestStoppingAStuckProgramShowsWhereItWas(t *testing.T) {
	for ticks, traced := range map[int]bool{0: false, 3: true} {
		h := running(t)
		h.hearLines("ready\t\n", 1)
		for range ticks {
			h.HearProgress(trial.Progress{Run: h.Code.runs})
		}
		h.do(StopCode{}).work()
		if r := h.CodeRun(); (r.Tracing.Suspect == r.Outcome.Next) != traced || r.Outcome.Solver.Wrong != 0 {
			t.Errorf("after %d ticks it traces %+v, and Python was asked %q", ticks, r.Tracing.Suspect, h.asked)
		}
	}
}

func TestTheLastBoardChosenIsTheOneTraced(t *testing.T) {
	h := running(t)
	h.hearLines("ready\t\n0\treturned\tDRAW\n1\treturned\tDRAW\n2\treturned\tDRAW\n", 4)
	suspects := h.draw().work().CodeRun().Outcome.Suspects
	h.do(TraceSuspect{suspects[1]}).wantAsked("trace " + suspects[0].Call)
	h.HearTrace(h.Code.runs, `{"calls":[{"parent":-1,"function":"first"}]}`, "")
	h.wantAsked("trace " + suspects[1].Call)
	h.HearTrace(h.Code.runs, `{"calls":[{"parent":-1,"function":"second"}]}`, "")
	if got := h.CodeRun().Tracing; got.Suspect != suspects[1] || got.Trace.Calls[0].Function != "second" {
		t.Errorf("the trace is %+v", got)
	}
}
