package notation

import (
	"fmt"
	"slices"
	"strings"
)

// A run is the text of one board on one line: a plain line, a string in code, or a field of a table.

// runCutter cuts runs into cells. What it returns lasts until its next call, so that a long list does not allocate.
type runCutter struct {
	Options
	// spacing is that of a run that does not show its blanks.
	spacing spacing
	cells   []token
	parts   []token
	rows    matrix
}

// rowSeparators may stand between the rows of a run. The first two cannot stand between boards or cells.
var rowSeparators = [...]string{"/", `\n`, "|", ",", ";", "\t"}

func (c *runCutter) spacingOf(run string) spacing {
	if symbolsOf(run).hasAny(visible) {
		return forTheEye
	}
	return c.spacing
}

// rowSeparator returns what stands between the rows of a run, or "" if they are not told apart.
func (c *runCutter) rowSeparator(run token) string {
	symbols := symbolsOf(run.text)
	for _, separator := range &rowSeparators {
		if symbols.hasAny(strays) && strings.Contains(run.text, separator) {
			return separator
		}
	}
	if space.in(symbols) && c.spacingOf(run.text) == forTheEye {
		if c.parts = run.words(c.parts[:0]); len(c.parts) > 1 && !areSingleCells(c.parts) {
			return " "
		}
	}
	return ""
}

// flat cuts a run whose rows are not told apart.
func (c *runCutter) flat(run token) []token {
	c.cells = c.spacingOf(run.text).cut(c.cells[:0], run)
	return c.cells
}

// fold makes a board of all its cells in reading order.
func (c *runCutter) fold(cells []token) matrix {
	cols := c.colsFor(sideWithin(len(cells)))
	for c.rows = c.rows[:0]; len(cells) > 0; cells = cells[cols:] {
		c.rows = append(c.rows, cells[:cols])
	}
	return c.rows
}

// whole cuts a run whose end is sure.
func (c *runCutter) whole(run token) (matrix, *fault) {
	if separator := c.rowSeparator(run); separator != "" {
		return c.separated(run, separator)
	}
	cells := c.flat(run)
	if f := c.checkFlat(run, cells, c.cellsFor(len(cells))); f != nil {
		return nil, f
	}
	return c.fold(cells), nil
}

// checkFlat blames cells that are not as many as is due, or not all cells.
func (c *runCutter) checkFlat(run token, cells []token, due int) *fault {
	switch f := strayIn(cells); {
	case f != nil:
		return f
	case len(cells) == 0:
		return run.fault("there is no board here")
	case len(cells) == due:
		return nil
	}
	f := wrongBoard(cells, due)
	if !c.sized() && len(cells) > leastBoard+2 && len(cells) < mostTokens {
		f.cause += ": if the board is not square, put / between its rows or set the size"
	}
	return f
}

// separated cuts a run at a separator between its rows.
func (c *runCutter) separated(run token, separator string) (matrix, *fault) {
	switch separator {
	case " ":
		if c.parts = run.words(c.parts[:0]); len(c.parts) < min(leastSide, c.colsFor(leastSide), max(c.Rows, leastSide)) {
			gap := run.after(c.parts[0].end() - run.offset)
			return nil, gap.fault("a space among the cells, where the blanks are not spaces")
		}
	case `\n`:
		c.parts = run.before(len(strings.TrimSuffix(run.text, separator))).split(c.parts[:0], separator)
	default:
		c.splitEvenly(run, separator)
	}
	m, f := c.rowsOf(c.parts, c.spacingOf(run.text))
	if f != nil {
		return nil, f
	}
	return m, c.doubtRows(m, run, separator == "/" || separator == `\n`)
}

// splitEvenly takes spaces beside the separator for a part of it, if that makes the rows equally long.
func (c *runCutter) splitEvenly(run token, separator string) {
	asLong := func(part token) bool { return len(part.text) == len(c.parts[len(c.parts)-1].text) }
	for _, padded := range [...]string{separator, separator + " ", " " + separator + " "} {
		c.parts = run.split(c.parts[:0], padded)
		if len(c.parts) == strings.Count(run.text, separator)+1 && every(c.parts, asLong) {
			return
		}
	}
	// The first row may be indented.
	c.parts = run.split(c.parts[:0], separator)
	first, last := c.parts[0], c.parts[len(c.parts)-1]
	if extra := len(first.text) - len(last.text); extra > 0 && indentOf(first.text) >= extra && first.offset == 0 {
		c.parts[0] = first.after(extra)
	}
}

// rowsOf cuts a row from each part.
func (c *runCutter) rowsOf(parts []token, s spacing) (matrix, *fault) {
	c.cells, c.rows = slices.Grow(c.cells[:0], mostTokens), c.rows[:0]
	for _, part := range parts {
		part, quoted := part.unquoted()
		start := len(c.cells)
		if quoted && isBlankText(part.text) {
			c.cells = part.chars(c.cells)
		} else {
			c.cells = s.cut(c.cells, part)
		}
		if len(c.cells) == start {
			return nil, part.fault(fmt.Sprintf("row %d is too short: it has no cells", len(c.rows)+1))
		}
		c.rows = append(c.rows, c.cells[start:])
	}
	if faults := c.rows.rowFaults(); faults != nil {
		return nil, faults[0]
	}
	return c.rows, nil
}

// doubtRows says why even rows on one line are still no board, or returns nil.
func (c *runCutter) doubtRows(m matrix, run token, slashed bool) *fault {
	shown := m.symbols().showsBlanks()
	switch {
	case c.sized(), c.isFullSize(len(m), m.cols()):
		return nil
	case slashed && (shown || c.spacing == asWritten || !strings.Contains(run.text, " ")):
		return nil
	case isSquare(m.cols()):
		return run.line.fault("these may be several boards or the rows of one: " +
			"put each board on its own line, or / between rows")
	case m.areMoves():
		return m.movesFault()
	case m.cols() < 2, !shown && strings.Contains(run.text, " "):
		return run.line.fault("the rows do not make a board: put / between them and nothing else")
	}
	return nil
}
