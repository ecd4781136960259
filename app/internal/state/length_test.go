package state

import (
	"strings"
	"testing"

	"tictac/app/internal/job"
	"tictac/engine"
)

func TestAWinsLengthIsOnlyAsExactAsItsProof(t *testing.T) {
	h := open(t, "?size=6x6&k=4").reply(job.Done, `{"Value": {"Verdict": 2, "Plies": -1}, "Reason": "O wins."}`)
	if h.Verdict().Result.Value.Verdict != engine.First || h.Reason() != "O wins." {
		t.Fatalf("%+v", h.Verdict().Result)
	}
	h.reply(job.OutOfBudget, `{"Plies": 15}`)
	if !h.Hints().Foremost || !strings.HasSuffix(h.Reason(), "wins in at most 8 moves (15 plies).") {
		t.Errorf("after the brief search: %s %+v", h.Reason(), h.Hints().State)
	}
	h.reply(job.Done, "[]").reply(job.OutOfBudget, `{"Plies": 35}`)
	if !strings.HasSuffix(h.Reason(), "at most 8 moves (15 plies).") {
		t.Errorf("a looser bound took over: %s", h.Reason())
	}
	h.do(GoOn{h.WinLength().Job}).reply(job.Done, `{"Plies": 11, "Exact": true}`)
	if !strings.HasSuffix(h.Reason(), "wins in 6 moves (11 plies).") {
		t.Errorf("at the end: %s", h.Reason())
	}
}
