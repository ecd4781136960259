// Package help is the screen that says what Tictac is for.
package help

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/link"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
)

// Screen says what Tictac is for, and what its words and keys mean.
var Screen = screen.Screen{Draw: draw}

func draw(*screen.Page) app.UI {
	return w.El("div.help.chapters",
		w.El("div.intro",
			w.Heading("How to use Tictac"),
			w.Text("p.lead", "Tictac answers two questions about tic-tac-toe that are often set as programming exercises, "+
				"and helps you to answer them yourself."),
		),
		w.El("div.columns",
			w.El("section.card.stack",
				w.Text("h2", "Who wins this board?"),
				w.Text("p", "In this exercise, known as TicSolver, your program gets a board from a game that O started. "+
					"If both players now play their best, who wins? The answer is FIRST (O), SECOND (X) or DRAW, "+
					"or INVALID if no game could have led there."),
			),
			w.El("section.card.stack",
				w.Text("h2", "How many boards are there?"),
				w.Text("p", "In this one, the counting assignment, X starts. "+
					"Your program prints each board that a game can reach, in alphabetical order. "+
					"Boards that are turns or flips of each other count as one. That makes 764, or 765 with the empty board."),
			),
		),
		tour(),
		w.El("div.columns",
			w.Glossary("Terms", terms),
			w.El("div.stack.roomy", w.Glossary("Searches and learners", algorithms), w.Glossary("Keys", keys)),
		),
		forLecturers(),
	)
}

// uses say what each view is for.
var uses = [link.ViewCount]string{
	link.BoardView: "see who wins any board that you click or type, and why. " +
		"Press Play for a game against the computer, with a review of your mistakes.",
	link.GalleryView: "browse or download every really different board.",
	link.CountsView:  "see why there are 764.",
	link.SearchView: "step through the ways in which a program finds the best move: " +
		"minimax, alpha-beta and Monte Carlo.",
	link.LearnView: "train a player that starts out knowing only the rules: MENACE or a temporal-difference learner.",
	link.ExercisesView: "answer sets of 12 questions, on four topics: who wins, symmetry, minimax and alpha-beta. " +
		"Each answer is marked at once, with the reason.",
	link.CodeView: "type or paste a Python program, and press Run. " +
		"It is tested here in the browser, and you see where it goes wrong.",
	link.CheckView: "run a program in any language yourself, and paste what it printed.",
	link.HelpView:  "look up a word or a key, further down this page.",
}

func tour() app.UI {
	var tabs []app.UI
	for _, views := range link.Tabs() {
		tabs = append(tabs, aboutTab(views))
	}
	return w.El("section.stack", w.Text("h2", "The tabs"), w.Hooked("tour", w.El("div.tour", tabs...)))
}

// aboutTab links a tab's heading, or each of its views if it has several.
func aboutTab(views []link.View) app.UI {
	to := func(view link.View, name string) app.UI { return parts.LinkTo("", link.Opening(view), app.Text(name)) }
	tab := link.Screens[views[0]].Tab
	if len(views) == 1 {
		return w.El("div.stack", w.El("h3", to(views[0], tab)), w.Text("p", words.Capital(uses[views[0]])))
	}
	said := []app.UI{w.Text("h3", tab)}
	for _, view := range views {
		said = append(said, w.El("p", to(view, link.Screens[view].Label), app.Text(": "+uses[view])))
	}
	return w.El("div.stack", said...)
}

var terms = []w.Term{
	{Name: "Mark, line", Meaning: "A mark is an X or an O. A line is three of one player's marks in a row, " +
		"across, down or diagonally. The number can be changed under Rules."},
	{Name: "Verdict", Meaning: "The answer for a board: FIRST, SECOND, DRAW or INVALID."},
	{Name: "FIRST, SECOND", Meaning: "The player who started wins, or the other one does. " +
		"They name players, not marks: either O or X can start."},
	{Name: "DRAW", Meaning: "Neither player can force a win."},
	{Name: "INVALID", Meaning: "No game reaches the board: the marks are out of turn, or play went on after a win."},
	{Name: "Best play", Meaning: "Each player wins if they can and otherwise draws. " +
		"The winner hurries and the loser delays."},
	{Name: "Move, ply", Meaning: "“O wins in 3 moves” counts O's own moves. " +
		"A ply is one move by either player, so that can be 5 plies."},
	{Name: "Rate the moves", Meaning: "Says in each empty cell whether playing there wins, draws or loses. " +
		"The best are boxed. “Lose in 3 moves” counts the winner's moves."},
	{Name: "Threat, fork", Meaning: "A threat is a line that needs one more mark. A fork is a move that makes two."},
	{Name: "Symmetry", Meaning: "A turn or flip of the grid. A square has eight, if you count leaving it alone. " +
		"The boards that they give are a board's images."},
	{Name: "Canonical", Meaning: "Of all the turns and flips of a board, the first in alphabetical order. " +
		"Write each one row by row, and put blank before O before X."},
	{Name: "Misère", Meaning: "The game in which completing a line loses."},
}

var algorithms = []w.Term{
	{Name: "Tree, node, leaf", Meaning: "A game tree draws each board (a node) above those that its moves lead to. " +
		"A leaf has nothing below it."},
	{Name: "Minimax", Meaning: "The search that tries every move and reply. " +
		"One player, MAX, picks the highest value, and the other, MIN, the lowest."},
	{Name: "Alpha-beta", Meaning: "Minimax that skips (cuts) moves that cannot change the choice."},
	{Name: "Monte Carlo", Meaning: "A search that plays many random games, and favours the moves that did well."},
	{Name: "MENACE", Meaning: "A learner that picks a move by drawing a bead from a matchbox. " +
		"Wins and draws add beads, and losses take them away."},
	{Name: "Temporal differences", Meaning: "A way to learn: keep a value for each board, " +
		"and nudge it towards the value of what came next."},
}

var keys = []w.Term{
	{Name: "Arrow keys", Meaning: "Choose a cell of the board."},
	{Name: "Enter, Space", Meaning: "Play the cell. Again for the other mark, and again to clear it."},
	{Name: "X, O, Delete", Meaning: "Set or clear the cell."},
	{Name: "Ctrl+Z, Ctrl+Y", Meaning: "Undo and redo, in a game too."},
	{Name: "Page Up, Page Down", Meaning: "Step through a search. " +
		"The arrow keys do too, and so does a presenter's clicker."},
	{Name: "Ctrl+Enter", Meaning: "Run your program. To leave the editor, press Esc and then Tab."},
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
