package state

import (
	"strings"
	"testing"

	"tictac/app/internal/link"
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
	if reports := h.ListReports().Files.Result; len(reports) != 2 || !reports[0].Correct || reports[1].Correct || h.ticket != nil {
		t.Fatalf("%+v", reports)
	}
	if table := h.saved["tictac-class.csv"]; !strings.HasPrefix(table, "\xef\xbb\xbf") || !strings.Contains(table, "short.txt") {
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
