package state

import (
	"encoding/csv"
	"strings"
	"testing"

	"tictac/app/internal/link"
	"tictac/engine"
)

func rightList(t *testing.T) string {
	h := open(t, "?view=gallery")
	return h.do(h.GalleryDownload()).saved["tictac-boards.txt"]
}

func (h *testHost) paste(text string) *testHost {
	return h.do(CheckText{Text: text}, CheckText{Text: text, Upload: h.upload("Pasted text", text)}).work()
}

func TestReportsSurviveALookAtAnotherGame(t *testing.T) {
	list, h := rightList(t), open(t, "?view=check")
	h.do(CheckFiles{h.upload("right.txt", list, "short.txt", list[:7000])}).work()
	h.do(Follow{"?board=X./.."}).visit(link.CheckView).do(SaveClassTable{})
	reports := h.ListReports().Class.Entries
	if len(reports) != 2 || !reports[0].Report.Correct || reports[1].Report.Correct || h.ticket != nil {
		t.Fatalf("%+v", reports)
	}
	table := h.saved["tictac-class.csv"]
	if !strings.HasPrefix(table, "\xef\xbb\xbf") || !strings.Contains(table, "short.txt") {
		t.Errorf("the class table is %q", table)
	}
	if h.Unsaved() != "the class table" || h.do(ClearCheck{}).ListReports().Shown != nil || h.Unsaved() != "" {
		t.Error("the reports are not known to be unsaved, or outlive Clear")
	}
}

func TestTheReportIsOfTheInputThatIsShown(t *testing.T) {
	list, h := rightList(t), open(t, "?view=check")
	want := func(box string, correct bool) {
		t.Helper()
		if report := h.ListReports().Shown; report == nil || report.Report.Correct != correct || h.Check.BoxText() != box {
			t.Fatalf("%d bytes in the box, and the reports %q", len(h.Check.BoxText()), outline(h.ListReports()))
		}
	}
	h.paste(list[:7000])
	want(list[:7000], false)
	h.do(CheckFiles{h.upload("right.txt", list)}).work()
	want("", true)
	h.paste(list[:7000])
	want(list[:7000], false)

	h.do(CheckFiles{h.upload("a", list, "b", list[:7000])}).work()
	if h.do(CheckText{Text: "X", Typed: true}); h.ListReports().Shown != nil || len(h.ListReports().Class.Entries) != 3 {
		t.Fatal("a key leaves another input's report, or discards the class table")
	}
	h.do(ShowReport{h.Check.Shown})
	want("", true)
}

func TestEachTaskHasASampleThatDiscardsNothing(t *testing.T) {
	h := open(t, "?view=check&size=4x4")
	if h.do(TrySample{}).work(); h.ListReports().Shown.Report.Boards != 850 || h.Unsaved() != "" {
		t.Errorf("the sample list: %s", h.ListReports().Shown.Report.Summary)
	}
	h = open(t, "?view=check&task=solver&n=60")
	h.do(CheckFiles{h.upload("a", "FIRST", "b", "DRAW")}, TrySample{}).work()
	r := h.SolverReports()
	if r.Shown.Report.Wrong != 412 || len(r.Class.Entries) != 2 || r.Class.Entries[0].Report.Cases != 60 {
		t.Errorf("the sample solver: %s", r.Shown.Report.Summary)
	}
}

func TestTheCasesThatAreDownloadedAreThoseDue(t *testing.T) {
	h := open(t, "?view=check").do(Set{link.TaskParam.To(link.SolverTask)}, Set{link.SampleSizeParam.To(60)})
	if got := h.do(SeedCases{" week3 "}).Link.Encode(); got != "?view=check&task=solver&n=60&sample=week3&first=O" {
		t.Errorf("the link is %s", got)
	}
	h.paste(strings.ReplaceAll(h.do(h.CasesDownload()).work().saved["cases.txt"], "\n", ",DRAW\n"))
	if r := h.SolverReports().Shown.Report; r.Right != 15 || r.Wrong != 45 {
		t.Error(r.Summary)
	}
	if h.do(SeedCases{strings.Repeat("x", 41)}); len(h.Problems) != 1 || h.Link.Due.Seed != "week3" {
		t.Errorf("a long seed gives %q", h.Problems)
	}
}

