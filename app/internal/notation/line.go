package notation

import (
	"iter"
	"strings"
)

// line is one line of a text. All parsing looks at text, the line folded to
// ASCII; raw is kept for labels and messages.
type line struct {
	number    int
	raw, text string
	dashes    dashWidths
	// folded is whether raw and text differ.
	folded bool
	// milestones are places at even steps along a long folded line. Without
	// them, a line with many errors would take quadratic time.
	milestones *[]place
}

// dashWidths says how many hyphens a word processor made each long dash from.
type dashWidths struct{ en, em int }

// lines yields the lines of a text, however they end.
func lines(text string, dashes dashWidths) iter.Seq[line] {
	return func(yield func(line) bool) {
		for number, rest := 1, text; rest != ""; number++ {
			end, next, ascii := lineEnd(rest)
			l := line{number: number, raw: rest[:end], text: rest[:end], dashes: dashes, folded: !ascii}
			if l.folded {
				if l.text = l.fold(); end > milestoneGap {
					l.milestones = new([]place)
				}
			}
			if !yield(l) {
				return
			}
			rest = rest[next:]
		}
	}
}

// lineEnd returns where the first line ends, where the next starts, and whether
// the line is all printable ASCII.
func lineEnd(text string) (end, next int, ascii bool) {
	ascii = true
	for i := range len(text) {
		if text[i]-' ' <= '~'-' ' || text[i] == '\t' {
			continue
		}
		if text[i] == '\n' {
			return i, i + 1, ascii
		}
		// CR CR LF is CRLF that went through a Windows text stream once more.
		for _, ending := range [...]string{"\r\n", "\r\r\n", "\r", "\v", "\u0085", "\u2028", "\u2029"} {
			if text[i] == ending[0] && strings.HasPrefix(text[i:], ending) {
				return i, i + len(ending), ascii
			}
		}
		ascii = false
	}
	return len(text), len(text), ascii
}

// place is one position in a line: its offsets in text and raw, and the number
// of characters before it.
type place struct{ text, raw, column int32 }

const milestoneGap = 64

// find returns the place of an offset in text.
func (l *line) find(offset int) place {
	if !l.folded {
		offset := int32(min(offset, len(l.raw)))
		return place{offset, offset, offset}
	}
	var from place
	if l.milestones != nil {
		for len(*l.milestones) <= offset/milestoneGap {
			if last := len(*l.milestones) - 1; last >= 0 {
				from = (*l.milestones)[last]
			}
			*l.milestones = append(*l.milestones, l.walk(from, len(*l.milestones)*milestoneGap))
		}
		from = (*l.milestones)[offset/milestoneGap]
	}
	return l.walk(from, offset)
}

func (l *line) walk(p place, offset int) place {
	for int(p.raw) < len(l.raw) {
		ascii, size := l.foldAt(int(p.raw))
		if int(p.text)+len(ascii) > offset {
			break
		}
		p = place{p.text + int32(len(ascii)), p.raw + int32(size), p.column + 1}
	}
	return p
}

// written returns a field as the user wrote it.
func (l *line) written(f field) string {
	return l.raw[l.find(f.offset).raw:l.find(f.offset+len(f.text)).raw]
}

// nowhere is the offset of damage that has no column.
const nowhere = -1

// damage reports a cause at a place in text.
func (l *line) damage(offset int, cause string) *Error {
	d := &Error{Line: l.number, Cause: cause}
	if offset != nowhere {
		d.Column = int(l.find(offset).column) + 1
	}
	return d
}
