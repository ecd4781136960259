package notation

import (
	"slices"
	"strings"
)

// dress is what stands around the cells on every line. A note and quotes may be on any line, and are no part of it.
type dress struct {
	// Labelled lines start like "12: " or "- ", and indexed ones like "12 " or "A ".
	labelled, indexed bool
	// opening and closing are a frame, as in "[XO  X   O]", "| X O X |" or "X,O,X,".
	opening, closing string
}

// frames has a box before no frame, so that its sides are not taken for empty columns.
var frames = [...][2]string{
	{"|", "|"}, {"[", "]"}, {"(", ")"}, {"{", "}"}, {"<", ">"}, {"#", "#"}, {"*", "*"},
	{}, {"", "|"}, {"", ","}, {"", ";"}, {"", "\t"}, {"|", ""}, {"\t", ""},
}

// dresses lists what the first or the last line of a text may wear.
func dresses(s *survey) (all []dress) {
	for _, d := range [...]dress{{}, {labelled: true}, {indexed: true}} {
		boxed := false
		for _, frame := range frames {
			d.opening, d.closing = frame[0], frame[1]
			wears := func(text string) bool { u := d.undo(text); return !u.misfit && (d.closing == "" || u.quoted) }
			worn := wears(s.first) || wears(s.last) || d == dress{labelled: s.labels}
			if worn && !(boxed && d.isOneSided()) && !(d.indexed && s.lineCount < 2) {
				all = append(all, d)
			}
			boxed = boxed || frame == frames[0] && wears(s.first) && wears(s.last) && strings.Index(s.first, "|")%4 == 0
		}
	}
	return all
}

func (d dress) isOneSided() bool { return (d.opening == "") != (d.closing == "") }

// undressed is the part of a line that holds its cells, and what was taken off.
// It counts as quoted if something shows where the cells end.
type undressed struct {
	field
	label, note field
	index       int
	// misfit is set if the line does not wear the dress.
	misfit bool
}

func (d *dress) undo(text string) undressed {
	u := undressed{field: field{text: text}}
	switch {
	case d.labelled:
		end := labelEnd(text)
		u.label, u.field, u.misfit = u.slice(0, end), u.slice(end, len(text)), end == 0
	case d.indexed:
		u.field, u.index = cutIndex(u.field)
		u.misfit = u.index == 0
	case d.opening == "" && !symbolsOf(text).has(noSymbol):
		return u
	}
	if rowEnd, start := findNote(u.text); start > 0 {
		u.note, u.field = u.slice(start, len(u.text)), u.slice(0, rowEnd)
	}
	inner, worn := d.unframe(u.field)
	u.field, u.misfit = inner.withoutQuotes(), u.misfit || !worn
	return u
}

// unframe lets a line lack a frame that is only a separator at its end. As many spaces at both sides are cells.
func (d *dress) unframe(f field) (inner field, worn bool) {
	trimmed := f.trim(" ")
	before := trimmed.offset - f.offset
	after := len(f.text) - len(trimmed.text) - before
	if inner = f; d.closing != "" && strings.HasSuffix(trimmed.text, d.closing) && (after < 2 || after != before) {
		inner = field{f.text[:len(f.text)-after-1], f.offset, true}
	}
	if d.opening != "" && d.closing != "" {
		inner = inner.slice(min(before, len(inner.text)), len(inner.text))
	}
	if !strings.HasPrefix(inner.text, d.opening) || d.opening != "" && d.closing != "" && !inner.quoted {
		return f, false
	}
	return inner.slice(len(d.opening), len(inner.text)), true
}

// labelEnd returns the length of a prefix such as "12. ", "Board 3: ", "board = " or a bullet, or 0.
func labelEnd(text string) int {
	if sign := strings.IndexAny(text, ":="); sign > 0 {
		name := strings.Trim(text[:sign], "# ")
		if isDigits(name) || isWords(name) {
			return len(text) - len(strings.TrimPrefix(text[sign+1:], " "))
		}
	}
	sign, rest, _ := strings.Cut(strings.TrimLeft(text, " "), " ")
	// A dash before spaced cells is one of them, and so is "1." before other numbers.
	spacedCell := strings.Count(rest, " ") == len(rest)/2 || strings.HasPrefix(rest, " ") && strings.Contains(rest, sign)
	bullet := len(sign) == 1 && only(sign, "-.*+") && !spacedCell
	number := strings.TrimRight(sign, ".)")
	numbered := len(number) == len(sign)-1 && isDigits(number) && !strings.Contains(rest, "1.")
	if numbered || bullet && len(rest) >= leastBoard-2 && !strings.HasPrefix(rest, "  ") {
		return len(text) - len(rest)
	}
	return 0
}

// cutIndex takes off the number or letter that starts a line, with the signs after it.
func cutIndex(f field) (rest field, index int) {
	start := len(f.text) - len(strings.TrimLeft(f.text, " |"))
	end := start + strings.IndexAny(f.text[start:]+" ", " :.)"+delimiters)
	if index = ordinal(f.text[start:end]); index == 0 {
		return f, 0
	}
	rest = f.slice(end, len(f.text))
	for _, signs := range [...]string{":.)", " \t,;", "|"} {
		if startsWithAny(rest.text, signs) {
			rest = rest.slice(1, len(rest.text))
		}
	}
	return rest, index
}

// findNote returns where a row ends and the words beside it start, or zeros. They must be set off
// by two spaces or a sign, unless they are a verdict or, after a whole board, the side to move.
func findNote(text string) (rowEnd, start int) {
	for i := 2; i < len(text) && len(text) <= mostFields; i++ {
		row, note := text[:i-1], text[i:]
		if !startsWithAny(text[i-1:], spaces) || startsWithAny(note, spaces) || isBlankText(row) || hasWord(row) {
			continue
		}
		first, rest, _ := strings.Cut(note, " ")
		player := wordSymbol(strings.TrimSuffix(first, "'s")).isLetter()
		worded := isWords(note) && (hasWord(first) || player && !startsWithAny(rest, cellChars+"|"))
		signed := startsWithAny(note, "<#(") || slices.Contains([]string{"//", "->", "=>", ">"}, first)
		verdict := slices.Contains([]string{"FIRST", "SECOND", "DRAW", "INVALID"}, strings.ToUpper(note))
		slash := strings.IndexByte(row, '/')
		whole := len(row) >= leastBoard && !strings.ContainsAny(row, spaces) &&
			(strings.ContainsAny(row, visibleBlanks) || slash > 0 && (len(row)+1)%(slash+1) == 0)
		switch {
		case verdict, signed && (only(note, "<>-= ") || isWords(note)), whole && player && (rest == "" || worded),
			worded && text[i-1] == '\t':
			return i - 1, i
		case worded && text[i-2] == ' ' && len(strings.TrimSpace(note)) > 2:
			return i - 2, i
		}
	}
	return 0, 0
}
