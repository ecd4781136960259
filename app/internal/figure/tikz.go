package figure

import (
	"cmp"
	"slices"
	"strings"
)

// Lengths are in TeX points. Compiled alone, a picture is shrunk if need be to the text of an article.
const (
	pointsPerPixel = 0.75
	widestTikZ     = 340.0
	tallestTikZ    = 540.0
	tikzFontSize   = 10
)

// TikZ returns the picture as LaTeX that needs only the tikz package. The one file serves
// both ways: \input in a document that has loaded tikz, or compiled alone to a cropped page.
//
// In a document it shrinks to the room that there is. On a Beamer slide it leaves room for a title, and its box
// is as wide as the line, so that \resizebox{\linewidth}{!} cannot make it too tall.
func (p Picture) TikZ() string {
	width, height := float64(p.Width+2*fileMargin), float64(p.Height+2*fileMargin)
	natural := p.zoom() * pointsPerPixel
	scale := min(natural, widestTikZ/width, tallestTikZ/height)
	body := tikzWriter{scale: scale, x: fileMargin * scale, y: fileMargin * scale}
	body.shapes(p.shapes)
	width, height = width*scale, height*scale

	var file buffer
	file.write("% ", comment(p.Title), "\n",
		`% Compile this file with pdflatex, or \input it in a document that uses the tikz package.`, "\n",
		`\ifdefined\tikzpicture\def\tictacend{}\else`, "\n",
		`  \documentclass{article}\usepackage{tikz}`, "\n",
		`  \usepackage[paperwidth=`, width+1, "pt,paperheight=", height+1, "pt,margin=0pt]{geometry}\n",
		`  \pagestyle{empty}\topskip=0pt\begin{document}\def\tictacend{\end{document}}%`, "\n",
		`\fi`, "\n",
		`\ifdefined\framezoom\def\tictacroom{0.8}\def\tictacbox{\makebox[\linewidth]}%`, "\n",
		`\else\def\tictacroom{1}\def\tictacbox{\mbox}\fi`, "\n",
		`\pgfmathsetmacro\tictacscale{min(`, natural/scale, `,\linewidth/`, width+0.5,
		`,\tictacroom*\textheight/`, height+0.5, ")}%\n",
		`\noindent\tictacbox{\scalebox{\tictacscale}{%`, "\n",
		`\begin{tikzpicture}[x=1pt,y=-1pt,line cap=round,line join=round,`, "\n",
		`    every node/.style={inner sep=0pt,font=\fontsize{`, tikzFontSize, `}{12}\sffamily}]`, "\n")
	for _, c := range body.colours {
		file.write(`\definecolor{tictac`, string(c), "}{HTML}{", strings.ToUpper(string(c)), "}\n")
	}
	file.write(`\useasboundingbox (0,0) rectangle (`, width, ",", height, ");\n",
		`\fill[white] (0,0) rectangle (`, width, ",", height, ");\n",
		string(body.buffer), `\end{tikzpicture}}}%`, "\n", `\tictacend`, "\n")
	return string(file)
}

// A tikzWriter applies each group's origin and scale itself, since TikZ scales neither lines nor text.
type tikzWriter struct {
	buffer
	x, y, scale float64
	colours     []colour
}

func (w *tikzWriter) shapes(shapes []shape) {
	for _, s := range shapes {
		s.writeTikZ(w)
	}
}

func (w *tikzWriter) length(units int) float64 { return float64(units) * w.scale }

func (w *tikzWriter) point(before string, p point) {
	w.write(before, "(", w.x+w.length(p.x), ",", w.y+w.length(p.y), ")")
}

// colour writes an option that takes a colour, unless there is none.
func (w *tikzWriter) colour(option string, c colour) {
	if c == "" {
		return
	}
	if !slices.Contains(w.colours, c) {
		w.colours = append(w.colours, c)
	}
	w.write(option, "=tictac", string(c), ",")
}

