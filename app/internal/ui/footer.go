package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/link"
	"tictac/app/internal/state"
	w "tictac/app/internal/ui/widget"
)

// footerOf has the ways to pass a screen on, or in a frame the way out of it.
func footerOf(m *state.Model) app.UI {
	l, sharing := m.Link, m.Sharing
	var actions app.UI
	if l.Embed {
		full := w.Hooked("full-app", linkTo("", l.With(link.EmbedParam.To(false)), app.Text("Open in Tictac ↗")))
		actions = w.El("div.exits", full.Attr("target", "_blank").Attr("rel", "noopener"))
	} else {
		_, hasBoard := m.Board()
		actions = &sharingButtons{Embedding: sharing.Embedding, HasBoard: hasBoard}
	}
	local := w.Nothing()
	if sharing.LocalLink {
		warning := w.Text("p.notice", "The link works only here. "+localWarning)
		local = w.Shows("warning", "", w.Hooked("local-link", warning))
	}
	embedded := w.Nothing()
	if sharing.Embedding && !l.Embed {
		embedded = &embedding{Frame: m.Frame(), Local: m.Local()}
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
	Embedding, HasBoard bool
}

func (b *sharingButtons) Render() app.UI {
	return w.El("div.row.sharing",
		w.Button("copy-link", "Copy link", does(state.CopyLink{})),
		w.Button("embed", "Embed", does(state.ToggleEmbedding{})).Attr("aria-expanded", b.Embedding),
		w.When(b.HasBoard, saveMenu(state.BoardFigure)),
		w.Text("p.aside", "Everything is computed on this device."),
	)
}
