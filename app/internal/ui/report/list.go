package report

import (
	"fmt"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/grade/lists"
	"tictac/app/internal/job"
	"tictac/app/internal/link"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
	"tictac/engine"
)

// List shows the findings on one list.
type List struct {
	app.Compo
	*screen.Controller
	Rules  engine.Rules
	Report lists.Report
}

func (r *List) Render() app.UI {
	found := r.Report
	head := Head{found.Name, found.Result(), found.Detail(), found.How, found.Error != ""}
	return Frame(head, append([]app.UI{r.offer()}, r.Details()...)...)
}

// Details is the sections of the report, without the offer to check the list as something else.
func (r *List) Details() []app.UI {
	found := r.Report
	sections := []app.UI{
		r.bug(), reportNotes("Notes on how it is written", found.Notes),
		w.When(len(found.Parts) > 0,
			w.El("div.columns", parts.Rubric(found.Score, found.Parts), foundByMarks(found.ByMarks))),
	}
	return append(sections, findingGroups(r.Rules, found.Groups)...)
}

// offer checks the same input as what it seems to be.
func (r *List) offer() app.UI {
	switch size := r.Report.OtherSize; {
	case r.Report.LooksLikeAnswers:
		return w.El("p",
			w.Button("switch-task", "Check them as a solver's answers", r.Sends(state.SetTask{Task: link.SolverTask})))
	case size != nil && size.Rows*size.Cols <= engine.MaxExhaustiveCells:
		resize := state.SetRules{Rules: job.Resized(r.Rules, size.Rows, size.Cols)}
		return w.El("p", w.Button("switch-size", "Check as "+size.String(), r.Sends(resize)))
	}
	return w.Nothing()
}

func (r *List) bug() app.UI {
	bug := r.Report.Bug
	if bug == nil {
		return w.Nothing()
	}
	return w.Hooked("bug", w.El("div.card.beside",
		openable(r.Rules, bug.Board, w.SmallPicture),
		w.El("div.stack",
			w.Text("h3", "Likely bug: "+words.List(bug.Causes, "and")),
			w.Text("p", bug.Explanation),
			w.Prose("p.aside", bug.BoardNote),
		),
	))
}

// foundByMarks sets the boards found against those expected, which shows where in the game a list goes astray.
func foundByMarks(counts []lists.MarksRow) app.UI {
	var rows []app.UI
	for _, count := range counts {
		surplus := count.Found - count.Expected
		difference := fmt.Sprint(words.Number(max(surplus, -surplus)), w.Pick(surplus > 0, " more", " fewer"))
		rows = append(rows, w.El("tr",
			w.RowHeading(app.Text(strconv.Itoa(count.Marks))),
			w.Text("td.number", words.Number(count.Found)),
			w.Text("td.number", words.Number(count.Expected)),
			w.Text("td.number.astray", w.Pick(surplus == 0, "", difference)),
		))
	}
	table := w.Table("table.figures.tally", []string{"Filled cells", "In this list", "Should be", "Difference"}, rows)
	return w.When(rows != nil, w.El("div.stack",
		w.Text("h3", "Boards by number of filled cells"),
		w.Scroller("Boards by number of filled cells", w.Hooked("by-marks", table)),
	))
}
