package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/link"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
)

// footerOf has the ways to pass a screen on, or in a frame the way out of it.
func footerOf(pg *screen.Page) app.UI {
	l, sharing := pg.Link, pg.Sharing
	var actions app.UI
	if l.Embed {
		full := w.Hooked("full-app", parts.LinkTo("", l.With(link.EmbedParam.To(false)), app.Text("Open in Tictac ↗")))
		actions = w.When(!pg.InPackage(), w.El("div.exits", full.Attr("target", "_blank").Attr("rel", "noopener")))
	} else {
		_, hasBoard := pg.Board()
		actions = &sharingButtons{Controller: pg.Controller, Embedding: sharing.Embedding, HasBoard: hasBoard}
	}
	local := w.Nothing()
	if sharing.LocalLink {
		warning := w.Text("p.notice", "The link works only here. "+localWarning)
		local = w.Shows("warning", "", w.Hooked("local-link", warning))
	}
	embedded := w.Nothing()
	if sharing.Embedding && !l.Embed {
		embedded = &embedding{Controller: pg.Controller, Frame: pg.Frame(), Local: pg.Local()}
	}
	return w.El("footer", actions, local, embedded, uncopied(sharing.Uncopied), w.Live(w.Text("p.toast", sharing.Notice)))
}

const localWarning = "This copy of Tictac is a file on your device. " +
	"Put it on a web server first, so that others can reach it."

func uncopied(text string) app.UI {
	if text == "" {
		return w.Nothing()
	}
	return w.El("div.uncopied",
		w.Text("p", "This browser would not copy. Select the text and copy it yourself.").Attr("role", "alert"),
		w.ReadOnlyText("uncopied", "Text to copy", text, 3),
	)
}

type sharingButtons struct {
	app.Compo
	*screen.Controller
	Embedding, HasBoard bool
}

func (b *sharingButtons) Render() app.UI {
	return w.El("div.row.sharing",
		w.Button("copy-link", "Copy link", b.Sends(state.CopyLink{})),
		w.Button("embed", "Embed", b.Sends(state.ToggleEmbedding{})).Attr("aria-expanded", b.Embedding),
		w.When(b.HasBoard, parts.SaveMenu(b.Controller, link.BoardFigure)),
		w.Text("p.aside", "Everything is computed on this device."),
	)
}
