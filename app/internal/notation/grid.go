package notation

import (
	"slices"
	"strings"
)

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
