package main

import (
	"errors"
	"flag"
	"fmt"
	"strconv"
	"strings"

	"tictac/app/internal/figure"
	"tictac/app/internal/illustrate"
)

const figureHelp = `Usage: tictac figure [flags] LINK

Prints the main figure of a link, or of its query alone, as the page would save
it: a board, the figure of its open panel, a search at its step, a page of the
gallery or the chart. The flags for the rules fill in what the link leaves out.

Examples:
  tictac figure 'board=OX./.../...&show=why' > reasons.svg
  tictac figure -format tikz 'view=search&board=OXO/.X./.O.&walk=end' > tree.tex
`

var figureFormats = map[string]func(figure.Picture) string{"svg": figure.Picture.SVG, "tikz": figure.Picture.TikZ}

func declareFigure(flags *flag.FlagSet) action {
	rules, write := declareRules(flags, 0, "3x3"), figure.Picture.SVG
	flags.Lookup("first").Usage = "the `mark` that moves first: O or X (default as in the page)"
	flags.Func("format", "the `format`: svg or tikz (default svg)", func(value string) error {
		if write = figureFormats[strings.ToLower(value)]; write == nil {
			return errors.New("the format must be svg or tikz")
		}
		return nil
	})
	return func(c console, links []string) (int, error) {
		if len(links) != 1 {
			return exitError, errors.New(`figure takes one link, in quotes (see "tictac figure -h")`)
		}
		query, err := queryOf(links[0])
		if err != nil {
			return exitError, err
		}
		// Of two values for one parameter, the later counts.
		picture, err := illustrate.Link(rules.query() + query)
		if err != nil {
			return exitError, err
		}
		_, err = c.out.WriteString(write(picture))
		return exitOK, err
	}
}

// queryOf takes a whole address or a bare query.
func queryOf(text string) (string, error) {
	text, _, _ = strings.Cut(strings.TrimSpace(text), "#")
	if _, query, isAddress := strings.Cut(text, "?"); isAddress || strings.Contains(text, "://") {
		return query, nil
	}
	if !strings.Contains(text, "=") {
		return "", fmt.Errorf("%q is not a link or a query, such as board=XO./.../.OX", text)
	}
	return text, nil
}

// query writes the flags that were set as the start of a link's query.
func (r *ruleFlags) query() (query string) {
	add := func(set bool, pair string) {
		if set {
			query += pair + "&"
		}
	}
	add(r.first != 0, "first="+r.first.String())
	add(r.rows != 0, fmt.Sprintf("size=%dx%d", r.rows, r.cols))
	add(r.k != 0, "k="+strconv.Itoa(r.k))
	add(r.misere, "misere=1")
	return query
}
