package state

import (
	"fmt"
	"html"

	"tictac/app/internal/link"
)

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
	if l.Screen().FullScreen {
		permissions += "; fullscreen"
	}
	frame.Snippet = fmt.Sprintf(
		`<iframe src="%s" title="Tictac: %s" width="100%%" height="%d" loading="lazy" allow="%s"></iframe>`,
		html.EscapeString(m.host.Address(frame.Query)), l.Screen().FrameTitle, frame.Height, permissions)
	return frame
}

// A board in a frame aims at FramedSide pixels, and shrinks to fit if it has up to RowsInFrame rows.
// Cells stay LeastFramedCell pixels or more, to be touched, so a taller board makes the frame taller.
const (
	FramedSide      = 352
	RowsInFrame     = 9
	LeastFramedCell = 25
)

// SmallSide is the longest side of a board that can shrink beside its verdict, to make room for a panel.
const SmallSide = 4

func frameHeight(l link.Link) int {
	if height := l.Topic.About().FrameHeight; height > 0 && !l.Sheet && !l.Result {
		return height
	}
	if l.View == link.LearnView {
		return 1160
	}
	if l.Search().Rounds > 0 {
		return 860
	}
	if !l.ShowsBoard() {
		return 640
	}
	extraRows := 0
	if l.Rules.Rows > RowsInFrame {
		extraRows = max(l.Rules.Rows*LeastFramedCell, FramedSide) - RowsInFrame*LeastFramedCell
	}
	switch {
	case (l.Show == link.WhyPanel || l.Show == link.ProofPanel) && max(l.Rules.Rows, l.Rules.Cols) > SmallSide:
		return 1120 + extraRows
	case l.Show != link.NoPanel:
		return 940 + extraRows
	case l.Mode == link.Edit:
		return 540 + extraRows
	}
	return 700 + extraRows
}

func (m *Model) leftOutOfFrame() (parts []string) {
	l := m.Link
	for _, part := range []struct {
		onScreen bool
		name     string
	}{
		{m.Given() != "" && !l.Sheet && !l.Result, "your answer and its explanation"},
		{l.Result, "your result"},
		{l.Sheet && !l.NoKey, "the key"},
		{m.Judged().Job != nil, "the table of verdicts"},
		{l.View == link.CodeView, "your code and its report"},
		{l.View == link.CheckView && m.Check.HoldsWork(), "your files, your text and their reports"},
	} {
		if part.onScreen {
			parts = append(parts, part.name)
		}
	}
	return parts
}
