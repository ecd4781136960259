package notation

import (
	"slices"
	"strings"
)

// spacing says what the spaces in a run of cells are.
type spacing uint8

const (
	spacesAreCells   spacing = iota // "XO  X   O", except beside visible blanks
	spacesAlternate                 // "X O  ", where every other space is a cell
	spacesArePadding                // "X O ." and "XO. .X. ..O"
)

// runReader reads runs of cells, with or without separators between the rows.
// Plain lines are such runs, and so are strings in code and fields of a table.
type runReader struct {
	spacing spacing
	// Scratch space, to keep a long list from allocating.
	parts, words []field
}

// read fills a piece from a run.
func (r *runReader) read(p *piece, run field) {
	separator := -1
	for i := range len(run.text) {
		if charSymbols[run.text[i]] == noSymbol && strings.IndexByte(rowSeparators, run.text[i]) >= 0 {
			separator = i
			break
		}
	}
	if separator >= 0 {
		r.parts = run.split(r.parts[:0], run.text[separator])
		p.slashed = run.text[separator] == '/'
		r.readRows(p, run.text, withoutBorders(r.parts))
		return
	}
	padded := r.isPadded(run.text)
	if padded && strings.Contains(strings.TrimSpace(run.text), " ") {
		if r.parts = run.words(r.parts[:0]); !areCells(r.parts) {
			r.readSpacedRows(p, run)
			return
		}
	}
	r.addRow(p, run, padded)
	p.loose = !padded
}

// readSpacedRows reads "XO. .X. ..O", whose words are in r.parts.
func (r *runReader) readSpacedRows(p *piece, run field) {
	r.readRows(p, run.text, r.parts)
	if slices.Min(p.rows) != slices.Max(p.rows) || len(p.rows) < 3 {
		p.fail(r.parts[0].offset+len(r.parts[0].text), "a space among the cells, where the blanks are not written as spaces")
	}
}

func (r *runReader) isPadded(text string) bool {
	return r.spacing == spacesArePadding || hasVisibleBlank(text)
}

// readRows fills a piece from the rows that whole was cut into.
func (r *runReader) readRows(p *piece, whole string, rows []field) {
	padded := r.isPadded(whole)
	if !padded {
		dropSeparatorPadding(rows)
	}
	for _, row := range rows {
		r.addRow(p, row, padded && (!row.quoted || r.isPadded(row.text)))
	}
}

func (r *runReader) addRow(p *piece, row field, padded bool) {
	p.startRow()
	switch {
	case padded:
		r.words = row.words(r.words[:0])
		for _, word := range r.words {
			if len(r.words) > 1 && wordSymbol(word.text) != noSymbol {
				p.addWord(word)
			} else {
				p.addChars(word)
			}
		}
	case r.spacing == spacesAlternate:
		for i := range min(len(row.text), mostFields) {
			if i%2 == 0 {
				p.addChars(row.slice(i, i+1))
			} else if row.text[i] != ' ' {
				p.fail(row.offset+i, "a space is missing between two cells")
			}
		}
	default:
		p.addChars(row)
	}
}

// areCells reports whether words are single cells, allowing for damaged ones.
func areCells(words []field) bool {
	cells := 0
	for _, word := range words {
		// "100" and "10." are rows of a board of numbers.
		if len(word.text) == 1 || wordSymbol(word.text) != noSymbol {
			cells++
		}
	}
	return cells == len(words) || cells > 1 && cells == len(words)-1 && len(words) > 4
}

// withoutBorders drops the nothing outside "|XO.|.X.|..O|" and after "XO.,".
func withoutBorders(parts []field) []field {
	if last := parts[len(parts)-1]; last.text != "" || last.quoted {
		return parts
	}
	if len(parts) > 2 && parts[0].text == "" {
		return parts[1 : len(parts)-1]
	}
	if len(parts) == 2 || len(parts) > 3 {
		return parts[:len(parts)-1]
	}
	return parts
}

// dropSeparatorPadding takes one space off after each separator, or on both
// sides of it, if that is what makes the rows equally long.
func dropSeparatorPadding(rows []field) {
	last := len(rows) - 1
	for before := range 2 {
		width, fits := len(rows[0].text)-before, last > 0
		for i, row := range rows {
			from, to := min(i, 1), len(row.text)-min(last-i, before)
			fits = fits && to-from == width && width > 0 && isBlankText(row.text[:from]) && isBlankText(row.text[to:])
		}
		if fits {
			for i, row := range rows {
				rows[i] = row.slice(min(i, 1), min(i, 1)+width)
			}
			return
		}
	}
}

// plainSyntax reads lines that are runs of cells.
type plainSyntax struct {
	runReader
	survey *survey
}

func (s *plainSyntax) cut(p *piece, l line) {
	run := field{text: l.text}
	if s.survey.numbered {
		if end := numberingEnd(l.text); end > 0 {
			p.label = strings.TrimSpace(l.written(run.slice(0, end)))
			run = run.slice(end, len(run.text))
		}
	}
	if inner, after := run.leadingQuote(0); after > 0 && strings.Trim(run.text[after:], " ,;") == "" {
		run = inner
	}
	switch {
	case strings.TrimLeft(run.text, "\t") == "":
		p.kind = gapPiece
	case s.survey.isUnderline(run.text):
		p.kind = commentPiece
	default:
		s.read(p, run)
		p.dressed = run.quoted || len(p.rows) == 1 && len(p.cells) < len(run.text) && strings.Contains(run.text, " ")
	}
}

// numberingEnd returns the length of a prefix such as "12. ", "Board 3: " or "board = ", or 0.
func numberingEnd(text string) int {
	if sign := strings.IndexAny(text, ":="); sign > 0 {
		if prefix := strings.TrimLeft(text[:sign], "# "); isProse(prefix) || isDigits(prefix) {
			return len(text) - len(strings.TrimPrefix(text[sign+1:], " "))
		}
	}
	number := strings.TrimLeft(text, " ")
	rest := strings.TrimLeft(number, digits)
	if len(rest) < len(number) && len(rest) > 9 && (strings.HasPrefix(rest, ". ") || strings.HasPrefix(rest, ") ")) && !strings.Contains(rest[1:], "1") {
		return len(text) - len(rest) + 2
	}
	return 0
}
