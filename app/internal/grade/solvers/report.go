package solvers

import (
	"fmt"
	"strings"

	"tictac/app/internal/grade"
	"tictac/app/internal/grade/lists"
	"tictac/app/internal/grade/solvers/bugs"
	"tictac/app/internal/grade/solvers/cases"
	"tictac/app/internal/words"
	"tictac/engine"
)

// The kinds of finding about a file's lines.
const (
	Missing    = lists.Missing
	Repeated   = "repeated"
	Unreadable = "unreadable"
	Illegal    = "illegal"
	Extra      = "extra"
)

// Kinds lists the kinds of finding in the order of a report.
var Kinds = [...]string{Missing, Repeated, Unreadable, Illegal, Extra}

// Report is the result of marking one file. The JSON of its [Report.Plain] form
// is a public format.
type Report struct {
	Name    string     `json:"name"`
	Correct bool       `json:"correct"`
	Kind    cases.Kind `json:"kind"`
	Summary string     `json:"summary"`
	// How is a phrase to follow "Read as".
	How string `json:"how"`
	// Caution says why the rest may not be about the boards that the program was given.
	Caution string `json:"caution,omitempty"`
	// Each of the Cases is Right, Wrong or Missing. Slow moves are right.
	Cases   int `json:"cases"`
	Right   int `json:"right"`
	Wrong   int `json:"wrong"`
	Missing int `json:"missing"`
	Slow    int `json:"slow"`
	// Smallest is the wrong board with the fewest marks.
	Smallest *Failure `json:"smallest"`
	// Game has the cells of the game that Beaten tells.
	Game   []engine.Cell `json:"game"`
	Beaten *Beaten       `json:"beaten,omitempty"`
	Bug    *bugs.Bug     `json:"bug"`
	// Table sets what was said against what is true.
	Table *Table `json:"table,omitempty"`
	// More has the next simplest wrong boards, one for each class of images, of
	// which there are Classes in all.
	More    []Failure `json:"more"`
	Classes int       `json:"classes"`
	// Slowest is the simplest board on which a win was delayed.
	Slowest *Failure `json:"slowest,omitempty"`
	// Patterns say where the wrong answers lie.
	Patterns []Pattern     `json:"patterns"`
	Groups   []grade.Group `json:"groups"`
	Notes    []string      `json:"notes"`
	// Error is why the file could not be marked at all.
	Error string `json:"error,omitempty"`
}

// Failure is a board whose answer falls short.
type Failure struct {
	Board string `json:"board"`
	Line  int    `json:"line"`
	// Got and Want are verdicts, or moves as the file writes them.
	Got    string `json:"got"`
	Want   string `json:"want"`
	Reason string `json:"reason"`
	// Played has the cell played, if it is on the board, and Better those to play. Both count from 0.
	Played []engine.Cell `json:"played,omitempty"`
	Better []engine.Cell `json:"better,omitempty"`
	// Images counts the wrong boards among the board's images, itself included.
	Images int `json:"images"`
	// Link opens the board. The command line sets it.
	Link string `json:"link,omitempty"`
}

// Table counts answers by what is true, in rows, and what was said, in columns.
type Table struct {
	Corner  string   `json:"corner"`
	Columns []string `json:"columns"`
	Rows    []Row    `json:"rows"`
}

// Row is the answers on boards with one true outcome. Right marks the columns that are right.
type Row struct {
	Name   string `json:"name"`
	Counts []int  `json:"counts"`
	Right  []bool `json:"right"`
}

// Pattern divides the answers by something that their boards have.
type Pattern struct {
	By    string `json:"by"`
	Parts []Part `json:"parts"`
}

// String lists the parts that have wrong answers, as in "5 marks: 12 of 40; 6 marks: 3 of 40".
func (p Pattern) String() string {
	var parts []string
	for _, part := range p.Parts {
		if part.Wrong > 0 {
			parts = append(parts, part.Name+": "+words.Number(part.Wrong)+" of "+words.Number(part.Answered))
		}
	}
	return words.Capital(strings.Join(parts, "; "))
}

// Part is the answers on boards of one sort.
type Part struct {
	Name     string `json:"name"`
	Wrong    int    `json:"wrong"`
	Answered int    `json:"answered"`
}

// NotMarked returns the report of a file that could not be marked.
func NotMarked(name string, err error) Report {
	r := newReport(name)
	r.Error = err.Error()
	r.Summary = "Not marked: " + r.Error + "."
	return r
}

func newReport(name string) Report {
	return Report{Name: name, More: []Failure{}, Patterns: []Pattern{}, Groups: []grade.Group{}, Notes: []string{}}
}

// Plain returns the report with no board marked in its sentences, so that each is a string in JSON.
func (r Report) Plain() Report {
	r.Groups = lists.Report{Groups: r.Groups}.Plain().Groups
	return r
}

// Result returns "correct", "wrong" or "unreadable", as for a list.
func (r Report) Result() string { return lists.Report{Correct: r.Correct, Error: r.Error}.Result() }

// Count returns the number of findings of one kind.
func (r Report) Count(kind string) int { return lists.Report{Groups: r.Groups}.Group(kind).Count }

// Credit is the share of the marks that the file has earned. Each stray line
// costs a case, so that only a correct file earns them all.
func (r Report) Credit() float64 {
	// An unreadable answer has already cost its case.
	stray := r.Count(Repeated) + r.Count(Extra) + max(r.Count(Unreadable)-r.Missing, 0)
	return float64(max(r.Right-stray, 0)) / float64(max(r.Cases, 1))
}

// Detail is the sentence to show beside the [Report.Result]. It leads with the score.
func (r Report) Detail() string {
	if r.Error != "" {
		return words.Capital(r.Error) + "."
	}
	score := fmt.Sprintf("%s of %s right", words.Number(r.Right),
		words.Count(r.Cases, strings.TrimSuffix(string(r.Kind), "s")))
	var rest []string
	add := func(count int, what string) {
		if count > 0 {
			rest = append(rest, what)
		}
	}
	add(r.Wrong, words.Number(r.Wrong)+" wrong")
	add(r.Missing, words.Number(r.Missing)+" missing")
	for _, kind := range [...]string{Repeated, Unreadable, Extra} {
		add(r.Count(kind), words.Count(r.Count(kind), kind+" line"))
	}
	add(r.Slow, words.Count(r.Slow, "slow win"))
	if rest == nil {
		return score + "."
	}
	return score + "; " + strings.Join(rest, ", ") + "."
}

// findings gathers one kind of finding.
type findings grade.Group

func (f *findings) add(line int, board string, message ...any) {
	f.Count++
	if f.Count <= grade.MaxFindings {
		f.Findings = append(f.Findings, grade.Finding{Line: line, Board: board, Message: words.Say(message...)})
	}
}
