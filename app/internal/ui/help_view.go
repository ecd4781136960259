package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/link"
	"tictac/app/internal/state"
	w "tictac/app/internal/ui/widget"
)

// aboutAssignment names the counting assignment, and outside a frame leads to what it is.
func aboutAssignment(l link.Link, name string) app.UI {
	if l.Embed {
		return app.Text(name)
	}
	return linkTo("", link.Start(link.HelpView), app.Text(name))
}

// helpView says what Tictac is for, and what its words and keys mean.
func helpView(*state.Model) app.UI {
	to := func(view link.View) app.UI { return linkTo("", link.Start(view), app.Text(link.Views.Label(view))) }
	solverCheck := link.Start(link.CheckView).With(link.TaskParam.To(link.SolverTask)).
		WithRules(link.Start(link.BoardView).Rules)
	return w.El("div.help.chapters",
		w.El("div.intro",
			w.Heading("How to use Tictac"),
			w.Text("p.lead", "Tictac answers two questions about tic-tac-toe that are often set as programming exercises."),
		),
		w.El("div.columns",
			w.El("section.card.stack",
				w.Text("h2", "Who wins this board?"),
				w.Text("p", "The TicSolver problem gives you a board on which O has moved first. "+
					"Both players now play as well as they can. "+
					"Your program must say FIRST, SECOND or DRAW, or INVALID if no game could have led there."),
				w.El("p", to(link.BoardView),
					app.Text(" answers it for any board that you click or type, and shows why. "),
					to(link.SearchView), app.Text(" shows how a program finds the answer, and "),
					linkTo("", solverCheck, app.Text("Check")), app.Text(" marks yours.")),
			),
			w.El("section.card.stack",
				w.Text("h2", "How many boards are there?"),
				w.Text("p", "The counting assignment has X move first. "+
					"Your program must print each board that a game can reach, in sorted order, "+
					"and only once however it is turned or flipped. That makes 764, or 765 with the empty board."),
				w.El("p", to(link.GalleryView), app.Text(" lists them, "),
					to(link.CountsView), app.Text(" explains the number, and "),
					to(link.CheckView), app.Text(" marks your program's output.")),
			),
		),
		w.El("div.columns", glossary("Terms", terms), w.El("div.stack.roomy", glossary("Keys", keys), forLecturers())),
	)
}

type entry struct{ name, meaning string }

var terms = []entry{
	{"FIRST, SECOND", "The player who started wins, or the other one does. " +
		"They name players, not marks: either O or X can start."},
	{"DRAW", "Neither player can force a win."},
	{"INVALID", "No game reaches the board: the marks are out of turn, or play went on after a win."},
	{"Best play", "Each player wins if they can and otherwise draws. The winner hurries and the loser delays."},
	{"Move, ply", "“O wins in 3 moves” counts O's own moves. " +
		"A ply is one move by either player, so that can be 5 plies."},
	{"Move values", "What playing in each empty cell leads to, for the player whose turn it is. A star marks the best."},
	{"Threat, fork", "A line that needs one more mark; a move that makes two threats at once."},
	{"Minimax", "The search that tries every move and reply. Alpha-beta finds the same value with fewer tries."},
	{"Image", "The same board turned or flipped. A square board has up to eight."},
	{"Canonical", "The image that sorts first when its cells are read row by row, with blank before O before X."},
	{"Misère", "The game in which completing a line loses."},
}

var keys = []entry{
	{"Arrow keys", "Choose a cell of the board."},
	{"Enter, Space", "Play the cell. Again for the other mark, and again to clear it."},
	{"X, O, Delete", "Set or clear the cell."},
	{"Ctrl+Z, Ctrl+Y", "Undo and redo, in a game too."},
	{"Page Up, Page Down", "Step through a search. The arrow keys do too, and so does a presenter's clicker."},
}

func glossary(title string, entries []entry) app.UI {
	var rows []app.UI
	for _, e := range entries {
		rows = append(rows, w.Text("dt", e.name), w.Text("dd", e.meaning))
	}
	return w.El("section.stack", w.Text("h2", title), w.El("dl.glossary", rows...))
}

func forLecturers() app.UI {
	lecture := w.El("p",
		w.Hooked("example-lecture", w.Text("a", "The example lecture")).Attr("href", "example.html"),
		app.Text(" is a page of course notes made of such frames."),
	)
	return w.El("section.stack",
		w.Text("h2", "In a course"),
		w.Text("p", "Every screen is a link. Copy link passes it on, and Embed gives a frame to paste into a course page. "+
			"After one visit Tictac works offline, and nothing that you give it leaves your device."),
		w.When(!browser.OneFile(), lecture),
	)
}
