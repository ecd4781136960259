package figure

import (
	"html"
	"math"
	"strconv"
)

// Inline returns the picture as an element for the page, whose style sheet colours it.
// With no attributes, it is a decoration that screen readers skip.
func (p Picture) Inline(class string, attributes ...Attribute) string {
	w := svgWriter{buffer: make(buffer, 0, 1024)}
	w.write(`<svg class="`, class, `"`)
	if len(attributes) == 0 {
		w.write(` aria-hidden="true"`)
	}
	w.attributes(attributes)
	w.frame(p, 0)
	w.shapes(p.shapes)
	w.write("</svg>")
	return string(w.buffer)
}

// SVG returns the picture as a document of its own, on white.
func (p Picture) SVG() string {
	w := svgWriter{standalone: true}
	w.write(`<svg xmlns="http://www.w3.org/2000/svg" role="img" fill="none" stroke-linecap="round"`,
		` stroke-linejoin="round" font-family="Helvetica, Arial, sans-serif"`)
	w.frame(p, fileMargin)
	w.write("<title>", html.EscapeString(p.Title), "</title>")
	w.write(`<rect fill="#fff" rx="8" x="`, -fileMargin, `" y="`, -fileMargin,
		`" width="`, p.Width+2*fileMargin, `" height="`, p.Height+2*fileMargin, `"/>`)
	w.shapes(p.shapes)
	w.write("</svg>\n")
	return string(w.buffer)
}

// A buffer collects text. It is much quicker than fmt under wasm.
type buffer []byte

// write appends strings, ints and, to three decimals, floats.
func (b *buffer) write(parts ...any) {
	for _, part := range parts {
		switch part := part.(type) {
		case string:
			*b = append(*b, part...)
		case int:
			*b = strconv.AppendInt(*b, int64(part), 10)
		case float64:
			b.decimal(part)
		default:
			panic("figure: a part is neither text nor a number")
		}
	}
}

func (b *buffer) decimal(number float64) {
	thousandths := int64(math.Round(number * 1000))
	if thousandths < 0 {
		*b = append(*b, '-')
		thousandths = -thousandths
	}
	*b = strconv.AppendInt(*b, thousandths/1000, 10)
	rest := thousandths % 1000
	if rest > 0 {
		*b = append(*b, '.')
	}
	for ; rest > 0; rest = rest % 100 * 10 {
		*b = append(*b, byte('0'+rest/100))
	}
}

type svgWriter struct {
	buffer
	standalone bool
}

// frame ends the opening tag with the picture's size.
func (w *svgWriter) frame(p Picture, margin int) {
	width, height := p.Width+2*margin, p.Height+2*margin
	pixels := func(units int) int { return int(float64(units)*p.zoom() + 1e-6) }
	w.write(` viewBox="`, -margin, " ", -margin, " ", width, " ", height,
		`" width="`, pixels(width), `" height="`, pixels(height), `">`)
}

func (w *svgWriter) attributes(attributes []Attribute) {
	for _, attribute := range attributes {
		w.write(" ", attribute.Name, `="`, html.EscapeString(attribute.Value), `"`)
	}
}

func (w *svgWriter) shapes(shapes []shape) {
	for _, s := range shapes {
		s.writeSVG(w)
	}
}

func (w *svgWriter) style(s style) {
	if !w.standalone {
		w.write(` class="`, s.class, markClasses[s.mark], `"`)
	}
	if w.standalone && s.fill != "" {
		w.write(` fill="#`, string(s.resolve(s.fill)), `"`)
	}
	if w.standalone && s.stroke != "" {
		w.write(` stroke="#`, string(s.resolve(s.stroke)), `"`)
	}
	if s.width != 0 {
		w.write(` stroke-width="`, s.width, `"`)
	}
	if s.opacity != 0 {
		w.write(` opacity="`, s.opacity, `"`)
	}
	if s.dash[1] != 0 {
		w.write(` stroke-dasharray="`, s.dash[0], " ", s.dash[1], `"`)
	}
}

func (o outline) writeSVG(w *svgWriter) {
	if len(o.path) == 0 {
		return
	}
	w.write("<path")
	w.style(o.style)
	w.write(` d="`)
	for _, s := range o.path {
		w.segment(s)
	}
	w.write(`"/>`)
}

func (w *svgWriter) segment(s segment) {
	first, second, r := s.controls[0], s.controls[1], s.radius
	switch s.operation {
	case moveTo:
		w.write("M", s.to.x, " ", s.to.y)
	case lineTo:
		w.write("L", s.to.x, " ", s.to.y)
	case curveTo:
		w.write("C", first.x, " ", first.y, " ", second.x, " ", second.y, " ", s.to.x, " ", s.to.y)
	case closePath:
		w.write("z")
	case circleAt:
		w.write("M", s.to.x, " ", s.to.y-r)
		w.arc(r, 0, 2*r)
		w.arc(r, 0, -2*r)
		w.write("z")
	case boxTo:
		w.write("M", first.x+r, " ", first.y, "H", s.to.x-r)
		w.arc(r, r, r)
		w.write("V", s.to.y-r)
		w.arc(r, -r, r)
		w.write("H", first.x+r)
		w.arc(r, -r, -r)
		w.write("V", first.y+r)
		w.arc(r, r, -r)
		w.write("z")
	}
}

// arc goes clockwise to a point that is given relative to the last.
func (w *svgWriter) arc(radius, dx, dy int) {
	if radius > 0 {
		w.write("a", radius, " ", radius, " 0 0 1 ", dx, " ", dy)
	}
}

var svgAnchors = [...]string{centred: "middle", flushLeft: "start", flushRight: "end"}

func (l label) writeSVG(w *svgWriter) {
	if l.text == "" {
		return
	}
	w.write("<text")
	w.style(l.style)
	if l.style.bold {
		w.write(` font-weight="bold"`)
	}
	w.write(` font-size="`, l.style.size, `" text-anchor="`, svgAnchors[l.style.anchor],
		`" x="`, l.at.x, `" y="`, l.at.y, `">`, html.EscapeString(l.text), "</text>")
}

func (g group) writeSVG(w *svgWriter) {
	w.write(`<g transform="translate(`, g.at.x, " ", g.at.y, ")")
	if g.scale != 0 {
		w.write(" scale(", g.scale, ")")
	}
	w.write(`"`)
	if !w.standalone {
		w.attributes(g.attributes)
	}
	w.write(">")
	w.shapes(g.shapes)
	w.write("</g>")
}
