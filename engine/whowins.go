package engine

import "context"

// WhoWins judges a 3x3 board on which O moves first, as the TicSolver problem
// asks. Anything but three rows of three from X, O and "." is an error; a board
// that no game reaches is [Invalid].
func WhoWins(rows []string) (Verdict, error) {
	game, err := NewGame(Standard(3, 3, O))
	if err != nil {
		return 0, err
	}
	board, err := game.parseRows(rows)
	if err != nil {
		return 0, err
	}
	position, illegal := game.Position(board)
	if illegal != nil {
		return Invalid, nil
	}
	value, err := NewSolver(game).Solve(context.Background(), position)
	return value.Verdict, err
}
