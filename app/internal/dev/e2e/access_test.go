package e2e

import (
	"bytes"
	"testing"

	"github.com/chromedp/chromedp"
)

var screens = []struct{ name, query string }{
	{"empty", ""},
	{"won", "?board=OOO/XXO/XXO&show=proof"},
	{"invalid", "?board=O../XX./...&size=big"},
	{"why", "?board=OX./.O./...&show=why"},
	{"mirrors", "?board=O../.../...&show=why"},
	{"proof", "?board=OX./.../...&show=proof&step=3"},
	{"symmetry", "?board=O../.X./...&show=symmetry"},
	{"tree", "?board=O../.../...&show=tree&merge=1&open=4"},
	{"search", "?view=search&board=O../.X./..O&walk=200"},
	{"depth-limit", "?view=search&algorithm=minimax&merge=1&depth=2&walk=end"},
	{"mcts", "?view=search&algorithm=mcts&walk=302"},
	{"learn", "?view=learn&games=1000&at=3"},
	{"learn-td", "?view=learn&learner=td&games=100000&at=end"},
	{"play", "?board=OOX/.X./X.O&mode=play&moves=0-4-1-2-8-6"},
	{"question", "?mode=quiz"},
	{"answer", "?mode=quiz&question=2&answer=FIRST&show=why&hints=1"},
	{"result", "?mode=quiz&question=12&result=1"},
	{"canonical", "?mode=quiz&topic=canonical&question=5"},
	{"minimax", "?mode=quiz&topic=minimax&question=7"},
	{"pruning", "?mode=quiz&topic=pruning&question=11"},
	{"tree-worksheet", "?mode=quiz&topic=pruning&sheet=1"},
	{"help", "?view=help"},
	{"worksheet", "?mode=quiz&sheet=1"},
	{"larger", "?board=...../..X../..O../...../.....&k=4"},
	{"gallery", "?view=gallery&marks=3&text=1"},
	{"counts", "?view=counts"},
	{"code", "?view=code&task=cs50"},
	{"check", "?view=check"},
	{"class", "?view=check"},
	{"bulk", "?first=X"},
	{"embedded-board", "?board=OX./.../...&embed=1"},
	{"embedded-gallery", "?view=gallery&marks=2&embed=1"},
}

func openScreen(t *testing.T, name, query string) *tab {
	p := open(t, query)
	switch name {
	case "check":
		const wrong = "X........\n....X....\nOO.......\n....X....\nXO..X..?O\n"
		p.upload(hook("list-file"), file{"a.txt", wrong}, file{"b.txt", rightList(t)})
		p.waitFor(hook("report"))
	case "class":
		p.upload(hook("list-file"), canvasZip(t, 30))
		p.click(hook("class-tally") + " button:last-child")
		p.waitFor(hook("mark-command"))
	case "bulk":
		p.pasteInto(hook("board-text"), "XO..X...O\nXXXOO....\n")
		p.waitFor(hook("bulk-row"))
		p.click(hook("rules"))
		p.click(hook("embed"))
	}
	p.waitUntilIdle()
	return p
}

// With SCREENSHOTS set to a folder, this also saves a picture of every screen.
func TestEveryScreenIsAccessibleAndFits(t *testing.T) {
	t.Parallel()
	for _, screen := range screens {
		t.Run(screen.name, func(t *testing.T) {
			t.Parallel()
			p := openScreen(t, screen.name, screen.query)
			const disabledWithoutReason = `:disabled, [aria-disabled="true"]:is(:not([title]), [title=""])`
			p.wantCount(disabledWithoutReason, 0)
			// 640 pixels is a wide window at 200% zoom.
			for _, look := range []struct {
				name           string
				width          int64
				feature, value string
			}{
				{"wide-light", 1280, "prefers-color-scheme", "light"},
				{"wide-dark", 1280, "prefers-color-scheme", "dark"},
				{"zoomed-forced", 640, "forced-colors", "active"},
				{"narrow-dark", 360, "prefers-color-scheme", "dark"},
				{"narrow-light", 320, "prefers-color-scheme", "light"},
			} {
				p.resize(look.width, 800)
				p.emulate(look.feature, look.value)
				p.checkAccessibility()
				if eval[bool](p, "document.documentElement.scrollWidth > innerWidth") {
					t.Errorf("%s: the page scrolls sideways", look.name)
				}
				p.screenshot(screen.name + "-" + look.name)
			}
		})
	}
}

func TestPrinting(t *testing.T) {
	t.Parallel()
	for query, pages := range map[string]int{
		"?board=OX./.../...&show=why": 1, "?view=gallery": 1, "?mode=quiz&sheet=1": 2, "?mode=quiz&sheet=1&key=0": 1,
	} {
		p := open(t, query)
		pdf, err := chromedp.Run(p.ctx, chromedp.PrintToPDF(chromedp.PDFPaper(chromedp.PaperA4)))
		p.must(err)
		if got := bytes.Count(pdf, []byte("/Type /Page\n")); got != pages {
			t.Errorf("%s prints on %d pages, want %d", query, got, pages)
		}
		p.emulatePrint()
		p.wantCount("nav, select, textarea, .button, .switch", 0)
	}
}
