package figure

import "tictac/engine"

// A colour is six hexadecimal digits, or empty for none.
type colour string

// The colours of a file. The page takes its own from the style sheet.
const (
	white       colour = "ffffff"
	wash        colour = "f6f3ec"
	ink         colour = "1f2329"
	muted       colour = "5b616c"
	edgeGrey    colour = "8b8a86"
	ruleGrey    colour = "d5d0c2"
	gridGrey    colour = "3a3f48"
	highlight   colour = "fbeeb8"
	crimson     colour = "a3154f"
	paleCrimson colour = "fbe6ee"
	green       colour = "1a7345"
	// tinted stands for the colour of the style's mark.
	tinted colour = "tinted"
)

var (
	markColours = [...]colour{engine.Empty: muted, engine.O: "1d5fc4", engine.X: "c2410c"}
	markClasses = [...]string{engine.Empty: "", engine.O: " of-o", engine.X: " of-x"}
)

type anchor uint8

const (
	centred anchor = iota
	flushLeft
	flushRight
)

// A style is a look. The page gets its class, so that the style sheet can colour it for light
// and dark; a file gets its colours, since slide programs ignore style sheets.
type style struct {
	class        string
	stroke, fill colour
	width        float64
	// opacity of 0 means opaque.
	opacity float64
	// dash is the length of a dash and of a gap.
	dash [2]int
	mark engine.Mark

	// size, bold and anchor are for text.
	size   int
	bold   bool
	anchor anchor
}

func (s style) of(mark engine.Mark) style {
	s.mark = mark
	return s
}

func (s style) aligned(to anchor) style {
	s.anchor = to
	return s
}

func (s style) resolve(c colour) colour {
	if c == tinted {
		return markColours[s.mark]
	}
	return c
}