func (o outline) writeTikZ(w *tikzWriter) {
	if len(o.path) == 0 {
		return
	}
	s := o.style
	w.write(`\path[`)
	w.colour("draw", s.resolve(s.stroke))
	w.colour("fill", s.resolve(s.fill))
	if s.opacity != 0 {
		w.write("opacity=", s.opacity, ",")
	}
	if s.dash[1] != 0 {
		w.write("dash pattern=on ", w.length(s.dash[0]), "pt off ", w.length(s.dash[1]), "pt,")
	}
	w.write("line width=", s.width*w.scale, "pt]")
	for _, part := range o.path {
		w.segment(part)
	}
	w.write(";\n")
}

func (w *tikzWriter) segment(s segment) {
	switch s.operation {
	case moveTo:
		w.point("\n  ", s.to)
	case lineTo:
		w.point(" -- ", s.to)
	case curveTo:
		w.point(" .. controls ", s.controls[0])
		w.point(" and ", s.controls[1])
		w.point(" .. ", s.to)
	case closePath:
		w.write(" -- cycle")
	case circleAt:
		w.point("\n  ", s.to)
		w.write(" circle[radius=", w.length(s.radius), "pt]")
	case boxTo:
		w.write("\n  {[rounded corners=", w.length(s.radius), "pt]")
		w.point(" ", s.controls[0])
		w.point(" rectangle ", s.to)
		w.write("}")
	}
}

var tikzAnchors = [...]string{centred: "base", flushLeft: "base west", flushRight: "base east"}

func (l label) writeTikZ(w *tikzWriter) {
	if l.text == "" {
		return
	}
	w.write(`\node[`)
	w.colour("text", l.style.resolve(l.style.fill))
	w.write("anchor=", tikzAnchors[l.style.anchor], ",scale=", w.length(l.style.size)/tikzFontSize, "]")
	w.point(" at ", l.at)
	text := escapeTeX(l.text)
	if l.style.bold {
		// \boldmath acts again at the end of its group, which must not be the node's.
		text = `{\bfseries\boldmath ` + text + "}"
	}
	w.write(" {", text, "};\n")
}

func (g group) writeTikZ(w *tikzWriter) {
	x, y, scale := w.x, w.y, w.scale
	w.x, w.y = x+w.length(g.at.x), y+w.length(g.at.y)
	w.scale *= cmp.Or(g.scale, 1)
	w.shapes(g.shapes)
	w.x, w.y, w.scale = x, y, scale
}

// texSpellings covers what TeX treats specially, and the symbols that Tictac's labels use.
var texSpellings = map[rune]string{
	'\\': `$\backslash$`, '{': `$\{$`, '}': `$\}$`, '$': `\$`, '&': `\&`, '#': `\#`, '%': `\%`, '_': `\_`,
	'^': `\^{}`, '~': `\~{}`, '<': `$<$`, '>': `$>$`, '|': `$|$`, '"': `''`,
	'α': `$\alpha$`, 'β': `$\beta$`, '∞': `$\infty$`, '−': `$-$`, '×': `$\times$`,
	// TeX sets these so low that a node's border would hide their bars.
	'≤': `\raisebox{0.35ex}{$\leq$}`, '≥': `\raisebox{0.35ex}{$\geq$}`,
	'·': `$\cdot$`, '°': `$^\circ$`, '★': `$\star$`, '…': `\dots{}`, '→': `$\to$`,
	'–': `--`, '—': `---`, '“': "``", '”': `''`, '’': `'`, 'è': "\\`e", '\u00a0': `~`,
}

// escapeTeX spells text in ASCII that pdflatex prints and never obeys.
func escapeTeX(text string) string {
	var out buffer
	for _, char := range text {
		spelling, special := texSpellings[char]
		switch {
		case special && spelling[0] == '$':
			// The braces keep two formulas in a row from reading as "$$".
			out.write("{", spelling, "}")
		case special:
			out.write(spelling)
		case char < ' ' || char > '~':
			out.write("?")
		default:
			out = append(out, byte(char))
		}
	}
	return string(out)
}

// comment keeps text on one line.
func comment(text string) string { return strings.Join(strings.Fields(text), " ") }
