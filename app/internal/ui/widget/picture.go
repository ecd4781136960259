package widget

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/explain"
	"tictac/app/internal/figure"
	"tictac/engine"
)

// The sides of a picture's square, in pixels.
const (
	RowPicture    = 42
	TinyPicture   = 54
	SmallPicture  = 84
	MediumPicture = 132
	LargePicture  = 216
)

// Picture draws a board that the text beside it describes.
func Picture(drawing figure.Drawing, side int) app.UI { return app.Raw(Inline(drawing, side)) }

// Inline is a picture's SVG.
func Inline(drawing figure.Drawing, side int) string {
	const leastCell = 12
	rows, cols := drawing.Size()
	return drawing.Inline(max(leastCell, side/max(rows, cols)))
}

// DescribedPicture draws a board that stands on its own.
func DescribedPicture(drawing figure.Drawing, side int) app.HTMLElem {
	return El("span.picture", Picture(drawing, side)).Attr("role", "img").
		Attr("aria-label", "The board "+Spoken(drawing.Board))
}

var speech = strings.NewReplacer(".", "blank ", "O", "O ", "X", "X ", "/", "; ")

// Spoken spells out a board, since screen readers skip dots.
func Spoken(board string) string {
	return strings.ReplaceAll(strings.TrimSpace(speech.Replace(board)), " ;", ";")
}

// Tint is the class that gives an element a player's colour.
func Tint(mark engine.Mark) string {
	return [...]string{engine.Empty: ".of-nobody", engine.O: ".of-o", engine.X: ".of-x"}[mark]
}

// VerdictTint is the class for a verdict: its winner's colour.
func VerdictTint(rules engine.Rules, verdict engine.Verdict) string {
	if verdict == engine.Invalid {
		return ".of-invalid"
	}
	return Tint(rules.Winner(verdict))
}

// VerdictTag is a verdict in small type, with the length of a win.
func VerdictTag(rules engine.Rules, value engine.Value) app.HTMLElem {
	length := Text("span.length", WinLength(value))
	return El("span.tag"+VerdictTint(rules, value.Verdict), app.Text(value.Verdict.String()), length)
}

// WinLength returns words such as " in 3 moves", or "" where there is no win to wait for.
func WinLength(value engine.Value) string {
	return Pick(value.Plies > 0, " in "+explain.Length(value.Plies), "")
}

// Meaning says in plain words what a verdict is under some rules, as in "O wins".
func Meaning(rules engine.Rules, verdict engine.Verdict) string {
	switch verdict {
	case engine.Invalid:
		return "cannot happen"
	case engine.Draw:
		return "nobody wins"
	}
	return rules.Winner(verdict).String() + " wins"
}
