package lists

import (
	"errors"
	"fmt"
	"strings"

	"tictac/app/internal/grade"
	"tictac/app/internal/notation"
	"tictac/app/internal/words"
	"tictac/engine"
)

// The kinds of finding.
const (
	Missing      = grade.Missing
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
	Groups grade.Groups `json:"groups"`
	// Notes are slips of format.
	Notes []string `json:"notes"`
	// Bug is nil unless a known mistake gives exactly the list's boards.
	Bug *grade.Bug `json:"bug"`
	// ByMarks has a row for each number of marks, from 0. Its columns add up to Boards and Expected.
	ByMarks []MarksRow `json:"byMarks"`
	// Score is from 0 to 1, and Parts is the rubric behind it.
	Score float64      `json:"score"`
	Parts []grade.Part `json:"parts"`
	// OtherSize is set if the list seems to be for another size of board. It then has no findings or counts.
	OtherSize *Size `json:"otherSize,omitempty"`
	// LooksLikeAnswers is set if the file seems to be a solver's answers, and no list.
	LooksLikeAnswers bool `json:"looksLikeAnswers,omitempty"`
	// Error is why the file could not be checked at all.
	Error string `json:"error,omitempty"`
	// Seems is what such a file holds in the place of a list, if that shows.
	Seems notation.Content `json:"seems,omitempty"`
}

// MarksRow counts the boards with one number of marks: those read, repeats included, and those of the right list.
type MarksRow struct {
	Marks    int `json:"marks"`
	Found    int `json:"found"`
	Expected int `json:"expected"`
}

// emptyReport has no list that JSON would write as null.
func emptyReport(name string) Report {
	return Report{Name: name, Groups: grade.Groups{}, Notes: []string{}, ByMarks: []MarksRow{}, Parts: []grade.Part{}}
}

// Unreadable returns the report of a file that could not be checked.
func Unreadable(name string, err error) Report {
	report := emptyReport(name)
	report.Error = err.Error()
	if refusal, ok := errors.AsType[*notation.Error](err); ok {
		report.Seems = refusal.Seems
	}
	report.Summary = report.summarize()
	return report
}

func ofOtherSize(name string, size Size, set engine.Rules) Report {
	report := emptyReport(name)
	report.OtherSize = &size
	report.Summary = fmt.Sprintf("Wrong: this looks like a list of %v boards, but the size is set to %v.",
		size, Size{set.Rows, set.Cols})
	return report
}

// Plain returns the report with no board marked in its sentences, so that each
// is a string in JSON.
func (r Report) Plain() Report {
	r.Groups, r.Bug = r.Groups.Plain(), r.Bug.Plain()
	return r
}

// Result returns "correct", "wrong" or "unreadable".
func (r Report) Result() string { return grade.Result(r.Correct, r.Error) }

// Group returns the findings of one kind, of which there may be none.
func (r Report) Group(kind string) grade.Group { return r.Groups.Of(kind) }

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
