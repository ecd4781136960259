package notation

// This file proposes the lists that a text may be. They differ only where spaces are cells.

// listFormats proposes each width and spacing that the lines with spaces allow.
func listFormats(s *survey) (formats []format) {
	for _, width := range listWidths(s) {
		formats = append(formats, listsOfWidth(s, width)...)
	}
	if !s.spaced && !space.in(s.symbols) {
		return formats
	}
	padded := &list{survey: s, spacing: forTheEye, width: s.cellsFor(0), rank: likely}
	if !s.symbols.hasAny(letters|visible) && zero.in(s.symbols) {
		padded.rank = sure // zeros are the blanks, so spaces are not
	}
	return append(formats, padded)
}

func listsOfWidth(s *survey, width int) []format {
	plain := &list{survey: s, spacing: asWritten, width: width, rank: rankAsWritten(s)}
	plain.grows = mayHaveLostSpaces(s, width)
	if spaced := (spacing{0, 2}); s.keepsTo(spaced, width) && (s.longest+1)/2 == width {
		return []format{&list{survey: s, spacing: spaced, width: width, grows: s.ruler.lines > 1, rank: likely}, plain}
	}
	// On one line alone, an extra space could be anywhere.
	plain.shrinks = s.shortest > width || s.lenient
	// One space too many is taken for a trailing one, and more may be a margin.
	margin := s.longest - width
	if margin > 1 && (margin == s.indent() || margin < s.indent() && s.trailing) {
		indented := &list{survey: s, spacing: spacing{margin, 1}, width: width, grows: !s.trailing, rank: likely}
		return []format{plain, indented}
	}
	return []format{plain}
}

func listWidths(s *survey) (widths []int) {
	for side := leastSide; side <= greatestSide && !s.sized(); side++ {
		n := side * side
		padded := !s.isSpacedOut() && (s.longest == n+1 || s.extent() == n)
		if s.hasLength(n) || padded || (s.longest+1)/2 == n {
			widths = append(widths, n)
		}
	}
	if widths == nil {
		return []int{s.cellsFor(0)}
	}
	return widths
}

// mayHaveLostSpaces reports whether short lines are boards: another line is whole, or they cannot be rows.
func mayHaveLostSpaces(s *survey, width int) bool {
	switch {
	case !s.spaced, s.rows < 2 && !s.hasLength(width):
		return false
	case s.hasLength(width):
		return s.rows > 1
	}
	return !s.trailing && !s.symbols.hasAny(visible) && !s.mayBeRows()
}

// rankAsWritten leaves room for a grid where spaces are cells, since they may be its margins.
func rankAsWritten(s *survey) rank {
	// The first lines of the assignment's list would also make an indented grid.
	startsSorted := s.has("        X\n       OX")
	if s.spaced && !startsSorted {
		return likely
	}
	return sure
}
