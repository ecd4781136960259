package lists

import (
	"fmt"
	"slices"
	"strings"

	"tictac/app/internal/grade"
	"tictac/app/internal/words"
	"tictac/engine"
)

// The kinds of finding.
const (
	Missing      = "missing"
	Duplicate    = "duplicate"
	Unreachable  = "unreachable"
	NonCanonical = "non-canonical"
	OutOfOrder   = "out-of-order"
	Malformed    = "malformed"
)

// Kinds lists the kinds of finding in the order of a report.
var Kinds = [...]string{Missing, Duplicate, Unreachable, NonCanonical, OutOfOrder, Malformed}

// Report is the result of checking one list. The JSON of its [Report.Plain] form
// is a public format.
type Report struct {
	Name string `json:"name"`
	// Correct is about content; a correct list may have Notes.
	Correct bool   `json:"correct"`
	Summary string `json:"summary"`
	// How is a phrase to follow "Read as".
	How string `json:"how"`
	// Boards counts the boards that were read, repeats included. Expected is the
	// length of the right list, with the empty board only if HasEmpty.
	Boards   int  `json:"boards"`
	Expected int  `json:"expected"`
	HasEmpty bool `json:"hasEmpty"`
	// Groups has the kinds that occur.
	Groups []grade.Group `json:"groups"`
	// Notes are slips of format.
	Notes []string `json:"notes"`
	// Bug is nil unless a known mistake gives exactly the list's boards.
	Bug *Bug `json:"bug"`
	// ByMarks has a row for each number of marks, from 0. Its columns add up to Boards and Expected.
	ByMarks []MarksRow `json:"byMarks"`
	// OtherSize is set if the list seems to be for another size of board. It then has no findings or counts.
	OtherSize *Size `json:"otherSize,omitempty"`
	// LooksLikeAnswers is set if the file seems to be a solver's answers, and no list.
	LooksLikeAnswers bool `json:"looksLikeAnswers,omitempty"`
	// Error is why the file could not be checked at all.
	Error string `json:"error,omitempty"`
}

// MarksRow counts the boards with one number of marks: those read, repeats included, and those of the right list.
type MarksRow struct {
	Marks    int `json:"marks"`
	Found    int `json:"found"`
	Expected int `json:"expected"`
}

// Bug is a mistake in a program that would print the list's boards.
type Bug struct {
	Causes      []string `json:"causes"`
	Explanation string   `json:"explanation"`
	// Board shows the first cause, and BoardNote says how. Board is "" if the cause leaves no board to read.
	Board     string      `json:"board"`
	BoardNote words.Prose `json:"boardNote"`
}

// Unreadable returns the report of a file that could not be checked.
func Unreadable(name string, err error) Report {
	report := Report{Name: name, Error: err.Error(), Groups: []grade.Group{}, Notes: []string{}, ByMarks: []MarksRow{}}
	report.Summary = report.summarize()
	return report
}

func ofOtherSize(name string, size Size, set engine.Rules) Report {
	return Report{
		Name: name, OtherSize: &size, Groups: []grade.Group{}, Notes: []string{}, ByMarks: []MarksRow{},
		Summary: fmt.Sprintf("Wrong: this looks like a list of %v boards, but the size is set to %v.",
			size, Size{set.Rows, set.Cols}),
	}
}

// Plain returns the report with no board marked in its sentences, so that each
// is a string in JSON.
func (r Report) Plain() Report {
	r.Groups = slices.Clone(r.Groups)
	for i := range r.Groups {
		findings := slices.Clone(r.Groups[i].Findings)
		for j := range findings {
			findings[j].Message = findings[j].Message.Plain()
		}
		r.Groups[i].Findings = findings
	}
	if r.Bug != nil {
		bug := *r.Bug
		bug.BoardNote = bug.BoardNote.Plain()
		r.Bug = &bug
	}
	return r
}

// Result returns "correct", "wrong" or "unreadable".
func (r Report) Result() string {
	switch {
	case r.Error != "":
		return "unreadable"
	case r.Correct:
		return "correct"
	}
	return "wrong"
}

// Group returns the findings of one kind, of which there may be none.
func (r Report) Group(kind string) grade.Group {
	for _, group := range r.Groups {
		if group.Kind == kind {
			return group
		}
	}
	return grade.Group{Kind: kind}
}

func (r Report) summarize() string {
	if r.Error != "" {
		return "Not checked: " + r.detail()
	}
	return words.Capital(r.Result()) + ": " + r.detail()
}

// Detail is the sentence to show beside the [Report.Result].
func (r Report) Detail() string {
	_, detail, _ := strings.Cut(r.Summary, ": ")
	return words.Capital(detail)
}

func (r Report) detail() string {
	if r.LooksLikeAnswers {
		return "this looks like a solver's answers, and not a list of boards."
	}
	if r.Error != "" {
		return r.Error + "."
	}
	boards, empty := words.Count(r.Boards, "board"), "without"
	if r.HasEmpty {
		empty = "with"
	}
	if r.Correct {
		return fmt.Sprintf("all %s, %s the empty one.", boards, empty)
	}
	var counts []string
	for _, group := range r.Groups {
		counts = append(counts, words.Number(group.Count)+" "+group.Kind)
	}
	return fmt.Sprintf("%s, in a list of %s that should have %s.",
		strings.Join(counts, ", "), boards, words.Number(r.Expected))
}
