package report

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/figure"
	"tictac/app/internal/grade/solvers"
	"tictac/app/internal/link"
	"tictac/app/internal/position"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
	"tictac/engine"
)

// Solver shows the marks of one program.
type Solver struct {
	app.Compo
	*screen.Controller
	Rules  engine.Rules
	Report solvers.Report
	// Move is the step of the lost game that is shown.
	Move int
	// Treeless leaves out the game tree of the simplest board that fails.
	Treeless bool
}

func (r *Solver) Render() app.UI {
	found := r.Report
	head := Head{found.Name, found.Result(), found.Detail(), found.Doubt(), found.Error != ""}
	return Frame(head, append(r.Opening(), r.Details()...)...)
}

// Opening is the sections that hold even if only some of the cases were tried.
func (r *Solver) Opening() []app.UI {
	return []app.UI{
		w.When(r.Report.Caution != "", w.Hooked("caution", w.Text("p.notice", r.Report.Caution))),
		r.failure("smallest", "The simplest board that fails", r.Report.Smallest),
	}
}

// Details is the rest of the sections.
func (r *Solver) Details() []app.UI {
	found := r.Report
	sections := []app.UI{
		r.tree(),
		r.bug(),
		parts.Rubric(found.Score, found.Parts),
		reportNotes("Notes", found.Notes),
		w.When(found.Wrong > 0, w.El("div.columns", saidAgainstTrue(found.Table), r.game())),
		r.more(),
	}
	sections = append(sections, findingGroups(r.Rules, found.Groups)...)
	return append(sections, r.failure("slowest", "A slow win, which is not wrong", found.Slowest))
}

// drawing shades the cell that the program played, and stars the best ones.
func (r *Solver) drawing(f solvers.Failure) figure.Drawing {
	drawing := position.Drawing(link.GameOf(r.Rules), boardLink(r.Rules, f.Board).Board)
	drawing.Focus, drawing.Better = engine.CellsOf(f.Played...), engine.CellsOf(f.Better...)
	return drawing
}

func (r *Solver) failure(testID, title string, f *solvers.Failure) app.UI {
	if f == nil {
		return w.Nothing()
	}
	said := w.El("p",
		app.Text(f.Did()+" "), w.Hooked("got", w.Text("b.free-text", f.Got)), app.Text(". "+f.Due()+" "),
		w.Hooked("want", w.Text("b.of-right", f.Want)), app.Text("."),
	)
	where := w.El("p.aside",
		w.Text("code", f.Board), app.Text(w.Pick(f.Line > 0, ", line "+words.Number(f.Line)+" of the answers", "")+" · "),
		app.Text(w.Pick(len(f.Played) > 0, "Your program's cell is shaded, and the best are starred. ", "")),
		r.opener(f.Board),
	)
	return w.Hooked(testID, w.El("div.card.failure",
		openableDrawing(r.Rules, r.drawing(*f), w.MediumPicture),
		w.El("div.stack", w.Text("h3", title), said, w.Text("p", f.Reason), where),
	)).Attr("data-board", f.Board)
}

// tree draws what can follow the simplest board that fails.
func (r *Solver) tree() app.UI {
	f := r.Report.Smallest
	if f == nil || f.Tree == nil || r.Treeless {
		return w.Nothing()
	}
	return w.El("div.stack.game-tree",
		w.Text("h3", f.TreeTitle()),
		w.Text("p.aside", "Each board leads to those below it by one move. ★ marks the best moves."),
		&failureTree{Rules: r.Rules, Root: *f.Tree},
	)
}

func (r *Solver) opener(board string) app.UI {
	return w.Hooked("open-board", parts.LinkTo("", boardLink(r.Rules, board), app.Text("Open this board")))
}

func (r *Solver) bug() app.UI {
	bug := r.Report.Bug
	if bug == nil {
		return w.Nothing()
	}
	return w.Hooked("bug", w.El("div.stack", w.Text("h3", "Your program "+bug.Title), w.Text("p", bug.Explanation)))
}

func saidAgainstTrue(table *solvers.Table) app.UI {
	if table == nil {
		return w.Nothing()
	}
	var rows []app.UI
	for _, row := range table.Rows {
		cells := []app.UI{w.RowHeading(app.Text(row.Name))}
		for i, count := range row.Counts {
			cell := w.Text("td.number", words.Number(count))
			if count > 0 && !row.Right[i] {
				cell = w.Text("td.number.astray", "✗ "+words.Number(count))
			}
			cells = append(cells, cell)
		}
		rows = append(rows, w.El("tr", cells...))
	}
	const title = "What was said, against what is true"
	counts := w.Table("table.figures.tally", append([]string{table.Corner}, table.Columns...), rows)
	return w.El("div.stack", w.Text("h3", title), w.Scroller(title, w.Hooked("said-against-true", counts)))
}

// game steps through a game that the program loses.
func (r *Solver) game() app.UI {
	beaten := r.Report.Beaten
	if beaten == nil {
		return w.Nothing()
	}
	last := len(beaten.Steps) - 1
	move := min(r.Move, last)
	shown := beaten.Steps[move]
	drawing := position.Drawing(link.GameOf(r.Rules), boardLink(r.Rules, shown.Board).Board)
	drawing.Focus, drawing.Better = engine.CellsOf(shown.Cell), engine.CellsOf(shown.Better...)
	drawing.Numbers = r.Report.Game[:move+1]
	step := func(by int) w.Handler { return r.Sends(state.ShowMove{Move: move + by}) }
	return w.Hooked("lost-game", w.El("div.stack",
		w.Text("h3", "A game that your program loses as "+beaten.Player),
		w.El("div.row",
			w.ButtonIf(move > 0, "This is the first move.", "previous-move", "Previous", step(-1)),
			w.ButtonIf(move < last, "The game is over.", "next-move", "Next", step(+1)),
			w.Text("p.aside", fmt.Sprintf("Move %d of %d", move+1, last+1)),
		),
		w.Shows("move", shown.Board, w.El("div.beside",
			w.DescribedPicture(drawing, w.MediumPicture),
			w.El("div.stack", w.Live(w.Text("p", shown.Sentence)), w.El("p.aside", r.opener(shown.Board))),
		)),
	)).Attr("data-board", shown.Board)
}

// more gives only the board of a failure that broke just as the simplest one did.
func (r *Solver) more() app.UI {
	var items, alike []app.UI
	for _, f := range r.Report.More {
		picture := openableDrawing(r.Rules, r.drawing(f), w.TinyPicture)
		if first := r.Report.Smallest; first != nil && f.Broke != "" && f.Broke == first.Broke && f.Got == first.Got {
			alike = append(alike, picture)
			continue
		}
		items = append(items, w.El("li.beside", picture, w.El("div",
			w.El("p", app.Text(f.Did()+" "), w.Text("b", f.Got), app.Text(". "+f.Due()+" "+f.Want+".")),
			w.Text("p.aside", f.Reason),
		)))
	}
	return w.When(len(r.Report.More) > 0, w.Hooked("more-boards", w.El("div.stack",
		w.Text("h3", "More boards that fail"),
		w.Text("p.aside", "No two are rotations or reflections of each other."),
		w.When(alike != nil, w.Hooked("failing-alike", w.El("div.stack",
			w.Text("p", "These break in the same way as the simplest one:"), w.El("div.examples", alike...)))),
		w.When(items != nil, w.El("ul.findings", items...)),
		andMore(r.Report.Classes-1-len(r.Report.More)),
	)))
}
