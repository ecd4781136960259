package notation

import (
	"slices"
	"strings"
)

// ReadAnswers is like [ReadLeniently] for lines that each start with a board of
// the set size. An entry's label is all that follows the board and its separator.
func ReadAnswers(data []byte, options Options, each func(Entry) error, damaged func(*Error) error) (Reading, error) {
	options.lenient, options.wholeLabels = true, true
	return read(data, options, slices.Concat([]family{answerForms}, families), each, damaged)
}

func answerForms(s *survey, yield func(form) bool) bool {
	runs, cells := &runReader{pitch: 1}, &runReader{delimiter: ','}
	return yield(form{survey: s, layout: lineLayout, width: s.cells(), scan: eachLine(func(a *assembler, p *piece) {
		whole := field{text: p.line.text}
		// The board is the shortest start of the line that is a whole one.
		for end := s.cells(); end <= min(len(whole.text), mostFields); end++ {
			start, rest := whole.slice(0, end), whole.slice(end, len(whole.text))
			separated := rest.text == "" || startsWithAny(rest.text, " :="+delimiters)
			if separated && (runs.readsBoard(a, p, start) || cells.readsBoard(a, p, start)) {
				p.label = withoutSeparator(rest).unquoted(p.line)
				return
			}
		}
		runs.readsBoard(a, p, whole.split(nil, ',')[0])
		p.end = closed
	})})
}

var withoutBrackets = strings.NewReplacer("[", " ", "]", " ", "{", " ", "}", " ", "(", " ", ")", " ")

// readsBoard reports whether a field is a board of the set size, in any brackets or quotes.
func (r *runReader) readsBoard(a *assembler, p *piece, f field) bool {
	p.reset(p.line)
	if opened := countAny(f.text, openers); opened > 0 && opened == countAny(f.text, closers) {
		f.text = withoutBrackets.Replace(f.text)
	}
	r.read(p, f.withoutQuotes())
	return p.fault == nil && len(p.cells) == a.cells() && (p.rows == 1 || p.rows == a.Rows)
}

func withoutSeparator(answer field) field {
	answer = answer.trim(spaces)
	for _, separator := range [...]string{"->", "=>", ",", ";", ":", "=", "|"} {
		if strings.HasPrefix(answer.text, separator) {
			return answer.slice(len(separator), len(answer.text)).trim(spaces).withoutQuotes()
		}
	}
	return answer.withoutQuotes()
}
