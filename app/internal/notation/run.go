package notation

import (
	"slices"
	"strings"
)

const spaceAmongCells = "a space among the cells, where the blanks are not written as spaces"

// runReader reads runs of cells, with or without separators between the rows.
// Plain lines are such runs, and so are strings in code and fields of a table.
type runReader struct {
	// Cells stand pitch columns apart after a margin. With a pitch of 1 and no margin, a run
	// that shows its blanks may also have spaces for the eye. With a pitch of 0 all spaces are.
	margin, pitch int
	// delimiter, if it is set, stands between the cells instead.
	delimiter byte
	// visible is whether blanks are written out, so that an empty field is damage.
	visible bool
	// Scratch space, to keep a long list from allocating.
	parts, words []field
	widths       []int
}

func (r *runReader) read(p *piece, run field) {
	if r.delimiter != 0 {
		r.parts = run.split(r.parts[:0], r.delimiter)
		r.readCells(p, r.parts, nil)
		return
	}
	symbols := symbolsOf(run.text)
	padded := r.pitch == 0 || r.pitch == 1 && r.margin == 0 && symbols&(visible|nought) != 0 && showsBlanks(run.text)
	if symbols.has(noSymbol) && r.splitRows(p, run) {
		r.readRows(p, r.parts, padded)
		return
	}
	if padded && symbols.has(space) {
		if r.parts = run.words(r.parts[:0]); len(r.parts) > 1 && !areCells(r.parts) {
			if len(r.parts) < leastRow { // too few for rows, as in "XO. .X. ..O"
				p.fail(r.parts[1].offset-1, spaceAmongCells)
			}
			r.readRows(p, r.parts, true)
			return
		}
	}
	r.addRow(p, run, padded)
	if !padded && !run.quoted {
		p.end = open
	}
}

// showsBlanks reports whether a run has something other than spaces for its blanks.
// A zero is a blank, unless it may be the letter O.
func showsBlanks(text string) bool {
	symbols := symbolsOf(text)
	zeroIsBlank := symbols&(counting|1<<letterO) != 0 || strings.Contains(text, "0 0 0 0")
	return symbols&visible != 0 || symbols.has(zero) && zeroIsBlank
}

// readCells reads a cell from each field, in the given order if it is one of them all.
func (r *runReader) readCells(p *piece, fields []field, order []int) {
	for i, f := range fields {
		if len(order) == len(fields) {
			f = fields[order[i]]
		}
		if r.visible && isBlankText(f.text) && (r.delimiter != '|' || f.text == "") {
			p.fail(f.offset, "an empty field, where the other blanks are written out")
		}
		p.addWord(f)
	}
}

// splitRows cuts a run at its first kind of separator, if it has one. In code that may be \n.
func (r *runReader) splitRows(p *piece, run field) bool {
	at := strings.IndexAny(run.text, `/\`+delimiters)
	if at < 0 {
		return false
	}
	if p.slashed = startsWithAny(run.text[at:], `/\`); run.text[at] != '\\' {
		r.parts = run.split(r.parts[:0], run.text[at])
		return true
	}
	// The escape is two characters, so each row after it loses the n.
	run.text = strings.TrimSuffix(run.text, `\n`)
	r.parts = run.split(r.parts[:0], '\\')
	for i, part := range r.parts[1:] {
		r.parts[i+1] = part.slice(min(1, len(part.text)), len(part.text))
	}
	return strings.Count(run.text, `\n`) == len(r.parts)-1
}

// readRows reads rows that share a line, and must be equally wide.
func (r *runReader) readRows(p *piece, rows []field, padded bool) {
	if !padded && r.pitch == 1 {
		dropIndentation(rows)
		dropSeparatorPadding(rows)
	}
	p.rows, r.widths = len(rows), r.widths[:0]
	for _, row := range rows {
		before := len(p.cells)
		r.addRow(p, row, padded && (!row.quoted || !isBlankText(row.text)))
		r.widths = append(r.widths, len(p.cells)-before)
	}
	cols := dueWidth(r.widths)
	if i := slices.IndexFunc(r.widths, func(width int) bool { return width != cols }); i >= 0 {
		p.fail(endOffset(p.cells[i*cols:][:r.widths[i]], cols), wrongRow(i, r.widths[i], cols))
	}
}

func (r *runReader) addRow(p *piece, row field, padded bool) {
	switch {
	case padded || r.pitch == 0:
		if r.words = row.words(r.words[:0]); r.pitch == 0 && len(r.words) > 1 && !areCells(r.words) {
			p.fail(r.words[1].offset-1, spaceAmongCells)
		}
		for _, word := range r.words {
			if len(r.words) > 1 && wordSymbol(word.text) != noSymbol {
				p.addWord(word)
			} else {
				p.addChars(word)
			}
		}
	case r.pitch == 1 && r.margin == 0:
		p.addChars(row)
	default:
		for i := range min(len(row.text), 4*mostFields) {
			if i >= r.margin && (i-r.margin)%r.pitch == 0 {
				p.addChars(row.slice(i, i+1))
			} else if row.text[i] != ' ' {
				p.fail(row.offset+i, "a space is missing before this cell")
			}
		}
	}
}

// areCells reports whether words are single cells, and not rows such as "XO." or "100". One may be damaged.
func areCells(words []field) bool {
	others := 0
	for _, word := range words {
		if text := word.cell().text; len(text) > 1 && wordSymbol(text) == noSymbol {
			others++
		}
	}
	return others == 0 || others == 1 && len(words) > 4
}

// dropIndentation takes off the spaces at the start of a line that make its first row longer than the others.
func dropIndentation(rows []field) {
	first, width := rows[0], len(rows[len(rows)-1].text)
	extra := len(first.text) - width
	if first.offset == 0 && extra > 0 && only(first.text[:extra], " ") && len(rows[1].text) == width {
		rows[0] = first.slice(extra, len(first.text))
	}
}

// dropSeparatorPadding takes one space off after each separator, or on both
// sides of it, if that is what makes the rows equally long.
func dropSeparatorPadding(rows []field) {
	last := len(rows) - 1
	for before := range min(last, 2) {
		width := len(rows[0].text) - before
		fits := width >= leastRow
		for i, row := range rows {
			from, to := min(i, 1), len(row.text)-min(last-i, before)
			fits = fits && to-from == width && isBlankText(row.text[:from]+row.text[to:])
		}
		for i := 0; fits && i <= last; i++ {
			rows[i] = rows[i].slice(min(i, 1), min(i, 1)+width)
		}
	}
}
