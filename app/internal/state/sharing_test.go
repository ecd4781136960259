package state

import (
	"strings"
	"testing"
)

func TestSnippetKeepsTextAsText(t *testing.T) {
	h := open(t, `?mode=quiz&seed="><b>`)
	h.site = `https://example.org/a"b/`
	const want = `<iframe src="https://example.org/a&#34;b/?mode=quiz&amp;seed=%22%3E%3Cb%3E` +
		`&amp;question=1&amp;embed=1&amp;first=O" ` +
		`title="Tictac: tic-tac-toe exercises" width="100%" height="700" loading="lazy" allow="clipboard-write"></iframe>`
	if got := h.Frame().Snippet; got != want {
		t.Errorf("got %s", got)
	}
}

func TestAFrameSaysWhatItLeavesOut(t *testing.T) {
	for query, want := range map[string]string{
		"?show=why": "", "?mode=quiz&answer=DRAW": "your answer", "?mode=quiz&sheet=1": "the key",
	} {
		got := strings.Join(open(t, query).Frame().LeftOut, ", ")
		if !strings.HasPrefix(got, want) || (got == "") != (want == "") {
			t.Errorf("%s leaves out %q", query, got)
		}
	}
}

func TestALinkToAFileIsCopiedWithAWarning(t *testing.T) {
	h := open(t, "")
	h.site = "file:///tictac.html"
	if h.do(CopyLink{}).Copied(h.copied, true); !h.Sharing.LocalLink || h.Sharing.Notice != "" {
		t.Errorf("%+v", h.Sharing)
	}
}
