package notation

import (
	"cmp"
	"slices"
	"strings"
)

const writeDots, unlikeOthers = "write the blanks as dots", "the line is not written like the others"

// plainForms proposes, in each dress, lines that are runs of cells: a board each, or a row each.
func plainForms(bare *survey, enter func(form)) {
	for _, d := range dresses(bare) {
		s := bare
		if d != bare.dress && !bare.settled {
			s = newSurvey(bare.source, bare.Options, d)
		}
		propose := func(f form, r runReader) {
			r.visible = s.symbols&(1<<dot|1<<hyphen) != 0 || s.symbols.has(underscore) && strings.Contains(s.last, "_")
			f.survey, f.layout, f.scan = s, cmp.Or(f.layout, lineLayout), eachLine(r.cutLine)
			for _, f.headed = range [...]bool{true, false} {
				if f.grid && s.Rows != 1 && (s.header != "" || !f.headed) || !f.grid && !f.headed {
					enter(f)
				}
			}
		}
		proposeLists(s, proposeDelimited(s, propose), propose)
		proposeGrids(s, propose)
	}
}

func proposeLists(s *survey, drawn bool, propose func(form, runReader)) {
	widths, anySpacedOut := listWidths(s), false
	for _, width := range widths {
		f := form{width: width, standing: listStanding(s, drawn), squareOnly: s.dress.isOneSided()}
		spacedOut := s.keepsTo(0, 2) && (s.longest+1)/2 == width
		if anySpacedOut = anySpacedOut || spacedOut; spacedOut {
			propose(form{width: width, standing: likely, grows: s.lineCount > 1}, runReader{pitch: 2})
		}
		// On one line alone, an extra space could be anywhere.
		f.shrinks = !spacedOut && (s.shortest > width || s.lenient)
		f.grows = s.spaced && s.lineCount > 1 && (s.hasLength(width) || mayAllBeShort(s))
		if s.spaced && s.longest < width && !s.hasLength(width) {
			f.standing = remote
		}
		propose(f, runReader{pitch: 1})

		// One space too many is taken for a trailing one.
		margin := s.longest - width
		if margin > 1 && !spacedOut && (margin == s.indent() || margin < s.indent() && s.trailing) {
			propose(form{width: width, standing: likely, grows: !s.trailing}, runReader{pitch: 1, margin: margin})
		}
	}
	if s.symbols.has(space) && (!anySpacedOut || s.symbols&visible != 0) {
		propose(form{width: widths[0], standing: likely, squareOnly: true}, runReader{})
	}
}

// listStanding leaves room for a grid where spaces are cells, since they may be its margins.
func listStanding(s *survey, drawn bool) standing {
	// The first lines of the assignment's list would also make an indented grid.
	startsSorted := strings.Contains(s.text[:min(len(s.text), mostFields)], "        X\n       OX")
	switch {
	case drawn || s.dress.closing != "" && s.borders && s.spaced:
		return remote
	case !s.spaced && (!s.symbols.has(space) || s.symbols&visible != 0) || startsSorted:
		return sure
	}
	return likely
}

// mayAllBeShort reports whether every line may be a board that lost its trailing spaces, and not a row.
func mayAllBeShort(s *survey) bool {
	span := s.extent() - s.indent()
	rowLike := span <= 4 || span <= s.lineCount && s.lineCount < leastBoard || s.isSpacedOut()
	return !s.trailing && s.symbols&visible == 0 && !rowLike
}

// listWidths returns how many cells the boards of a list may have, where spaces are blanks.
func listWidths(s *survey) (widths []int) {
	if s.sized() {
		return []int{s.cells()}
	}
	for side := leastRow; squareSide(side*side) != 0; side++ {
		n := side * side
		padded := !s.isSpacedOut() && (s.longest == n+1 || s.extent() == n)
		if s.hasLength(n) || padded || (s.longest+1)/2 == n {
			widths = append(widths, n)
		}
	}
	if widths == nil {
		return []int{leastBoard}
	}
	return widths
}

// cutLine fills a piece from a line in the form's dress.
func (r *runReader) cutLine(a *assembler, p *piece) {
	u := a.dress.undo(a.withoutPrompt(p))
	if a.dress.closing != "" {
		u.text = strings.TrimSuffix(u.text, strings.Repeat(" ", r.margin))
	}
	r.read(p, u.field)
	p.index = u.index
	p.dressed = p.rows == 1 && len(p.cells) < len(u.text) && strings.Contains(u.text, " ")
	p.dressed = p.dressed || u.quoted && strings.ContainsAny(p.line.text, quotes)
	if r.delimiter != 0 {
		r.checkDelimited(a, p)
	}
	switch {
	case u.misfit && !isBlankText(p.line.text):
		p.fail(nowhere, unlikeOthers)
	case u.note.text != "":
		p.label = p.line.written(u.note)
		if p.end == open {
			p.end = noted
		}
	case u.label.text != "":
		p.label = strings.TrimSpace(p.line.written(u.label))
		// "Turn: X" is no board that lost its spaces, but "Board 2: X" is.
		p.certain = strings.ContainsAny(p.label, digits) && p.fault == nil && len(p.cells) > 0
	}
}

