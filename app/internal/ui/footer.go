package ui

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/figure"
	"tictac/app/internal/state"
)

// footer has the ways to pass a screen on, or in a frame the way out of it.
type footer struct {
	app.Compo
	Props
}

func (s *screen) footer() app.UI {
	if s.sketch {
		return nothing()
	}
	l := s.Link
	if !l.Embed && !s.embedding {
		l = state.Link{View: l.View, Sheet: l.Sheet}
	}
	return &footer{Props: s.showing(l, s.embedding, s.notice, s.uncopied)}
}

func (f *footer) Render() app.UI {
	s := f.Screen
	actions := f.sharing
	if s.Link.Embed {
		actions = f.exits
	}
	uncopied := nothing()
	if s.uncopied != "" {
		uncopied = el("div.uncopied",
			text("p", "This browser would not copy. Select the text and copy it yourself.").Attr("role", "alert"),
			readOnlyText("uncopied", "Text to copy", s.uncopied, 3),
		)
	}
	return el("footer", actions(), f.embedding(), uncopied, text("p.toast", s.notice).Attr("role", "status"))
}

func (f *footer) sharing() app.UI {
	s := f.Screen
	return el("div.row.sharing",
		hooked("copy-link", plainButton(".button", "Copy link")).On("click", f.copyLink),
		hooked("embed", plainButton(".button", "Embed")).Attr("aria-expanded", s.embedding).On("click", f.toggleEmbedding),
		when(s.Link.View == state.BoardView && !s.Link.Sheet, hooked("save-svg", plainButton(".button", "Save as SVG")).On("click", f.saveFigure)),
		text("p.aside", "Everything is computed on this device."),
	)
}

func (f *footer) exits() app.UI {
	full := f.Screen.Link
	full.Embed = false
	return el("div.exits", hooked("full-app", link("", full, app.Text("Open in Tictac ↗"))).Attr("target", "_blank").Attr("rel", "noopener"))
}

func (f *footer) embedding() app.UI {
	s := f.Screen
	if !s.embedding {
		return nothing()
	}
	frame := s.Link.Frame()
	return el("section.embedding",
		text("h2", "Embed this screen"),
		text("p.aside", "Paste this into the HTML of a course page. The frame opens exactly as the preview does."),
		when(!strings.HasPrefix(browser.Address(""), "http"), text("p.notice", "This copy of Tictac is a file on your device. Put it on a web server first, so that others can reach it.")),
		readOnlyText("snippet", "HTML to embed", f.snippet(), 4),
		el("div.row", hooked("copy-snippet", plainButton(".button.primary", "Copy the HTML")).On("click", f.copySnippet)),
		// A new element each time: changing a frame's address would add to the history.
		&preview{Query: frame.Query, Height: frame.Height},
	)
}

func (f *footer) snippet() string {
	frame := f.Screen.Link.Frame()
	return frame.Snippet(browser.Address(frame.Query))
}

func (f *footer) copyLink(app.Context, app.Event) {
	f.Screen.Copy(browser.Address(f.Screen.Link.Shared().Encode()))
}

func (f *footer) copySnippet(app.Context, app.Event) { f.Screen.Copy(f.snippet()) }

func (f *footer) toggleEmbedding(app.Context, app.Event) {
	s := f.Screen
	s.embedding, s.scrollTo = !s.embedding, ".embedding"
	s.ctx.Defer(s.afterRender)
}

func (f *footer) saveFigure(app.Context, app.Event) {
	s, caption := f.Screen, ""
	if analysis := s.Analysis(); analysis != nil {
		caption = analysis.Value.Verdict.String() + ". " + analysis.Reason
	}
	s.saveFigure(s.Drawing(), caption)
}

// saveFigure downloads a drawing, in a file named after its board.
func (s *screen) saveFigure(drawing figure.Drawing, caption string) {
	name := "tictac-" + strings.NewReplacer("/", "-", ".", "_").Replace(drawing.Board) + ".svg"
	s.Save(name, []byte(drawing.File(strings.TrimSpace("Tic-tac-toe board "+drawing.Board+" "+caption))))
}

// preview shows a frame as it will look in another page.
type preview struct {
	app.Compo
	Query  string
	Height int
}

func (p *preview) CompoID() string { return p.Query }

func (p *preview) Render() app.UI {
	return hooked("preview", el("iframe")).Attr("title", "Preview of the embedded screen").Attr("src", p.Query).Attr("height", strconv.Itoa(p.Height))
}
