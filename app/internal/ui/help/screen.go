// Package help is the screen that says what Tictac is for.
package help

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/link"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
)

// Screen says what Tictac is for, and what its words and keys mean.
var Screen = screen.Screen{Draw: draw}

func draw(*screen.Page) app.UI {
	to := func(view link.View, name string) app.UI { return parts.LinkTo("", link.Start(view), app.Text(name)) }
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
				w.Text("p", "In this exercise, known as TicSolver, your program gets a board from a game that O started. "+
					"If both players now play their best, who wins? The answer is FIRST (O), SECOND (X) or DRAW, "+
					"or INVALID if no game could have led there."),
				w.El("p", to(link.BoardView, "Board"),
					app.Text(" answers it for any board that you click or type, and shows why. "),
					to(link.SearchView, "Algorithms"), app.Text(" shows how a program finds the answer, and "),
					parts.LinkTo("", solverCheck, app.Text("Your code")), app.Text(" tests yours.")),
			),
			w.El("section.card.stack",
				w.Text("h2", "How many boards are there?"),
				w.Text("p", "In this one, the counting assignment, X starts. "+
					"Your program prints each board that a game can reach, in alphabetical order. "+
					"Boards that are turns or flips of each other count as one. That makes 764, or 765 with the empty board."),
				w.El("p", to(link.GalleryView, "The gallery"), app.Text(" lists them, "),
					to(link.CountsView, "the counts page"), app.Text(" explains the number, and "),
					to(link.CheckView, "Your code"), app.Text(" tests your list.")),
			),
		),
		w.El("div.columns", w.Glossary("Terms", terms), w.El("div.stack.roomy", w.Glossary("Keys", keys), forLecturers())),
	)
}

var terms = []w.Term{
	{Name: "FIRST, SECOND", Meaning: "The player who started wins, or the other one does. " +
		"They name players, not marks: either O or X can start."},
	{Name: "DRAW", Meaning: "Neither player can force a win."},
	{Name: "INVALID", Meaning: "No game reaches the board: the marks are out of turn, or play went on after a win."},
	{Name: "Best play", Meaning: "Each player wins if they can and otherwise draws. " +
		"The winner hurries and the loser delays."},
	{Name: "Move, ply", Meaning: "“O wins in 3 moves” counts O's own moves. " +
		"A ply is one move by either player, so that can be 5 plies."},
	{Name: "Rate the moves", Meaning: "Says in each empty cell whether playing there wins, draws or loses. " +
		"A star marks the best."},
	{Name: "Threat, fork", Meaning: "A line that needs one more mark; a move that makes two threats at once."},
	{Name: "Minimax", Meaning: "The search that tries every move and reply. " +
		"Alpha-beta finds the same value with fewer tries."},
	{Name: "Mark, line", Meaning: "An X or an O; a whole row, column or diagonal of one player's marks."},
	{Name: "Symmetry", Meaning: "A turn or flip of the grid. A square has eight, if you count leaving it alone."},
	{Name: "Canonical", Meaning: "Of all the turns and flips of a board, the first in alphabetical order. " +
		"Write each one row by row, and put blank before O before X."},
	{Name: "Misère", Meaning: "The game in which completing a line loses."},
}

var keys = []w.Term{
	{Name: "Arrow keys", Meaning: "Choose a cell of the board."},
	{Name: "Enter, Space", Meaning: "Play the cell. Again for the other mark, and again to clear it."},
	{Name: "X, O, Delete", Meaning: "Set or clear the cell."},
	{Name: "Ctrl+Z, Ctrl+Y", Meaning: "Undo and redo, in a game too."},
	{Name: "Page Up, Page Down", Meaning: "Step through a search. " +
		"The arrow keys do too, and so does a presenter's clicker."},
}

func forLecturers() app.UI {
	lecture := w.El("p",
		w.Hooked("example-lecture", w.Text("a", "The example lecture")).Attr("href", "example.html"),
		app.Text(" is a page of course notes with Tictac in it."),
	)
	return w.El("section.stack",
		w.Text("h2", "In a course"),
		w.Text("p", "Every screen is a link. Copy link passes it on, and Embed gives HTML to paste into a course page. "+
			"After a visit Tictac works offline, until the browser clears it. Nothing that you give it leaves your device."),
		w.When(!browser.OneFile(), lecture),
	)
}
