package code

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/grade/trial"
	w "tictac/app/internal/ui/widget"
)

// statements have each task in a sentence, and then in full. Code is between backquotes.
var statements = [trial.TaskCount][]string{
	trial.TicSolver: {
		"Write `whoWins` in Python: given a board, say who wins if both players play perfectly. " +
			"Run tries it on all 19,683 boards.",
		"The board is a list of three strings, one for each row, such as `[\"OX.\", \"...\", \"...\"]`. A dot is an " +
			"empty cell.",
		"O moves first. The players take turns, and the game stops as soon as one has three marks in one row, column or " +
			"diagonal.",
		"Return `\"INVALID\"` if no game can lead to the board. This comes before the other answers.",
		"Return `\"FIRST\"` if O has won, or can win whatever X does, and `\"SECOND\"` if that is true of X.",
		"Otherwise return `\"DRAW\"`.",
	},
	trial.List: {
		"Write a Python program that prints every really different board that a game can reach. Run checks the list.",
		"X moves first. The players take turns, and the game stops as soon as one has three marks in one row, column or " +
			"diagonal.",
		"Print one board to a line, as nine characters, row by row: `X`, `O`, or a space for an empty cell.",
		"A board can be turned and flipped in eight ways, and those copies count as one board. Print only the copy " +
			"that sorts first. A space sorts before `O`, and `O` before `X`.",
		"Print the lines in sorted order.",
	},
	trial.CS50: {
		"Paste your `tictactoe.py` from CS50’s Introduction to AI, unchanged. Run tries its eight functions on every " +
			"board that a game can reach.",
		"A board is three lists of `\"X\"`, `\"O\"` or `None`. A move is `(row, column)`, each from 0. X moves first.",
		"`initial_state()` gives the empty board, `player(board)` whose turn it is, and `actions(board)` the empty cells.",
		"`result(board, action)` gives a new board with the move made, and leaves the old one as it was. It raises an " +
			"exception if the move is not allowed.",
		"`winner(board)` gives `\"X\"`, `\"O\"` or `None`, and `terminal(board)` whether the game is over. For a " +
			"finished game, `utility(board)` gives 1 if X has won, -1 if O has, and 0 for a draw.",
		"`minimax(board)` gives any best move, or `None` if the game is over.",
	},
}

type statement struct {
	app.Compo
	Task trial.Task
}

func (s *statement) Render() app.UI {
	var rules []app.UI
	for _, rule := range statements[s.Task][1:] {
		rules = append(rules, withCode("li", rule))
	}
	return w.Hooked("statement", w.El("div.stack.statement",
		withCode("p.lead", statements[s.Task][0]),
		w.El("details", w.Text("summary", "The task in full"), w.El("ul.bullets", rules...)),
	))
}

func withCode(spec, text string) app.UI {
	var spans []app.UI
	for i, span := range strings.Split(text, "`") {
		spans = append(spans, w.Pick[app.UI](i%2 == 1, w.Text("code", span), app.Text(span)))
	}
	return w.El(spec, spans...)
}
