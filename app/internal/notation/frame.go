package notation

import (
	"fmt"
	"strconv"
	"strings"
)

// A frame is what a program prints around every board of a list, often to make
// its spaces visible: "[  X  O  X]", "  X  O  X," or "12 XO  X   O". Seen line by
// line these look like code or a table, and the empty board like nothing at all.
type frame struct {
	// numbered lines start with their number, and then have the opening.
	numbered         bool
	opening, closing string
}

var frames = [...]frame{
	{false, "[", "]"}, {false, "(", ")"}, {false, "<", ">"}, {false, "{", "}"}, {false, "|", "|"},
	{false, "", ","}, {false, "", ";"}, {false, "", "|"}, {false, "\t", ""},
	{true, "\t", ""}, {true, " ", ""},
}

// leastFramed is more lines than a grid has rows, so a border is never taken for a frame.
const leastFramed = 10

// findFrame returns the frame around nearly all the lines of a sample, or nil.
func findFrame(sample []line, options Options) *frame {
	for i := range frames {
		if frames[i].suits(sample, options) {
			return &frames[i]
		}
	}
	return nil
}

func (f *frame) suits(sample []line, options Options) bool {
	var widths votes
	framed, others, inOrder, lastNumber, reachesEdge := 0, 0, 0, 0, false
	for _, l := range sample {
		number, inner, ok := f.strip(l.text)
		if !ok || strings.Trim(inner.text, markLetters+visibleBlanks+" ") != "" {
			others += min(len(strings.TrimSpace(l.text)), 1)
			continue
		}
		framed++
		widths.add(len(inner.text))
		reachesEdge = reachesEdge || !strings.HasSuffix(inner.text, " ")
		if number == lastNumber+1 {
			inOrder++
		}
		lastNumber = number
	}
	wholeBoards := squareSide(widths.winner) != 0 || widths.winner == options.Rows*options.Cols
	return framed >= leastFramed && framed > 4*others && wholeBoards && reachesEdge && (!f.numbered || 2*inOrder > framed)
}

// strip returns a line's number, if lines have one, and what is inside the frame.
func (f *frame) strip(text string) (number int, inner field, ok bool) {
	start := 0
	if f.numbered {
		start = len(text) - len(strings.TrimLeft(strings.TrimLeft(text, " "), digits))
		var err error
		if number, err = strconv.Atoi(strings.TrimLeft(text[:start], " ")); err != nil {
			return 0, field{}, false
		}
	}
	rest, opens := strings.CutPrefix(text[start:], f.opening)
	if f.closing != "" {
		rest = strings.TrimRight(rest, spaces)
	}
	rest, closes := strings.CutSuffix(rest, f.closing)
	return number, field{text: rest, offset: start + len(f.opening)}, opens && closes
}

// cut fills a piece from a line in the frame, and reports whether it is one.
func (f *frame) cut(p *piece, r *runReader) bool {
	_, inner, ok := f.strip(p.line.text)
	if ok = ok && !isProse(inner.text); ok {
		r.read(p, inner)
	}
	return ok
}

func (f *frame) String() string {
	switch {
	case f.numbered:
		return "a number before it"
	case f.closing == "":
		return "a tab before it"
	case f.opening == "":
		return fmt.Sprintf("%q after it", f.closing)
	}
	return fmt.Sprintf("%q and %q around it", f.opening, f.closing)
}
