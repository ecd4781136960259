package solvers

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"tictac/app/internal/grade"
	"tictac/app/internal/grade/solvers/cases"
	"tictac/app/internal/words"
	"tictac/engine"
)

// The kinds of finding about a file's lines.
const (
	Missing    = grade.Missing
	Repeated   = "repeated"
	Unreadable = "unreadable"
	Illegal    = "illegal"
	Extra      = "extra"
)

// Kinds lists the kinds of finding in the order of a report.
var Kinds = [...]string{Missing, Repeated, Unreadable, Illegal, Extra}

// Report is the result of marking one program. The JSON of its [Report.Plain] form is a public format.
type Report struct {
	Name    string     `json:"name"`
	Correct bool       `json:"correct"`
	Kind    cases.Kind `json:"kind"`
	Summary string     `json:"summary"`
	// How is a phrase to follow "Read as".
	How string `json:"how"`
	// Caution says that the answers fit another first player, or may be to other cases.
	Caution string `json:"caution,omitempty"`
	// Problem is the compiler's message, or the first call that broke. Only a run has one.
	Problem string `json:"problem,omitempty"`
	// Score is from 0 to 1, and Parts is its rubric.
	Score float64      `json:"score"`
	Parts []grade.Part `json:"parts"`
	// Each of the Cases is Right, Wrong or Missing. Slow moves are right.
	Cases   int `json:"cases"`
	Right   int `json:"right"`
	Wrong   int `json:"wrong"`
	Missing int `json:"missing"`
	Slow    int `json:"slow"`
	// Smallest is the wrong board with the smallest game tree, and then the fewest marks.
	Smallest *Failure `json:"smallest"`
	// Game has the cells of the game that Beaten tells.
	Game   []engine.Cell `json:"game"`
	Beaten *Beaten       `json:"beaten,omitempty"`
	Bug    *grade.Bug    `json:"bug"`
	// Table sets what was said against what is true.
	Table *Table `json:"table,omitempty"`
	// More has the next wrong boards, one for each class of images, of which there are Classes in all.
	More    []Failure `json:"more"`
	Classes int       `json:"classes"`
	// Slowest is the simplest board on which a win was delayed.
	Slowest *Failure     `json:"slowest,omitempty"`
	Groups  grade.Groups `json:"groups"`
	Notes   []string     `json:"notes"`
	// Error is why there is nothing to mark.
	Error string `json:"error,omitempty"`
}

// NotMarked returns the report of a file that could not be marked.
func NotMarked(name string, err error) Report {
	r := newReport(name)
	r.Error = err.Error()
	r.Summary = "Not marked: " + r.Error + "."
	return r
}

func newReport(name string) Report {
	return Report{Name: name, Parts: []grade.Part{}, More: []Failure{}, Groups: grade.Groups{}, Notes: []string{}}
}

// sumUp works out the result from the counts. unreadAnswers of the unreadable lines are wrong answers.
func (r *Report) sumUp(unreadAnswers int) {
	r.Wrong = r.Cases - r.Right - r.Missing
	r.Correct = r.Right == r.Cases && len(r.Groups) == 0
	r.Score = r.score()
	var rest []string
	add := func(count int, what string) {
		if count > 0 {
			rest = append(rest, what)
		}
	}
	add(r.Wrong, words.Number(r.Wrong)+" wrong")
	add(r.Missing, words.Number(r.Missing)+" missing")
	for _, kind := range [...]string{Repeated, Unreadable, Extra} {
		lines := r.Groups.Of(kind).Count
		if kind == Unreadable {
			lines = max(lines-unreadAnswers, 0)
		}
		add(lines, words.Count(lines, kind+" line"))
	}
	add(r.Slow, words.Count(r.Slow, "slow win"))
	counts := fmt.Sprintf("%s: %s of %s right; %s", words.Capital(r.Result()), words.Number(r.Right),
		words.Count(r.Cases, strings.TrimSuffix(string(r.Kind), "s")), strings.Join(rest, ", "))
	r.Summary = strings.TrimSuffix(counts, "; ") + "."
}

// Plain returns the report with no board marked in its sentences, so that each is a string in JSON.
func (r Report) Plain() Report {
	r.Groups, r.Bug = r.Groups.Plain(), r.Bug.Plain()
	return r
}

// WithLinks returns the report with the address of a copy of the page before each link.
func (r Report) WithLinks(site string) Report {
	on := func(f *Failure) *Failure {
		if f == nil {
			return nil
		}
		linked := *f
		linked.Link = site + f.Link
		return &linked
	}
	r.Smallest, r.Slowest, r.More = on(r.Smallest), on(r.Slowest), slices.Clone(r.More)
	for i := range r.More {
		r.More[i].Link = site + r.More[i].Link
	}
	return r
}

// Result returns "correct", "wrong" or "unreadable".
func (r Report) Result() string { return grade.Result(r.Correct, r.Error) }

// Detail is the sentence to show beside the [Report.Result].
func (r Report) Detail() string {
	_, detail, _ := strings.Cut(r.Summary, ": ")
	return words.Capital(detail)
}

// Doubt is How if the answers could have been read in another way, as moves can, and otherwise "".
func (r Report) Doubt() string {
	if r.Kind != cases.Moves || r.Missing == r.Cases {
		return ""
	}
	return r.How
}

// Headline is what is wrong in a few words, the same for programs that fail alike. It is "" for a correct one.
func (r Report) Headline() string {
	f := r.Smallest
	switch {
	case r.Correct:
		return ""
	case r.Error != "":
		return "Cannot be marked"
	case r.Missing == r.Cases && r.Problem != "":
		return "Is missing, or does not compile or start"
	case r.Bug != nil:
		return words.Capital(r.Bug.Title)
	case r.Caution != "":
		return "May answer other cases"
	case f != nil && f.Function != "":
		return "First wrong function: " + f.Function
	case f != nil && f.Broke != "":
		return words.Capital(f.Broke)
	case f != nil:
		return "First wrong on " + strings.Replace(strings.ToLower(f.Part), "invalid:", "invalid boards:", 1)
	case r.Missing > 0:
		return "Leaves cases unanswered"
	}
	return "Has stray lines"
}

// Row is the report in a class's table.
func (r Report) Row() grade.Row {
	marked := r.Error == ""
	row := grade.Row{
		grade.Text("file", r.Name), grade.Text("result", r.Result()), grade.Text("kind", string(r.Kind)),
		grade.Number("cases", r.Cases, marked), grade.Number("right", r.Right, marked),
		grade.Number("wrong", r.Wrong, marked), grade.Number("slow", r.Slow, marked),
		grade.Number(Missing, r.Missing, marked),
	}
	for _, kind := range Kinds[1:] {
		row = append(row, grade.Number(kind, r.Groups.Of(kind).Count, marked))
	}
	smallest := ""
	if r.Smallest != nil {
		smallest = r.Smallest.Board
	}
	notes := strings.TrimSpace(r.Caution + " " + strings.Join(r.Notes, " "))
	return append(row, grade.Text("smallest", smallest), grade.Text("bug", r.Bug.Names()),
		grade.Text("notes", notes), grade.Text("summary", r.Summary), grade.Number("score", r.Score, marked))
}

// WriteCSV writes the table for a class, one row for each report.
func WriteCSV(w io.Writer, reports []Report) error {
	rows := make([]grade.Row, len(reports))
	for i, r := range reports {
		rows[i] = r.Row()
	}
	return grade.WriteCSV(w, rows)
}
