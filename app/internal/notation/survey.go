package notation

import "strings"

// sampleSize is how many lines or pieces settle the syntax and the shape. Later
// ones that do not fit are reported as damaged, so a sample cannot cause a misreading.
const sampleSize = 1000

// survey is a first look at the lines of a text.
type survey struct {
	// sample holds the first lines, cut to a length that bounds the work.
	sample []line
	// codeFrom is the number of the line on which source code starts, or 0.
	codeFrom int
	// delimiter is what separates the fields of most lines, or 0.
	delimiter byte
	// letters is whether X or O occurs; width is the commonest line length.
	letters bool
	width   int
	// visible and spaced count the lines with visible blanks, and the others
	// that have spaces.
	visible, spaced int
	// frame is what stands around every board, or nil.
	frame *frame
	// numbered is whether most lines start like "12: ".
	numbered bool
	// hyphens and underscores are whether those are blanks beside marks.
	hyphens, underscores bool
}

func surveyLines(text string, dashes dashWidths, options Options) *survey {
	s := &survey{}
	var content []string
	for l := range lines(text, dashes) {
		l.text = l.text[:min(len(l.text), 16*mostFields)]
		if len(content) == 0 && s.codeFrom == 0 && !isComment(l.text) && opensCode(l.text) {
			s.codeFrom = l.number
		}
		if _, isCount := parseCount(l.text); !isBlankText(l.text) && !isProse(l.text) && !isRule(l.text) && !isComment(l.text) && (!isCount || len(content) > 0 || len(l.text) > 2) {
			content = append(content, l.text)
		}
		if s.sample = append(s.sample, l); len(s.sample) == sampleSize {
			break
		}
	}
	if s.frame = findFrame(s.sample, options); s.frame == nil {
		s.weigh(content)
		return s
	}
	content, s.codeFrom = content[:0], 0
	for _, l := range s.sample {
		if _, inner, ok := s.frame.strip(l.text); ok && !isProse(inner.text) {
			content = append(content, inner.text)
		}
	}
	s.weigh(content)
	return s
}

// weigh takes the votes of the lines that may hold cells.
func (s *survey) weigh(content []string) {
	var widths votes
	numbered := 0
	for _, text := range content {
		if end := numberingEnd(text); end > 0 {
			numbered++
			text = text[end:]
		}
		widths.add(len(strings.TrimSpace(text)))
		if isDashes(text) {
			continue
		}
		s.letters = s.letters || strings.ContainsAny(text, markLetters)
		s.hyphens = s.hyphens || strings.Contains(text, "-")
		s.underscores = s.underscores || strings.Contains(text, "_")
		if hasVisibleBlank(text) {
			s.visible++
		} else if strings.Contains(text, " ") {
			s.spaced++
		}
	}
	s.width, s.numbered = widths.winner, numbered > len(content)/2

	if len(content) == 0 {
		// The cells of a table may be so few that its rows look like words.
		for _, l := range s.sample {
			content = append(content, l.text)
		}
	}
	s.delimiter = commonestDelimiter(content)
}

// isUnderline reports whether a line such as "-----" is drawing, because the
// boards have other blanks.
func (s *survey) isUnderline(text string) bool {
	return isDashes(text) && s.visible+s.spaced > 0 &&
		!(s.hyphens && strings.Contains(text, "-")) && !(s.underscores && strings.Contains(text, "_"))
}

func commonestDelimiter(content []string) (delimiter byte) {
	most := 0
	for _, candidate := range []byte("\t|;,") {
		with, without, total := 0, 0, 0
		for _, text := range content {
			count := strings.Count(text, string(candidate))
			if _, isCount := parseCount(text); isCount || count == 0 && isDashes(text) {
				continue
			}
			if total += count; count > 0 {
				with++
			} else {
				without++
			}
		}
		if with > without && total > most {
			delimiter, most = candidate, total
		}
	}
	return delimiter
}

// aside sets the kind of a piece whose line holds no cells, and reports whether
// that is so.
func (s *survey) aside(p *piece) bool {
	text := p.line.text
	onlyCells, numbers := true, false
	for i := range len(text) {
		onlyCells = onlyCells && charSymbols[text[i]] != noSymbol
		numbers = numbers || charSymbols[text[i]].isNumber()
	}
	switch {
	case onlyCells && !numbers:
		return false
	case s.isCount(p):
		p.kind = countPiece
	case onlyCells && !isSize(text):
		return false
	case isRule(text) && !s.isSpoiltBlanks(text):
		p.kind = rulePiece
	case isComment(text):
		p.kind = commentPiece
	case isProse(text):
		p.kind = prosePiece
	}
	return p.kind != cellsPiece
}

// isSpoiltBlanks tells a row of hyphens with one stray sign from a drawn line.
func (s *survey) isSpoiltBlanks(text string) bool {
	return s.hyphens && countAny(text, "+=*~#:") == 1 && (s.delimiter != '|' || strings.Contains(text, "|"))
}

// isCount tells a number of boards from a row such as "120" or "456".
func (s *survey) isCount(p *piece) (ok bool) {
	if p.count, ok = parseCount(p.line.text); !ok {
		return false
	}
	text := strings.TrimSpace(p.line.text)
	if text == "0" && (s.spaced > 0 || p.line.text != text) {
		return false // the letter O among spaces
	}
	if !s.letters && strings.Trim(text, "012,") == "" {
		return len(text) < s.width && len(text) == len(p.line.text) && s.spaced == 0 || len(text) < s.width-2 && s.visible > s.spaced
	}
	return len(text) != s.width || len(text) < 2 || !strings.Contains(digits, text)
}

// votes finds the commonest of some small numbers. A tie goes to the larger.
type votes struct {
	counts [mostFields + 1]int
	winner int
}

func (v *votes) add(n int) {
	n = min(n, mostFields)
	v.counts[n]++
	if lead := v.counts[n] - v.counts[v.winner]; lead > 0 || lead == 0 && n > v.winner {
		v.winner = n
	}
}
