package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/state"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
)

// embedding is the snippet for a frame, and a preview of it.
type embedding struct {
	app.Compo
	*screen.Controller
	Frame state.Frame
	Local bool
}

func (e *embedding) Render() app.UI {
	frame := e.Frame
	leftOut := "The frame leaves out " + words.List(frame.LeftOut, "and") + "."
	return w.Shows("embedding", "", w.El("section.embedding",
		w.Text("h2", "Embed this screen"),
		w.Text("p.aside", "Paste this into the HTML of a course page. The frame opens exactly as the preview does: "+
			"without the tabs, and with the rules fixed."),
		w.When(frame.LeftOut != nil, w.Hooked("left-out", w.Text("p.notice", leftOut))),
		w.When(e.Local, w.Text("p.notice", localWarning)),
		w.ReadOnlyText("snippet", "HTML to embed", frame.Snippet, 4),
		w.El("div.row",
			w.Button("copy-snippet", "Copy the HTML", e.Sends(state.CopyText{Text: frame.Snippet})).Class("primary"),
		),
		&preview{Query: frame.Query, Height: frame.Height},
	))
}

// preview shows a frame as it will look in another page.
type preview struct {
	app.Compo
	Query  string
	Height int
}

// CompoID makes a new element for each query: changing a frame's address would add to the history.
func (p *preview) CompoID() string { return p.Query }

func (p *preview) Render() app.UI {
	return w.Hooked("preview", w.El("iframe")).Attr("title", "Preview of the embedded screen").
		Attr("src", p.Query).Attr("height", p.Height)
}
