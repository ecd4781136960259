package state

import (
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
	reports := h.ListReports().Files.Result
	if len(reports) != 2 || !reports[0].Correct || reports[1].Correct || h.ticket != nil {
		t.Fatalf("%+v", reports)
	}
	table := h.saved["tictac-class.csv"]
	if !strings.HasPrefix(table, "\xef\xbb\xbf") || !strings.Contains(table, "short.txt") {
		t.Errorf("the class table is %q", table)
	}
	if h.Unsaved() != "the class table" || h.do(ClearCheck{}).ListReports().Files.Has || h.Unsaved() != "" {
		t.Error("the reports are not known to be unsaved, or outlive Clear")
	}
}

func TestTheReportIsOfTheInputThatIsShown(t *testing.T) {
	list, h := rightList(t), open(t, "?view=check")
	want := func(box string, correct bool) {
		t.Helper()
		if report := h.ListReports().Shown; !report.Has || report.Result.Correct != correct || h.Check.BoxText() != box {
			t.Fatalf("%d bytes in the box, and the report %q", len(h.Check.BoxText()), report.Result.Summary)
		}
	}
	h.paste(list[:7000])
	want(list[:7000], false)
	h.do(CheckFiles{h.upload("right.txt", list)}).work()
	want("", true)
	h.paste(list[:7000])
	want(list[:7000], false)

	h.do(CheckFiles{h.upload("a", list, "b", list[:7000])}).work()
	if h.do(CheckText{Text: "X", Typed: true}); h.ListReports().Shown.Has || len(h.ListReports().Files.Result) != 2 {
		t.Fatal("a key leaves another input's report, or discards the class table")
	}
	h.do(ShowReport{0})
	want("", true)
}

func TestEachTaskHasASampleThatDiscardsNothing(t *testing.T) {
	h := open(t, "?view=check&size=4x4")
	if h.do(TrySample{}).work(); h.ListReports().Shown.Result.Boards != 850 || h.Unsaved() != "" {
		t.Errorf("the sample list: %s", h.ListReports().Shown.Result.Summary)
	}
	h = open(t, "?view=check&task=solver&n=60")
	h.do(CheckFiles{h.upload("a", "FIRST", "b", "DRAW")}, TrySample{}).work()
	if r := h.SolverReports(); r.Shown.Result.Wrong != 412 || len(r.Files.Result) != 2 || r.Files.Result[0].Cases != 60 {
		t.Errorf("the sample solver: %s", r.Shown.Result.Summary)
	}
}

func TestTheCasesThatAreDownloadedAreThoseDue(t *testing.T) {
	h := open(t, "?view=check").do(Set{link.TaskParam.To(link.SolverTask)}, Set{link.SampleSizeParam.To(60)})
	if got := h.do(SeedCases{" week3 "}).Link.Encode(); got != "?view=check&task=solver&n=60&sample=week3&first=O" {
		t.Errorf("the link is %s", got)
	}
	h.paste(strings.ReplaceAll(h.do(h.CasesDownload()).work().saved["cases.txt"], "\n", ",DRAW\n"))
	if r := h.SolverReports().Shown.Result; r.Right != 15 || r.Wrong != 45 {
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

func TestALoneFileLeavesAClassTable(t *testing.T) {
	h := open(t, "?view=check")
	h.do(CheckFiles{h.upload("a", "X........\n", "b", "X........\n")}, CheckFiles{h.upload("late", "X........\n")}).work()
	if reports := h.ListReports(); len(reports.Files.Result) != 2 || reports.Shown.Result.Name != "late" {
		t.Errorf("%d files, and the report on %q", len(reports.Files.Result), reports.Shown.Result.Name)
	}
}

func TestASampleSaysWhenItIgnoresTheSettings(t *testing.T) {
	for query, want := range map[string]bool{"": false, "&first=O": false, "&size=3x4": true, "&task=solver&n=60": true} {
		if got := open(t, "?view=check"+query).do(TrySample{}).ListReports().IgnoresSettings; got != want {
			t.Errorf("%q gives %t", query, got)
		}
	}
}

func TestTheCasesOutliveALookAtTheOtherTask(t *testing.T) {
	h := open(t, "?view=check&task=solver&answers=moves&n=200&sample=week3")
	before := h.Link
	if h.do(Set{link.TaskParam.To(link.ListTask)}, TrySample{}); h.ListReports().IgnoresSettings {
		t.Error("the sample of a list is said to ignore a solver's cases")
	}
	if h.reload().do(Set{link.TaskParam.To(link.SolverTask)}); h.Link != before {
		t.Errorf("%s became %s", before.Encode(), h.Link.Encode())
	}
}
