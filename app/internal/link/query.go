package link

import (
	"fmt"
	"net/url"
	"strings"

	"tictac/app/internal/words"
	"tictac/engine"
)

// A query holds values by name. One that turns out to be bad is removed.
type query map[string]string

func parseQuery(text string) query {
	q := query{}
	// url.ParseQuery would drop a badly escaped value, which must be reported.
	for pair := range strings.SplitSeq(strings.TrimPrefix(text, "?"), "&") {
		name, value, _ := strings.Cut(pair, "=")
		if plain, err := url.QueryUnescape(value); err == nil {
			value = plain
		}
		if value != "" {
			// An address copied out of HTML source has "&amp;" between its parameters.
			q[strings.TrimPrefix(name, "amp;")] = value
		}
	}
	return q
}

// Decode reads a link's query. A bad value is left at its default and gives a
// problem that names it; an unknown parameter is ignored.
func Decode(text string) (l Link, problems []string) {
	q := parseQuery(text)
	l.Rules = engine.Standard(3, 3, engine.O)
	for _, p := range parameters {
		if err := p.read(&l, q); err != nil {
			value := words.Shorten(q[p.name()])
			problems = append(problems, fmt.Sprintf("The link's %s=%s was ignored: %v.", p.name(), value, err))
			delete(q, p.name())
		}
	}
	if inQuiz(&l) && (q[boardParam{}.name()] == "" || !asksVerdict(&l)) {
		l.Question = max(l.Question, 1)
	}
	if !hasBoard(&l) {
		l.Board = engine.Board{}
	}
	return l, problems
}

// escape leaves a board's slashes readable, and a tree of numbers, which needs no escaping at all.
func escape(p parameter, value string) string {
	if p == NumbersParam {
		return value
	}
	return strings.ReplaceAll(url.QueryEscape(value), "%2F", "/")
}

// Encode returns a link's query, with its "?". Defaults are left out, except
// that "first" always comes last: mail programs drop a board's trailing dot.
func (l Link) Encode() string {
	var text strings.Builder
	text.WriteByte('?')
	for _, p := range parameters {
		if value := p.write(&l); value != "" && p != firstParam {
			text.WriteString(p.name() + "=" + escape(p, value) + "&")
		}
	}
	if !firstParam.applies(&l) {
		return strings.TrimSuffix(text.String(), "&")
	}
	return text.String() + firstParam.Name + "=" + firstParam.write(&l)
}
