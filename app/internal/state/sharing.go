package state

import (
	"fmt"
	"strings"

	"tictac/app/internal/link"
	"tictac/app/internal/words"
)

// Sharing is the state of the ways to pass a screen on.
type Sharing struct {
	// Embedding is whether the snippet and its preview are shown.
	Embedding bool
	// Notice is a passing message.
	Notice string
	// Uncopied is text that the clipboard refused.
	Uncopied string
	// LocalLink is whether the link just copied leads only to this device.
	LocalLink bool
}

// Local reports whether this copy of Tictac is a file, which nobody else can reach.
func (m *Model) Local() bool { return !strings.HasPrefix(m.host.Address(""), "http") }

// CopyLink copies the screen's address, as a class should get it.
type CopyLink struct{}

func (CopyLink) apply(m *Model) {
	m.Sharing.LocalLink = m.Local()
	m.host.Copy(m.host.Address(m.Link.ForAClass().Encode()))
}

// CopyText copies a text that is at hand.
type CopyText struct{ Text string }

func (a CopyText) apply(m *Model) { m.host.Copy(a.Text) }

// Copied takes the news of whether the browser allowed a copy.
func (m *Model) Copied(text string, allowed bool) {
	switch {
	case !allowed:
		m.Sharing.Uncopied = text
	case !m.Sharing.LocalLink:
		m.Sharing.Notice = "Copied"
	}
}

// ToggleEmbedding shows or hides the snippet.
type ToggleEmbedding struct{}

func (ToggleEmbedding) apply(m *Model) { m.Sharing.Embedding = !m.Sharing.Embedding }

// Frame describes the iframe that embeds a screen.
type Frame struct {
	Query string
	// Height is enough to use the frame at 320 pixels wide, for hosts that cannot resize it.
	Height int
	// Snippet is a plain iframe, since course platforms strip scripts and most styles.
	Snippet string
	// LeftOut names what is on screen and will not be in the frame.
	LeftOut []string
}

// Frame returns the frame for the screen.
func (m *Model) Frame() Frame {
	l := m.Link.Unanswered().With(link.EmbedParam.To(true))
	frame := Frame{Query: l.Encode(), Height: frameHeight(l), LeftOut: m.leftOutOfFrame()}
	permissions := "clipboard-write"
	if l.View == link.SearchView {
		permissions += "; fullscreen"
	}
	frame.Snippet = fmt.Sprintf(
		`<iframe src="%s" title="Tictac: %s" width="100%%" height="%d" loading="lazy" allow="%s"></iframe>`,
		words.EscapeHTML(m.host.Address(frame.Query)), frameTitles[l.View], frame.Height, permissions)
	return frame
}

var frameTitles = [link.ViewCount]string{
	link.BoardView:   "a tic-tac-toe board",
	link.SearchView:  "a game search, step by step",
	link.GalleryView: "tic-tac-toe boards",
	link.CountsView:  "counting tic-tac-toe boards",
	link.CheckView:   "check a list of boards",
	link.HelpView:    "help",
}

func frameHeight(l link.Link) int {
	switch {
	case l.View != link.BoardView:
		return 640
	case l.Show != link.NoPanel || l.Sheet:
		return 900
	case l.Mode == link.Edit:
		return 520
	}
	return 660
}

func (m *Model) leftOutOfFrame() (parts []string) {
	l := m.Link
	for _, part := range []struct {
		onScreen bool
		name     string
	}{
		{l.Answer != 0 && !l.Sheet && !l.Result, "your answer and its explanation"},
		{l.Result, "your result"},
		{l.Sheet && !l.NoKey, "the key"},
		{m.Judged().Job != nil, "the table of verdicts"},
		{l.View == link.CheckView && m.Check != Check{}, "your files, your text and their reports"},
	} {
		if part.onScreen {
			parts = append(parts, part.name)
		}
	}
	return parts
}
