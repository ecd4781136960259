package notation

import (
	"fmt"

	"tictac/engine"
)

// shape says how pieces of one row make boards.
type shape struct {
	// rows and cols are the size of every board, if it is set.
	rows, cols int
	// grid is whether such a piece is a row of a board, and not a whole board.
	grid bool
	// width is the number of cells that such a piece should have.
	width int
	// padded is whether a short piece has lost spaces at its end.
	padded bool
	// stripped is whether an editor has evidently taken the spaces off the end
	// of every line, so that the empty board is an empty line.
	stripped bool
	// overlong is whether most lines have spaces after their last cell. On one
	// line alone, the extra cell could be anywhere.
	overlong bool
	// allShort is whether no line of a list has the full width.
	allShort bool
	// spacedOut is whether the boards have empty lines between them.
	spacedOut bool
	// doubt is why no shape could be settled.
	doubt *Error
}

// measures are taken from the pieces of one row in a sample.
type measures struct {
	firstLine int
	// pieces counts them, gaps the gaps between them, and boards the pieces
	// that have several rows.
	pieces, gaps, boards int
	// height is the number in the first block; widest is without trailing spaces.
	height, widest int
	widths         votes
	// fitting[n] counts those that are n cells, give or take a trailing space.
	fitting [mostFields + 1]int
	// spaced counts those with a space for a blank, visible those with another
	// blank, and trailing those that end in a space.
	spaced, visible, trailing int
	// labelled counts those with a label, and ruled those after a drawn line.
	labelled, ruled int
}

func measure(l *layout) *measures {
	m := &measures{}
	seen, gap, rule, blockEnded := 0, false, false, false
	for p := range l.pieces {
		if seen++; seen > sampleSize && m.pieces+m.boards > 0 {
			break
		}
		switch {
		case p.kind == rulePiece:
		case p.kind != cellsPiece || p.loose && p.isBlank() && len(p.cells) < 3:
			gap, blockEnded = m.pieces > 0, m.pieces > 0
		case len(p.rows) > 1:
			m.boards++
		case len(p.rows) == 1:
			m.add(p)
			if gap {
				m.gaps++
			}
			if gap = false; !blockEnded {
				m.height++
			}
			if rule {
				m.ruled++
			}
		}
		rule = p.kind == rulePiece
	}
	return m
}

func (m *measures) add(p *piece) {
	if m.pieces++; m.pieces == 1 {
		m.firstLine = p.line.number
	}
	m.labelled += min(len(p.label), 1)
	width, marked := len(p.cells), p.markedWidth()
	m.widths.add(width)
	m.widest = max(m.widest, marked)
	m.fitting[width]++
	if marked < width {
		m.fitting[width-1]++
		m.trailing += min(marked, 1)
	}
	spaced, visible := 0, 0
	for _, c := range p.cells {
		if c.symbol == space {
			spaced = 1
		} else if c.symbol.isBlank() {
			visible = 1
		}
	}
	m.spaced, m.visible = m.spaced+spaced, m.visible+visible
}

// squareWidth returns the size of the square board that most pieces are, or 0.
// A short piece may have lost spaces, so it speaks for the next size up.
func (m *measures) squareWidth() (width int) {
	best := 0
	for side := 3; side*side <= engine.MaxCells; side++ {
		size := side * side
		count := m.fitting[size]
		for short := (side-1)*(side-1) + 2; m.fitting[size] > 0 && side > 3 && m.spaced > 0 && short < size; short++ {
			count += m.widths.counts[short]
		}
		if count > best {
			width, best = size, count
		}
	}
	return width
}

func findShape(l *layout, options Options) shape {
	m := measure(l)
	s := shape{rows: options.Rows, cols: options.Cols, spacedOut: m.gaps >= m.pieces-1}
	s.padded = m.spaced > m.visible && m.pieces > 1
	usual := m.widths.winner
	switch square := m.squareWidth(); {
	case s.rows != 0:
		s.width = s.rows * s.cols
		if s.rows > 1 && m.pieces >= s.rows && m.fitting[s.width] == 0 && (m.widest <= s.cols || 2*m.fitting[s.cols] > m.pieces) {
			s.grid, s.width = true, s.cols
		}
	case l.table != nil && m.height >= 3 && m.ruled >= m.pieces-m.gaps-1 && m.height*usual <= engine.MaxCells:
		s.settleGrid(m)
	case square != 0 && (s.padded || 2*m.fitting[square] >= m.pieces || m.height*usual > engine.MaxCells):
		s.width = square
	case m.areMisshapenBoards(l):
		s.width = nearestSquare(usual)
		s.padded = s.padded && m.widest <= 9 && m.widest > 3
	default:
		s.settleGrid(m)
	}
	s.allShort = !s.grid && m.pieces > 0 && m.fitting[s.width] == 0
	s.overlong = 2*m.widths.counts[s.width+1] > m.pieces
	s.stripped = s.padded && m.trailing == 0 && m.widths.counts[s.width] < m.pieces
	return s
}

// areMisshapenBoards reports whether pieces that are not square boards are
// still more like whole boards than like rows.
func (m *measures) areMisshapenBoards(l *layout) bool {
	switch usual := m.widths.winner; {
	case m.height < 2:
		return m.gaps >= m.pieces-1
	case m.labelled > 0:
		return usual > 6
	case l.table != nil:
		return usual > 9
	default:
		return usual > 9 && m.height*usual > engine.MaxCells || usual >= 8 && m.height < 4 && l.survey.codeFrom == 0
	}
}

// settleGrid takes the width of a grid's rows from the text.
func (s *shape) settleGrid(m *measures) {
	s.grid, s.width = true, m.widths.winner
	ragged := m.widths.counts[s.width] < m.pieces
	switch {
	case !s.padded || m.trailing > 0:
	case m.height == 3 && m.widest <= 3, ragged && m.height > 3 && m.widest == m.height:
		s.width = m.height
	case ragged && (m.widest > max(4, m.height) || m.height > 8 && m.widest > 3) && m.widest < 9:
		s.grid, s.width = false, nearestSquare(m.widest)
	case ragged || m.height < 3:
		s.doubt = &Error{Line: m.firstLine, Cause: fmt.Sprintf(
			"these %d lines may have lost trailing spaces, so they may be boards or the rows of one: write the blanks as dots, or set the size", m.height)}
	}
}
