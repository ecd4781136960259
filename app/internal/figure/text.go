package figure

import "strings"

// textWidth estimates the width of a line of text. No writer knows the reader's
// fonts, so it errs on the wide side of the usual sans-serif faces.
func (s style) textWidth(text string) int {
	hundredths := 0
	for _, char := range text {
		switch {
		case strings.ContainsRune(" .,:;'!()ijlftrI", char):
			hundredths += 34
		case char > '~' || strings.ContainsRune("mwMW+=", char):
			hundredths += 82
		case char >= 'A' && char <= 'Z':
			hundredths += 70
		default:
			hundredths += 60
		}
	}
	if s.bold {
		hundredths += hundredths / 12
	}
	return hundredths * s.size / 100
}

// fitting returns the style, made smaller if text would otherwise be wider than width.
func (s style) fitting(text string, width int) style {
	if needed := s.textWidth(text); needed > width {
		s.size = max(1, s.size*width/needed)
	}
	return s
}

// wrap breaks text between words, into lines of at most width.
func (s style) wrap(text string, width int) (lines []string) {
	for word := range strings.FieldsSeq(text) {
		last := len(lines) - 1
		if last >= 0 && s.textWidth(lines[last]+" "+word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

func (s style) lineHeight() int { return s.size * 4 / 3 }
