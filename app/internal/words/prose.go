package words

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// Prose is sentences in which boards are marked as boards, so that a page can
// set them apart without guessing where one ends.
type Prose []Span

// Span is a run of words, or one board.
type Span struct {
	Text  string
	Board bool `json:",omitempty"`
}

// Board marks an argument of [Say] as a board.
type Board string

// Say joins its parts: a [Board], other [Prose], or anything that prints.
func Say(parts ...any) Prose {
	var prose Prose
	for _, part := range parts {
		switch part := part.(type) {
		case Board:
			prose = append(prose, Span{Text: string(part), Board: true})
		case Prose:
			prose = append(prose, part...)
		default:
			prose = append(prose, Span{Text: fmt.Sprint(part)})
		}
	}
	return prose
}

func (p Prose) String() string {
	var text strings.Builder
	for _, span := range p {
		text.WriteString(span.Text)
	}
	return text.String()
}

// Plain returns the same words with no board marked.
func (p Prose) Plain() Prose { return Prose{{Text: p.String()}} }

// MarshalJSON writes a list of spans, or a string if no board is marked.
func (p Prose) MarshalJSON() ([]byte, error) {
	if slices.ContainsFunc(p, func(span Span) bool { return span.Board }) {
		return json.Marshal([]Span(p))
	}
	return json.Marshal(p.String())
}

// UnmarshalJSON reads either form that [Prose.MarshalJSON] writes.
func (p *Prose) UnmarshalJSON(data []byte) error {
	var text string
	if json.Unmarshal(data, &text) != nil {
		return json.Unmarshal(data, (*[]Span)(p))
	}
	*p = nil
	if text != "" {
		*p = Prose{{Text: text}}
	}
	return nil
}
