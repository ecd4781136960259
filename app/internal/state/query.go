package state

import (
	"fmt"
	"net/url"
	"strings"

	"tictac/app/internal/notation"
)

// Decode reads a link's query. A bad value is left at its default and gives a
// problem that names it; an unknown parameter is ignored.
func Decode(query string) (link Link, problems []string) {
	values := map[string]string{}
	// url.ParseQuery would drop a badly escaped value, which must be reported.
	for pair := range strings.SplitSeq(strings.TrimPrefix(query, "?"), "&") {
		name, value, _ := strings.Cut(pair, "=")
		if plain, err := url.QueryUnescape(value); err == nil {
			value = plain
		}
		// An address copied out of HTML source has "&amp;" between its parameters.
		if name = strings.TrimPrefix(name, "amp;"); value != "" {
			values[name] = value
		}
	}
	d := decoder{Link: Start(BoardView)}
	for _, p := range parameters {
		value, given := values[p.name]
		if !given || !p.belongs(&d.Link) && !p.alwaysRead {
			continue
		}
		if err := p.read(&d, value); err != nil {
			problems = append(problems, fmt.Sprintf("The link's %s=%s was ignored: %v.", p.name, notation.Shorten(value), err))
		}
	}
	return d.finish(), problems
}

// Encode returns a link's query, with its "?". Defaults are left out, except
// that "first" always comes last: mail programs drop a board's trailing dot.
func (l Link) Encode() string {
	var query strings.Builder
	query.WriteByte('?')
	for _, p := range parameters {
		if p.name == "first" || !p.belongs(&l) {
			continue
		}
		if value := p.write(&l); value != "" {
			query.WriteString(p.name + "=" + strings.ReplaceAll(url.QueryEscape(value), "%2F", "/") + "&")
		}
	}
	return query.String() + "first=" + l.Rules.First.String()
}
