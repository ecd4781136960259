package state

import (
	"fmt"
	"html"
)

// Frame describes the iframe that embeds a screen.
type Frame struct {
	Query, Title string
	// Height is enough to use the frame at 320 pixels wide, for hosts that cannot resize it.
	Height int
}

// Frame returns the frame for a link.
func (l Link) Frame() Frame {
	l = l.Shared()
	l.Embed = true
	frame := Frame{l.Encode(), "Tictac: " + [viewCount]string{"a tic-tac-toe board", "tic-tac-toe boards", "counting tic-tac-toe boards", "check a list of boards"}[l.View], 640}
	switch {
	case !onBoard(&l):
	case l.Show != NoPanel || l.Sheet:
		frame.Height = 900
	case l.Mode == Edit:
		frame.Height = 520
	default:
		frame.Height = 660
	}
	return frame
}

// Snippet returns the HTML for a frame whose full address is given. It is a plain
// iframe, since course platforms strip scripts and most styles.
func (f Frame) Snippet(address string) string {
	return fmt.Sprintf(`<iframe src="%s" title="%s" width="100%%" height="%d" loading="lazy" allow="clipboard-write"></iframe>`,
		html.EscapeString(address), html.EscapeString(f.Title), f.Height)
}
