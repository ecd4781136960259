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

// answerForms takes for the board the shortest start of a line that is a whole one.
func answerForms(s *survey, enter func(form)) {
	r := &runReader{pitch: 1}
	enter(form{survey: s, layout: lineLayout, width: s.cells(), scan: eachLine(func(_ *assembler, p *piece) {
		whole := field{text: p.line.text}
		for end := min(s.cells(), len(whole.text)); end <= min(len(whole.text), mostFields); end++ {
			rest := whole.slice(end, len(whole.text))
			if rest.text != "" && !startsWithAny(rest.text, " :="+delimiters) {
				continue
			}
			p.reset(p.line)
			r.read(p, whole.slice(0, end).withoutQuotes())
			if p.fault == nil && len(p.cells) == s.cells() && (p.rows == 1 || p.rows == s.Rows) {
				answer := strings.TrimPrefix(strings.TrimLeft(rest.text, " :=>"+delimiters), "->")
				p.label = rest.slice(len(rest.text)-len(answer), len(rest.text)).trim(spaces).withoutQuotes().unquoted(p.line)
				return
			}
		}
		p.reset(p.line)
		r.read(p, whole.split(nil, ',')[0])
		p.end = closed
	})})
}
