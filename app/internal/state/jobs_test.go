package state

import (
	"strings"
	"testing"

	"tictac/app/internal/gallery"
	"tictac/app/internal/link"
	"tictac/engine"
)

func TestAClickRestartsTheSearchAndNoStaleAnswerAppears(t *testing.T) {
	h := open(t, "?size=4x5&k=3")
	stale := *h.ticket
	if h.do(Click{0}); h.ticket.ID == stale.ID {
		t.Fatalf("the worker has %+v", h.ticket)
	}
	h.runTicket(stale)
	h.want("O..../...../...../.....", "")
	h.work().want("O..../...../...../.....", "FIRST")
	if moves := h.Hints().Result; len(moves) != 19 {
		t.Errorf("%d move values", len(moves))
	}
	h.do(Click{0}).want("X..../...../...../.....", "INVALID")
}

func TestViewsThatCannotServeASizeStartNoWork(t *testing.T) {
	for _, query := range []string{"view=gallery", "view=counts", "view=check", "mode=quiz"} {
		if h := open(t, "?size=5x5&"+query); h.ticket != nil {
			t.Errorf("%s starts %+v", query, h.ticket)
		}
	}
}

func TestDownloadsAndCopiesHoldTheWholeSelection(t *testing.T) {
	h := open(t, "?view=gallery&marks=1&order=desc&text=1")
	h.do(h.GalleryDownload(), Set{link.FormatParam.To(gallery.Dots)}, CopyList{})
	got := h.saved["tictac-boards.txt"]
	if got != "    X    \n       X \n        X\n" || h.copied != strings.ReplaceAll(got, " ", ".") {
		t.Errorf("saved %q, copied %q", got, h.copied)
	}
	h = open(t, "?view=gallery&size=3x4&format=csv")
	h.do(h.GalleryDownload()).work().do(CopyList{}).work()
	lines := strings.Count(h.saved["tictac-boards.csv"], "\n")
	if lines != 28275+1 || h.copied != "" || len(h.Problems) != 1 {
		t.Errorf("%d lines saved, %d bytes copied, problems %q", lines, len(h.copied), h.Problems)
	}
}

func TestFindOpensThePageWithTheBoard(t *testing.T) {
	h := open(t, "?view=gallery&find=XOX/OXO/XOX")
	if page := h.GalleryPage().Result; page.Number != 8 {
		t.Errorf("page %d", page.Number)
	}
}

func TestBulkVerdicts(t *testing.T) {
	h := open(t, "?first=X")
	h.do(ShowBulk{Upload: h.upload(`=a,"b".csv`, "x,x,x,o,o,b,b,b,b,@won\nx,b,b,b,o,b,b,b,b,open\n").Number})
	h.do(h.BulkDownload()).work()
	const want = "\uFEFFboard,verdict,plies,label,line,file\n" +
		`XXX/OO./...,FIRST,0,'@won,1,"'=a,""b"".csv"` + "\n" +
		`X../.O./...,DRAW,,open,2,"'=a,""b"".csv"` + "\n"
	if got := h.saved["tictac-verdicts.csv"]; got != want {
		t.Errorf("saved\n%s", got)
	}
	if h.do(SetRules{engine.Standard(3, 3, engine.O)}).work(); h.Judged().Result.ByVerdict[engine.Invalid] != 1 {
		t.Errorf("with O first: %+v", h.Judged().Result)
	}
	h.do(ShowBulk{Upload: h.upload("bad.txt", "XO..X...O\nXO..X..?O\n").Number}).work()
	refused := h.Judged().Result.Refused
	if len(refused) != 1 || !strings.Contains(refused[0].Error(), "bad.txt: line 2") {
		t.Errorf("a damaged file gives %q", refused)
	}
	h.do(ShowBulk{Upload: h.upload("one.txt", "OX.\n...\n...\n").Number}).work().want("OX./.../...", "FIRST")
	if h.Bulk.Upload != 0 {
		t.Error("one board is shown as a table")
	}
}
