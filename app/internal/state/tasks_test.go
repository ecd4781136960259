package state

import (
	"strings"
	"testing"
	"time"

	"tictac/app/internal/job"
	"tictac/engine"
)

func TestAClickRestartsTheSearchAndNoStaleAnswerAppears(t *testing.T) {
	h := open(t, "?size=4x5&k=3")
	stale := *h.ticket
	if h.do(Click{0}); h.stops != 1 || h.ticket.ID == stale.ID {
		t.Fatalf("%d stops, and the worker has %+v", h.stops, h.ticket)
	}
	h.runTicket(stale)
	h.want("O..../...../...../.....", "")
	h.work().want("O..../...../...../.....", "FIRST")
	if moves, _ := h.Hints(); len(moves) != 19 {
		t.Errorf("%d move values", len(moves))
	}
	h.do(Click{0}).want("X..../...../...../.....", "INVALID")
}

func TestASearchOutOfBudgetGivesNoVerdictAndCanGoOn(t *testing.T) {
	h := open(t, "?size=8x8&k=5")
	ticket := *h.ticket
	ticket.Budget = time.Nanosecond
	h.runTicket(ticket)
	if h.Analysis() != nil || h.Task(job.Analyse).Status != job.OutOfBudget || h.ticket != nil {
		t.Fatalf("%+v", h.Task(job.Analyse))
	}
	if h.do(GoOn{job.Analyse}); h.ticket.Budget != 4*firstBudget || h.stops != 0 {
		t.Fatalf("going on gives %+v after %d stops", h.ticket, h.stops)
	}
	if h.do(Cancel{}); h.Analysis() != nil || !h.Task(job.Analyse).Paused() || h.stops != 1 || h.ticket != nil {
		t.Fatalf("%+v", h.Task(job.Analyse))
	}
}

func TestTheTreeDoesNotWaitForTheNodeCounts(t *testing.T) {
	h := open(t, "?board=OX../.OX./....&show=tree")
	for h.ticket.Request.Kind != job.Measure {
		h.runTicket(*h.ticket)
	}
	if h.do(ToggleNode{"2"}); h.ticket.Request.Kind != job.GrowTree || h.work().Task(job.Measure).Result.Efforts == nil {
		t.Errorf("the worker has %+v, and the counts are %+v", h.ticket, h.Task(job.Measure))
	}
}

func TestAFailedWorkerCanBeTriedAgain(t *testing.T) {
	h := open(t, "?size=3x4")
	h.ticket = nil
	if h.WorkerFailed("out of memory"); h.Task(job.Analyse).Error != "out of memory" {
		t.Errorf("%+v", h.Task(job.Analyse))
	}
	h.do(GoOn{job.Analyse}).work().want("..../..../....", "FIRST")
}

func TestViewsThatCannotServeASizeStartNoWork(t *testing.T) {
	for _, query := range []string{"view=gallery", "view=counts", "view=check", "mode=quiz"} {
		if h := open(t, "?size=5x5&"+query); h.ticket != nil {
			t.Errorf("%s starts %+v", query, h.ticket)
		}
	}
}

func TestDownloadsAndCopiesHoldTheWholeSelection(t *testing.T) {
	h := open(t, "?view=gallery&marks=1&order=desc&text=1").do(SaveList{}, Set{"format", "dots"}, CopyList{})
	if got := h.saved["tictac-boards.txt"]; got != "    X    \n       X \n        X\n" || h.copied != strings.ReplaceAll(got, " ", ".") {
		t.Errorf("saved %q, copied %q", got, h.copied)
	}
	h = open(t, "?view=gallery&size=3x4&format=csv").do(SaveList{}).work().do(CopyList{}).work()
	if lines := strings.Count(h.saved["tictac-boards.csv"], "\n"); lines != 28275+1 || h.copied != "" || len(h.Problems) != 1 {
		t.Errorf("%d lines saved, %d bytes copied, problems %q", lines, len(h.copied), h.Problems)
	}
}

func TestFindOpensThePageWithTheBoard(t *testing.T) {
	h := open(t, "?view=gallery&find=XOX/OXO/XOX")
	if page := h.Task(job.ListPage).Result.Page; page.Number != 8 {
		t.Errorf("page %d", page.Number)
	}
}

func TestBulkVerdicts(t *testing.T) {
	h := open(t, "?first=X")
	h.do(ShowBulk{Upload: h.upload(`=a,"b".csv`, "x,x,x,o,o,b,b,b,b,@won\nx,b,b,b,o,b,b,b,b,open\n")}, SaveVerdicts{}).work()
	const want = "board,verdict,plies,label,line,file\n" +
		`XXX/OO./...,FIRST,0,'@won,1,"'=a,""b"".csv"` + "\n" +
		`X../.O./...,DRAW,,open,2,"'=a,""b"".csv"` + "\n"
	if got := h.saved["tictac-verdicts.csv"]; got != want {
		t.Errorf("saved\n%s", got)
	}
	if h.do(SetRules{engine.Standard(3, 3, engine.O)}).work(); h.Task(job.JudgeMany).Result.Judged.ByVerdict[engine.Invalid] != 1 {
		t.Errorf("with O first: %+v", h.Task(job.JudgeMany).Result.Judged)
	}
	if h.do(ShowBulk{Upload: h.upload("bad.txt", "XO..X...O\nXO..X..?O\n")}).work(); !strings.Contains(h.Task(job.JudgeMany).Error, "bad.txt: line 2") {
		t.Errorf("a damaged file gives %q", h.Task(job.JudgeMany).Error)
	}
	if h.do(ShowBulk{Upload: h.upload("one.txt", "OX.\n...\n...\n")}).work().want("OX./.../...", "FIRST"); h.Bulk.Upload != 0 {
		t.Error("one board is shown as a table")
	}
}

func TestReportsSurviveALookAtABoard(t *testing.T) {
	list := open(t, "?view=gallery").do(SaveList{}).saved["tictac-boards.txt"]
	h := open(t, "?view=check")
	h.do(CheckLists{h.upload("right.txt", list, "short.txt", list[:7000])}).work()
	h.do(Follow{"?board=X../.../..."}, Arrive{"?view=check"}, SaveClassTable{})
	if reports := h.Reports(); len(reports) != 2 || !reports[0].Correct || reports[1].Correct || h.ticket != nil {
		t.Fatalf("%+v", reports)
	}
	if table := h.saved["tictac-class.csv"]; !strings.Contains(table, "right.txt") || !strings.Contains(table, "short.txt") {
		t.Errorf("the class table is %q", table)
	}
	if h.do(CheckLists{}).Reports() != nil {
		t.Error("the reports outlive their text")
	}
}
