package notation

import (
	"strings"
)

// survey is what one pass shows about the lines of a text that have no words, under some
// prefix. It says which formats are worth trying. Each of those then has to read every line.
type survey struct {
	*text
	prefix prefix
	ruler
	// sample is the first line that may hold cells, and widest the length of the longest without its spaces.
	sample *line
	widest int
	// frame is what stands around the first line that the ruler measured, whose cells start at offset.
	frame  string
	offset int
	// symbols leaves out the lines that are only dashes.
	symbols symbolSet
	// coordinates are the first names of columns over a grid.
	coordinates []token
	// These count the lines that may hold cells: all, those right after another, those
	// with bars, and those with bars that are not the row of a drawn grid.
	rows, touching, barred, undrawn int
	// dashLines counts the lines that may be borders or blanks.
	dashLines int
	// indexes counts the lines that start like an index.
	indexes int
	// These say whether any line has a label, is a border or has cells with floors, as in "_X_|___".
	labels, borders, floors bool

	// head is the first lines that are not empty, folded, and previous the number of the last line that may hold cells.
	head     strings.Builder
	previous int
	bands    bands
}

// headLines is how far into a text its prefix and its coordinates are looked for.
const headLines = 200

func newSurvey(t *text, p prefix) *survey {
	s := &survey{text: t, prefix: p}
	filled := 0
	for l := range t.lines {
		if l.text == "" {
			continue
		}
		if filled++; filled <= headLines && len(l.text) <= longestLine && s.noteMargins(l) {
			continue
		}
		if b, ok := p.strip(l); ok {
			s.add(b)
		}
	}
	return s
}

// noteMargins looks for prefixes, and reports whether a line is coordinates.
func (s *survey) noteMargins(l *line) bool {
	s.head.WriteString(l.text + "\n")
	index, _ := cutIndex(l.token())
	if s.labels = s.labels || labelEnd(l.text) > 0; index >= 0 {
		s.indexes++
	}
	names := columnNames(l)
	if s.coordinates == nil {
		s.coordinates = names
	}
	return names != nil
}

func (s *survey) add(b body) {
	run, frame := unframe(b.token)
	symbols := symbolsOf(run.text)
	switch {
	case isBlankText(run.text):
		if s.noteBars(b.text); len(run.text) >= min(leastSide, s.cellsFor(0)) {
			s.measure(run.text)
			s.bands.add(b.line)
		}
		return
	case !symbols.within(letters|1<<space) && !s.isRow(b):
		return
	case symbols.within(letters | 1<<space | nought | 1<<one | 1<<two):
		if s.columns == 0 {
			s.frame, s.offset = frame, run.offset
		}
		if b.note.text != "" {
			s.measureMarks(run.text) // spaces before a note may be cells or not, so its length is no sign
		} else {
			s.measure(run.text)
		}
	}
	s.countRow(b.line)
	s.bands.add(b.line)
	s.symbols |= symbols
	s.noteBars(b.text)
}

// isRow sorts out the lines that have more than marks and spaces.
func (s *survey) isRow(b body) bool {
	switch {
	case isBorder(b.text):
		s.borders = true
		return false
	case isDashes(b.text):
		if strings.Contains(b.text, "__|") {
			s.noteBars(b.text) // empty cells with floors
		}
		if s.dashLines++; s.rows == 0 && (s.sample == nil || strings.Contains(b.text, "|")) {
			s.sample, s.widest = b.line, len(strings.TrimSpace(b.line.text))
		}
		return false
	}
	return !hasWord(b.text) && !s.isFigure(b.line.text) && !strings.ContainsAny(b.text, "$>:`")
}

func (s *survey) countRow(l *line) {
	if s.rows++; s.rows == 1 {
		s.sample, s.widest = l, 0
	} else if l.number == s.previous+1 {
		s.touching++
	}
	s.previous, s.widest = l.number, max(s.widest, len(strings.TrimSpace(l.text)))
}

func (s *survey) noteBars(text string) {
	if !strings.Contains(text, "|") {
		return
	}
	s.barred++
	fields := strings.Split(text, "|")
	for _, field := range fields {
		if !isDrawnField(field, len(fields[1])) {
			s.undrawn++
			return
		}
	}
	s.floors = s.floors || strings.Count(fields[1], "_") > 1
}

// isDrawnField finds a cell with its mark in the middle. The fields at the ends and between
// two grids have other widths, and the latter hold a cell of each.
func isDrawnField(field string, width int) bool {
	cell := strings.Trim(field, " _")
	switch {
	case len(field) > width:
		return len(cell) <= 1 || len(cell) > 2 && isBlankText(cell[1:len(cell)-1])
	case len(field) < max(width, leastSide):
		return len(cell) <= 1
	}
	return cell == "" || len(cell) == 1 && 2*strings.Index(field, cell)+1 == len(field)
}

// isDrawn reports whether the bars of a text stand between cells, and not between the rows of a board on one line.
func (s *survey) isDrawn() bool {
	ruled := s.borders || s.dashLines > 0 && !s.symbols.hasAny(dashes)
	return s.barred > 1 && (ruled || 2*s.undrawn < s.barred)
}

// has reports whether the head of the text has some sign.
func (s *survey) has(sign string) bool { return strings.Contains(s.head.String(), sign) }

// isFigure finds a count, as against a row of cells such as "120" or "456". A lenient reading allows other figures.
func (s *survey) isFigure(text string) bool {
	if symbols := symbolsOf(text); !symbols.hasAny(numbers | strays) {
		return false
	} else if s.lenient && symbols.hasAny(larger|strays) && len(text) <= mostTokens && isFigures(text) {
		return true
	}
	if _, ok := parseCount(text); !ok {
		return false
	}
	switch {
	case len(text) < min(leastSide, s.colsFor(leastSide)):
		return true
	case only(text, "012,"):
		return s.symbols.hasAny(letters)
	}
	return !strings.Contains(digits, text)
}

// dashesAreBlanks reports whether the dashes that fill a line are the blanks of other lines.
func (s *survey) dashesAreBlanks(text string) bool {
	return (symbolsOf(text) & visible).within(s.symbols)
}
