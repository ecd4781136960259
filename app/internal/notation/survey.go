package notation

import (
	"cmp"
	"math/bits"
	"strings"
)

// survey is what holds for all the lines of a text that may have cells, seen inside
// some dress. It says which forms are worth trying, and decides nothing.
type survey struct {
	source
	Options
	dress   dress
	settled bool // once a form is sure, no other is worth preparing
	// lineCount is the number of those lines, and widest the length of the longest.
	lineCount, widest int
	// first and last are two of them that are not blank, and header is the first line of coordinates.
	first, last, header string
	// symbols leaves out the lines that are only dashes.
	symbols symbolSet
	// These say whether source code opens the text, and any line is labelled, a border, or right after another.
	code, labels, borders, touching bool

	// The rest is about the lines that have only marks and spaces.
	// columns has a bit for each column with a mark, and lengths for each length of line up to 64.
	columns, lengths  uint64
	shortest, longest int
	// spaced is whether any of them has a space, and trailing whether any ends in one.
	spaced, trailing bool
}

func newSurvey(text source, options Options, d dress) *survey {
	s := &survey{source: text, Options: options, dress: d, shortest: MaxBytes}
	previous, lastLength, dashRow := -1, MaxBytes, ""
	for l := range text.lines {
		u := d.undo(l.text)
		symbols := symbolsOf(u.text)
		if (len(u.text) < len(l.text) || symbols&^(letters|blanks) != 0) && !s.mayHoldCells(l.text, u) {
			continue
		}
		switch blank := symbols&^setOf(space) == 0; {
		case blank && len(u.text) < leastRow:
			continue
		case symbols&letters == 0 && isDashes(l.text):
			if s.borders = true; dashRow == "" || strings.Contains(l.text, "|") {
				dashRow = l.text
			}
			continue
		case blank:
			s.lengths |= 1 << (len(u.text) - 1)
		case symbols&(visible|setOf(noSymbol)) == 0:
			s.measure(u.text)
			// A copy often ends without its last spaces, so the last line says nothing about the shortest.
			s.shortest, lastLength = min(s.shortest, lastLength), len(u.text)
		}
		s.add(l.text, symbols)
		s.touching, previous = s.touching || l.number == previous+1, l.number
	}
	s.shortest = min(s.shortest, s.longest)
	if s.first == "" && dashRow != "" {
		s.add(dashRow, symbolsOf(dashRow))
	}
	return s
}

func (s *survey) add(text string, symbols symbolSet) {
	s.lineCount++
	s.symbols |= symbols
	if text = text[:min(len(text), 4*mostFields)]; !isBlankText(text) {
		s.first, s.last, s.widest = cmp.Or(s.first, text), text, max(s.widest, len(text))
	}
}

// mayHoldCells sorts out the lines that have more than marks and blanks.
func (s *survey) mayHoldCells(text string, u undressed) bool {
	kind := asideOf(text)
	s.borders = s.borders || kind == Border
	s.code = s.code || kind == "" && s.first == "" && codeStart(text) >= 0
	if coordinates(text) != nil {
		s.header = cmp.Or(s.header, text)
		return false
	}
	s.labels = s.labels || kind == "" && labelEnd(text) > 0
	_, isCount := parseCount(text)
	return kind == "" && !isCount && !(s.lenient && isTally(text)) &&
		(!u.misfit && len(u.text) >= leastRow && only(u.text, cellChars+"|/") || !isWords(text))
}

func (s *survey) measure(text string) {
	for i := range len(text) {
		if text[i] != ' ' {
			s.columns |= 1 << i
		}
	}
	s.lengths |= 1 << (len(text) - 1)
	s.longest = max(s.longest, len(text))
	s.spaced = s.spaced || strings.Contains(text, " ")
	s.trailing = s.trailing || strings.HasSuffix(text, " ")
}

// hasLength reports whether a line of marks and spaces is that long.
func (s *survey) hasLength(n int) bool { return s.lengths>>(n-1)&1 == 1 }

// indent and extent are the first column that has a mark, and the one after the last.
func (s *survey) indent() int { return bits.TrailingZeros64(s.columns) % 64 }
func (s *survey) extent() int { return bits.Len64(s.columns) }

// keepsTo reports whether all marks stand a multiple of pitch to the right of a margin.
func (s *survey) keepsTo(margin, pitch int) bool {
	rest := s.columns
	for column := margin; column < 64; column += pitch {
		rest &^= 1 << column
	}
	return rest == 0
}

// isSpacedOut reports whether the marks keep to every second or third column, as in a grid of spaced cells.
func (s *survey) isSpacedOut() bool { return s.keepsTo(s.indent(), 2) || s.keepsTo(s.indent(), 3) }

// dashesAreBlanks reports whether the dashes that fill a line stand beside marks on another.
func (s *survey) dashesAreBlanks(text string) bool { return symbolsOf(text)&visible&^s.symbols == 0 }
