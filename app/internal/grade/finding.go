// Package grade holds what the reports on a list of boards and on a solver share.
package grade

import (
	"fmt"
	"io"
	"slices"

	"tictac/app/internal/words"
)

// MaxFindings is the most findings of one kind that a report lists.
const MaxFindings = 20

// Group is the findings of one kind.
type Group struct {
	Kind  string `json:"kind"`
	Count int    `json:"count"`
	// Findings are the first [MaxFindings].
	Findings []Finding `json:"findings"`
}

// Finding is one wrong line or one missing board.
type Finding struct {
	// Line is the wrong line, or the line that a missing board belongs before.
	Line int `json:"line"`
	// Text is the line as it was written, cut short; "" for a missing board.
	Text string `json:"text"`
	// Board is the line's board or the missing one, and Correction the board to
	// write in the line's place. Each has slashes between its rows, or is "".
	Board      string      `json:"board"`
	Correction string      `json:"correction"`
	Message    words.Prose `json:"message"`
}

// First returns the first finding, or none.
func (g Group) First() (f Finding) {
	if len(g.Findings) > 0 {
		return g.Findings[0]
	}
	return f
}

// Admit counts a finding, and reports whether it should be listed.
func (g *Group) Admit() bool {
	g.Count++
	return g.Count <= MaxFindings
}

// Add counts a finding, and lists it if there is room. Its message is the parts of a [words.Say].
func (g *Group) Add(f Finding, message ...any) {
	if g.Admit() {
		f.Message = words.Say(message...)
		g.Findings = append(g.Findings, f)
	}
}

// Groups has a group for each kind of finding that occurs.
type Groups []Group

// Of returns the findings of one kind, of which there may be none.
func (groups Groups) Of(kind string) Group {
	if i := slices.IndexFunc(groups, func(g Group) bool { return g.Kind == kind }); i >= 0 {
		return groups[i]
	}
	return Group{Kind: kind}
}

// Plain returns a copy with no board marked in its messages, so that each is a string in JSON.
func (groups Groups) Plain() Groups {
	groups = slices.Clone(groups)
	for i := range groups {
		findings := slices.Clone(groups[i].Findings)
		for j := range findings {
			findings[j].Message = findings[j].Message.Plain()
		}
		groups[i].Findings = findings
	}
	return groups
}

// Missing is the kind of finding that is about a board, and not about a line.
const Missing = "missing"

// WriteFindings prints the end of a report.
func WriteFindings(w io.Writer, groups Groups, notes []string) {
	for _, group := range groups {
		fmt.Fprintf(w, "  %s: %s\n", words.Capital(group.Kind), words.Number(group.Count))
		for _, finding := range group.Findings {
			if group.Kind == Missing {
				fmt.Fprintf(w, "    %s\n", finding.Message)
			} else {
				fmt.Fprintf(w, "    line %d %q: %s\n", finding.Line, finding.Text, finding.Message)
			}
		}
		if more := group.Count - len(group.Findings); more > 0 {
			fmt.Fprintf(w, "    and %s more\n", words.Number(more))
		}
	}
	for _, note := range notes {
		fmt.Fprintf(w, "  Note: %s\n", note)
	}
}
