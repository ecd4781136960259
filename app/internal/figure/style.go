package figure

import (
	"strings"

	"tictac/engine"
)

// A style is a class for the page, and the same look as attributes for a file,
// since slide programs ignore style sheets. "$" stands for a player's colour.
type style struct {
	class, attributes string
	mark              engine.Mark
}

var (
	grid      = style{class: "grid", attributes: `stroke="#3a3f48" stroke-width="2"`}
	marked    = style{class: "mark", attributes: `stroke="$" stroke-width="9"`}
	fresh     = style{class: "mark fresh", attributes: marked.attributes}
	completed = style{class: "completed", attributes: `stroke="$" stroke-width="5"`}
	threat    = style{class: "threat", attributes: `stroke="$" stroke-width="3" stroke-dasharray="2 8"`}
	focus     = style{class: "focus", attributes: `fill="#fbeeb8"`}
	faulty    = style{class: "faulty", attributes: `fill="#fbe6ee" stroke="#a3154f" stroke-width="2" stroke-dasharray="5 5"`}
	better    = style{class: "better", attributes: `fill="#1a7345"`}
	number    = style{class: "number", attributes: `fill="#1f2329" font-size="22"`}
	note      = style{class: "note", attributes: `fill="$" font-size="15"`}
)

var (
	markClasses = [...]string{engine.Empty: "", engine.O: " of-o", engine.X: " of-x"}
	markColours = [...]string{engine.Empty: "#5b616c", engine.O: "#1d5fc4", engine.X: "#c2410c"}
)

func (s style) of(mark engine.Mark) style {
	s.mark = mark
	return s
}

func (c *canvas) attributes(s style) string {
	if c.standalone {
		return strings.Replace(s.attributes, "$", markColours[s.mark], 1)
	}
	return `class="` + s.class + markClasses[s.mark] + `"`
}
