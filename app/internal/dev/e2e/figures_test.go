package e2e

import (
	"bytes"
	"image/png"
	"strings"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"tictac/app/internal/illustrate"
)

func saveMenuOf(figure string) string { return `[data-figure="` + figure + `"] ` }

// saveFigure opens a figure's menu and saves it as "svg", "png" or "tikz".
func (p *tab) saveFigure(figure, format string) (name string, content []byte) {
	p.t.Helper()
	p.click(saveMenuOf(figure) + hook("save-figure"))
	p.wantInView(saveMenuOf(figure) + ".sheet")
	return p.download(saveMenuOf(figure) + hook("save-"+format))
}

// inkIn returns the size of a PNG, and the share of its pixels that are far from white.
func inkIn(t *testing.T, file []byte) (width, height int, share float64) {
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	size, inked := picture.Bounds().Size(), 0
	for y := range size.Y {
		for x := range size.X {
			if _, green, _, _ := picture.At(x, y).RGBA(); green < 0xa000 {
				inked++
			}
		}
	}
	return size.X, size.Y, float64(inked) / float64(size.X*size.Y)
}

func TestEveryFigureIsSavedAsTheCommandDrawsIt(t *testing.T) {
	t.Parallel()
	p := newTab(t)
	p.resize(360, 700)
	for _, c := range []struct{ figure, query, name, shows string }{
		{"board", "?board=OX./.O./..X", "tictac-OX_-_O_-__X", "★ Win"},
		{"reasons", "?board=OX./.../...&show=why", "tictac-reasons-OX_-___-___", "fork"},
		{"images", "?board=OX./.../...&show=symmetry", "tictac-images-OX_-___-___", "Canonical"},
		{"tree", "?show=tree&merge=1&open=4", "tictac-tree-___-___-___", "×4"},
		{"tree", "?view=search&board=OXO/.X./.O.&walk=15", "tictac-alphabeta-OXO-_X_-_O_-step-15", ">cut<"},
		{"page", "?view=gallery&marks=2", "tictac-boards-page-1", ".......OX"},
		{"chart", "?view=counts", "tictac-counts-3x3", "Different legal boards"},
	} {
		want, err := illustrate.Link(c.query)
		p.must(err)
		p.open(siteURL + c.query)
		p.wantCount(".working", 0)
		name, svg := p.saveFigure(c.figure, "svg")
		if name != c.name+".svg" || string(svg) != want.SVG() || !strings.Contains(string(svg), c.shows) {
			t.Errorf("%s saves %s:\n%.400s", c.query, name, svg)
		}
		if name, tikz := p.saveFigure(c.figure, "tikz"); name != c.name+".tex" || string(tikz) != want.TikZ() {
			t.Errorf("%s saves %s:\n%.400s", c.query, name, tikz)
		}
		name, file := p.saveFigure(c.figure, "png")
		if width, _, ink := inkIn(t, file); name != c.name+".png" || width < 2*want.Width || ink < 0.005 || ink > 0.3 {
			t.Errorf("%s saves %s, %d pixels wide and %.3f ink", c.query, name, width, ink)
		}
	}
}

func TestTheSavedTreeIsTheOneOnScreen(t *testing.T) {
	t.Parallel()
	p := open(t, "?view=search&board=OXO/.X./.O.")
	p.press(kb.End)
	p.wantAttribute(hook("search"), "data-nodes", "29")
	if _, svg := p.saveFigure("tree", "svg"); bytes.Count(svg, []byte(">cut<")) != 8 {
		t.Errorf("the file does not have the 8 moves that were cut:\n%s", svg)
	}
}

func TestCopyingAFigure(t *testing.T) {
	t.Parallel()
	p := open(t, "?board=OX./.../...")
	for _, permission := range []string{"clipboard-read", "clipboard-write"} {
		_, err := chromedp.CallBrowser(p.ctx, cdpbrowser.SetPermission, cdpbrowser.SetPermissionParams{
			Permission:       &cdpbrowser.PermissionDescriptor{Name: permission},
			Setting:          cdpbrowser.PermissionSettingGranted,
			BrowserContextID: chromedp.FromContext(p.ctx).BrowserContextID,
		})
		p.must(err)
	}
	p.click(hook("save-figure"))
	p.click(hook("copy-png"))
	p.wantText(".toast", "Copied")
	copied := `navigator.clipboard.read().then(([item]) => item.getType("image/png")).then(createImageBitmap)`
	waitEqual(p, copied+".then((picture) => picture.width > 900)", true)
}

func TestAMenuClosesOnEscapeOrAClickElsewhere(t *testing.T) {
	t.Parallel()
	p := open(t, "?view=search&board=OXO/.X./.O.")
	p.click(hook("save-figure"))
	p.press(kb.Tab)
	p.wantFocus(hook("save-svg"))
	p.checkAccessibility()
	p.press(kb.Escape)
	p.wantCount(".sheet", 0)
	p.wantFocus(hook("save-figure"))
	p.click(hook("search-settings"))
	p.wantInView(hook("memo"))
	p.checkAccessibility()
	p.click(hook("search-sentence"))
	p.wantCount(".sheet", 0)
	p.click(hook("save-figure"))
	p.press(kb.Tab, chromedp.ModifierShift)
	p.wantCount(".sheet", 0)
}

func TestAMenuStandsOnItsButton(t *testing.T) {
	t.Parallel()
	p := open(t, "?board=OX./.../...&show=why")
	menu := saveMenuOf("board")
	p.click(menu + hook("save-figure"))
	const standsOn = `((sheet, button) => Math.abs(button.top - sheet.bottom - 4) < 2 &&
		sheet.left < button.left + 1 && sheet.right > button.left)(
		...[%s, %s].map((selector) => sight.require(selector).getBoundingClientRect()))`
	for _, width := range []int64{1280, 320} {
		p.resize(width, 700)
		p.run(visible(menu) + ".scrollIntoView({block: 'end'})")
		p.waitUntil(js(standsOn, menu+".sheet", menu+hook("save-figure")))
		p.wantInView(menu + ".sheet")
		waitEqual(p, "document.documentElement.scrollWidth <= innerWidth", true)
		p.screenshot(js("menu-%s", width))
	}
}
