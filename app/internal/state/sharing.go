package state

import "strings"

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
