package notation

import (
	"errors"
	"strings"
)

// layout is how a text is arranged: all that is settled about it but its alphabet.
type layout struct {
	text    string
	dashes  dashWidths
	spacing spacing
	survey  *survey
	// table is nil for plain lines and for code.
	table *tableSyntax
	shape shape
}

// pieces yields the text's pieces in order.
func (l *layout) pieces(yield func(*piece) bool) {
	var p piece
	plain := plainSyntax{runReader{spacing: l.spacing}, l.survey}
	code := codeSyntax{runReader: plain.runReader, yield: yield}
	if l.table != nil {
		l.table.spacing = l.spacing
	}
	for line := range lines(l.text, l.dashes) {
		if from := l.survey.codeFrom; from != 0 && line.number >= from {
			if code.scanLine(line); code.done {
				return
			}
			continue
		}
		p.reset(line)
		framed := l.survey.frame != nil && l.survey.frame.cut(&p, &plain.runReader)
		switch aside := framed || l.survey.aside(&p); {
		case framed:
		case l.table != nil && (!aside || p.kind == prosePiece && strings.IndexByte(line.text, l.survey.delimiter) >= 0):
			p.kind = cellsPiece
			l.table.cut(&p, line)
		case !aside || p.kind == prosePiece && l.survey.numbered && hasNumberedCells(line.text):
			p.kind = cellsPiece
			plain.cut(&p, line)
		}
		if !yield(&p) {
			return
		}
	}
	code.finish()
}

// hasNumberedCells finds "Board 2:     X    ", which has too few marks not to look like words.
func hasNumberedCells(text string) bool {
	cells := text[numberingEnd(text):]
	return cells != "" && strings.Trim(cells, markLetters+visibleBlanks+" ") == ""
}

// fit is how well a layout suits a text.
type fit uint8

const (
	damagedFit fit = iota
	paddedFit      // only by adding spaces to every line
	oblongFit      // boards that are not square
	exactFit       // square boards, or boards of the size that is set
)

// settleLayout finds the layout of a text. What spaces and long dashes stand
// for cannot be seen in any one line, so each meaning is tried on a sample.
func settleLayout(text string, options Options) *layout {
	best, bestFit := settleSpacing(text, dashWidths{1, 1}, options)
	if bestFit == exactFit || !strings.Contains(text, "–") && !strings.Contains(text, "—") {
		return best
	}
	for _, dashes := range [...]dashWidths{{2, 3}, {1, 2}, {2, 2}, {1, 3}} {
		if other, fit := settleSpacing(text, dashes, options); fit == exactFit {
			return other
		}
	}
	return best
}

func settleSpacing(text string, dashes dashWidths, options Options) (*layout, fit) {
	s := surveyLines(text, dashes, options)
	var table *tableSyntax
	if s.codeFrom == 0 && s.delimiter != 0 {
		table = newTableSyntax(s, options)
	}
	try := func(spacing spacing) (*layout, fit) {
		l := &layout{text: text, dashes: dashes, spacing: spacing, survey: s, table: table}
		return l, l.settleShape(options)
	}
	cells, cellsFit := try(spacesAreCells)
	if s.visible > 0 && (cellsFit != exactFit || s.spaced == 0) {
		if padded, fit := try(spacesArePadding); fit > cellsFit || fit == cellsFit && s.visible >= s.spaced {
			return padded, fit
		}
	}
	if cellsFit == exactFit {
		return cells, cellsFit
	}
	if alternate, fit := try(spacesAlternate); fit == exactFit && !alternate.shape.allShort {
		return alternate, fit
	}
	if padded, fit := try(spacesArePadding); fit == exactFit && cellsFit < oblongFit {
		return padded, fit
	}
	return cells, cellsFit
}

var errSampled = errors.New("the sample is over")

// settleShape finds the layout's shape, and says how well the sample then reads.
func (l *layout) settleShape(options Options) fit {
	l.shape = findShape(l, options)
	result, boards := exactFit, 0
	trial := assembler{
		shape:   l.shape,
		damaged: func(e *Error) error { return e },
		board: func(d *draft) error {
			if options.Rows == 0 && (d.rows != d.cols || d.rows < 3) {
				result = oblongFit
			}
			if boards++; boards == sampleSize {
				return errSampled
			}
			return nil
		},
	}
	switch err := trial.run(l.pieces); {
	case err != nil && err != errSampled:
		return damagedFit
	case l.shape.allShort:
		return paddedFit
	}
	return result
}