func TestDisputedLabelsKeepARowOnScreenWhenFewerAreLeft(t *testing.T) {
	h := open(t, "")
	labelled := strings.Repeat("X../.../...,DRAW\n", 120) + "XX./.../...,DRAW\n.../.../...,DRAW\n"
	h.do(ShowBulk{Upload: h.upload("a", labelled).Number, Page: 2, OnlyDisputed: true}).work()
	if judged := h.Judged().Result; judged.Disputed != 121 || judged.Claimed != 122 || len(judged.Rows) != 21 {
		t.Errorf("with O first: %d disputed, %d rows", judged.Disputed, len(judged.Rows))
	}
	h.do(SetRules{engine.Standard(3, 3, engine.X)}).work()
	if judged := h.Judged().Result; judged.Disputed != 1 || len(judged.Rows) != 1 || judged.Rows[0].Line != 121 {
		t.Errorf("with X first: %+v", judged)
	}
}

func TestASampleSaysWhenItIgnoresTheSettings(t *testing.T) {
	for query, want := range map[string]bool{"": false, "&first=O": false, "&size=3x4": true, "&task=solver&n=60": true} {
		if got := open(t, "?view=check"+query).do(TrySample{}).ListReports().IgnoresSettings; got != want {
			t.Errorf("%q gives %t", query, got)
		}
	}
}

func TestEachTaskKeepsItsOwnSettings(t *testing.T) {
	h := open(t, "?view=check&task=solver&answers=moves&n=200&sample=week3")
	solver := h.do(SetRules{engine.Standard(3, 3, engine.X)}).Link
	if h.do(SetTask{link.ListTask}, TrySample{}); h.ListReports().IgnoresSettings {
		t.Error("the sample of a list is said to ignore a solver's cases")
	}
	list := h.do(SetRules{engine.Standard(3, 4, engine.O)}).Link
	for _, between := range []func(){func() {}, func() { h.reload() }, func() { h.visit(link.HelpView).reload() }} {
		for _, want := range []link.Link{solver, list} {
			between()
			if got := h.visit(link.CheckView).do(SetTask{want.Task}).Link; got != want {
				t.Errorf("%s became %s", want.Encode(), got.Encode())
			}
		}
	}
}

func TestAFileThatCannotBeReadLeavesTheOthersVerdicts(t *testing.T) {
	h := open(t, "")
	files := h.upload("bad", "XO..X...O\nXO..X..?O\n", "good", "OOO/XX./...\n", "empty", "")
	judged := h.do(ShowBulk{Upload: files.Number}).work().Judged().Result
	if judged.Total != 1 || len(judged.Refused) != 2 || !strings.Contains(judged.Refused[0].Error(), "bad: line 2") {
		t.Fatalf("%+v", judged)
	}
	rows, err := csv.NewReader(strings.NewReader(h.do(h.BulkDownload()).work().saved["tictac-verdicts.csv"])).ReadAll()
	if err != nil || len(rows) != 4 || rows[0][6] != "error" || rows[1][1] != "FIRST" || rows[1][6] != "" ||
		rows[2][1] != "" || rows[2][5] != "bad" || rows[2][6] != judged.Refused[0].Cause {
		t.Errorf("the table is %q (%v)", rows, err)
	}
}

func TestWorkThatTheLinkLacksIsUnsavedOnEveryScreen(t *testing.T) {
	for text, unsaved := range map[string]bool{"": false, "XO./.../.OX": false, "XO./.?./.OX": true} {
		if got := open(t, "").do(Type{text, Committed}).Unsaved(); (got != "") != unsaved {
			t.Errorf("%q in the board's box gives %q", text, got)
		}
	}
	h := open(t, "?view=check").do(CheckText{Text: "X", Typed: true}).visit(link.GalleryView)
	if h.Unsaved() != "the text that you pasted" {
		t.Errorf("text in the checker gives %q", h.Unsaved())
	}
}