// checkDelimited looks at a line that was cut at a delimiter.
func (r *runReader) checkDelimited(a *assembler, p *piece) {
	first, last := r.parts[0].text, r.parts[len(r.parts)-1].text
	offCentre := func(f field) bool {
		mark := strings.IndexAny(f.text, markLetters)
		return len(f.text) == len(r.parts) && len(f.text) == len(last) && mark >= 0 && 2*mark+1 != len(f.text)
	}
	p.dressed, p.certain = false, len(p.cells) >= leastRow && p.symbols()&(letters|visible) != 0
	switch {
	case len(r.parts) == 1, r.delimiter == '|' && first+last == "" && len(p.line.text) > 4 && a.dress == (dress{}):
		p.fail(nowhere, unlikeOthers)
	case !a.borders && slices.ContainsFunc(r.parts, offCentre):
		a.lower(remote) // these may be the rows of a board
	}
}

// withoutPrompt takes off the prompt that follows a last board which has no line end.
func (a *assembler) withoutPrompt(p *piece) string {
	board, rest := p.line.text[:min(a.width, len(p.line.text))], p.line.text[min(a.width, len(p.line.text)):]
	glued := !a.grid && (len(rest) > 1 && rest[0] != ' ' || rest == "%")
	if !glued || !only(board, cellChars) || isBlankText(board) || !isConsole(rest) {
		return p.line.text
	}
	a.leaveOut(Console, p.line)
	return board
}

// proposeDelimited tries each delimiter that stands between single cells: those of a
// drawn grid, of "[X][O][ ]", of Markdown or of a spreadsheet. It reports whether the text may be drawn.
func proposeDelimited(s *survey, propose func(form, runReader)) (drawn bool) {
	row := s.dress.undo(s.first).field
	for _, delimiter := range []byte(delimiters + "]") {
		// Underscores are the floors of cells only if the last row stands on none.
		fields := row.split(nil, delimiter)
		unfloored := len(fields[0].text) > 2 && fields[0].text[0] == '_' && strings.Contains(s.last, "_")
		if len(fields) < 2 || !areCells(fields) || unfloored || delimiter == ']' && s.dress.closing != "]" {
			continue
		}
		f := form{grid: true, layout: gridLayout}
		if delimiter == '|' || delimiter == ']' {
			f.layout, drawn = drawnLayout, true
		}
		// A delimiter on one side only may be beside an empty column.
		if s.dress.isOneSided() && !s.dress.indexed && s.symbols&(visible|nought) == 0 {
			f.standing, f.squareOnly = likely, true
		}
		propose(f, runReader{delimiter: delimiter})
		f = form{layout: tableLayout, width: listWidths(s)[0]}
		if isBlankText(fields[len(fields)-1].text) || fields[0].text == "" {
			f.standing = likely
		}
		propose(f, runReader{delimiter: delimiter})
	}
	return drawn
}

// widestPitch is the distance between cells that are printed as " X ".
const widestPitch = 3

// proposeGrids tries, where spaces are blanks, every margin and pitch that the marks keep to.
func proposeGrids(s *survey, propose func(form, runReader)) {
	if s.symbols&(visible|nought|counting) != 0 || !s.symbols.has(space) {
		propose(form{grid: true, layout: gridLayout}, runReader{})
	}
	for pitch := 1; pitch <= widestPitch && s.symbols.has(space); pitch++ {
		for margin := max(s.indent()-7*pitch, 0); margin <= s.indent(); margin++ {
			literal := margin == 0 && pitch == 1
			if literal || s.symbols&visible == 0 && s.keepsTo(margin, pitch) && fitsHeader(s, margin, pitch) {
				propose(spacedGrid(s, margin, pitch), runReader{margin: margin, pitch: pitch})
			}
		}
	}
}

func spacedGrid(s *survey, margin, pitch int) form {
	f := form{grid: true, layout: gridLayout, standing: likely, squareOnly: true}
	f.reach = (s.extent() - margin + pitch - 1) / pitch
	// A line as long as a board is not a row with spaces after it.
	f.grows, f.shrinks = s.symbols&visible == 0, !s.hasLength(max(s.cells(), leastBoard))
	switch {
	case margin == 0 && pitch == 1 && fitsHeader(s, margin, pitch):
		f.standing, f.squareOnly = sure, s.longest > 4 && (s.indent() > 0 || s.isSpacedOut())
	case margin == 0 && pitch == 2 && s.indent() == 0 && f.shrinks:
		f.standing = sure
	case margin == 1 && pitch == 2 && s.dress.closing != "":
		f.standing, f.squareOnly = sure, false
	}
	return f
}

// fitsHeader reports whether cells stand under their coordinates, if there are any.
func fitsHeader(s *survey, margin, pitch int) bool {
	names := coordinates(s.header)
	if names == nil || slices.Contains(names, "0") && s.symbols&letters == 0 {
		return true
	}
	first, second := strings.Index(s.header, names[0]), strings.Index(s.header, names[1])
	return pitch == second-first && margin == max(first-s.dress.undo(s.first).offset, 0)
}
