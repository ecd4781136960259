package engine_test

import (
	"context"
	"fmt"
	"log"

	"tictac/engine"
)

func Example() {
	game, err := engine.NewGame(engine.Standard(3, 3, engine.O))
	if err != nil {
		log.Fatal(err)
	}
	board, err := game.Parse("OX./.../...")
	if err != nil {
		log.Fatal(err)
	}
	position, err := game.Position(board)
	if err != nil {
		log.Fatal(err) // no legal game reaches the board
	}
	value, err := engine.NewSolver(game).Solve(context.Background(), position)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(value.Verdict, "in", value.Plies)
	// Output: FIRST in 5
}

func ExampleWhoWins() {
	fmt.Println(engine.WhoWins([]string{"XO.", "...", ".OX"}))
	fmt.Println(engine.WhoWins([]string{"O..", "XX.", "..."}))
	_, err := engine.WhoWins([]string{"O..", ".?.", "..."})
	fmt.Println(err)
	// Output:
	// FIRST <nil>
	// INVALID <nil>
	// '?' in row 2, column 2 is not X, O or a dot
}

func ExampleGame_Position() {
	game, _ := engine.NewGame(engine.Standard(3, 3, engine.X))
	board, _ := game.Parse("XXX/OO./O..")
	_, err := game.Position(board)
	fmt.Println(err)
	// Output: O moved after X completed a line
}

func ExampleGame_Canonical() {
	game, _ := engine.NewGame(engine.Standard(3, 3, engine.X))
	board, _ := game.Parse("XO./X../...")
	canonical, by := game.Canonical(board)
	fmt.Println(game.Format(canonical), "by", by)
	// Output: .../..O/.XX by reflect in the other diagonal
}

func ExampleGame_Image() {
	game, _ := engine.NewGame(engine.Standard(3, 3, engine.X))
	board, _ := game.Parse("XO./.../...")
	for _, symmetry := range game.Symmetries() {
		fmt.Println(game.Format(game.Image(board, symmetry)), symmetry)
	}
	// Output:
	// XO./.../... identity
	// ..X/..O/... rotate 90°
	// .../.../.OX rotate 180°
	// .../O../X.. rotate 270°
	// .OX/.../... reflect left to right
	// .../.../XO. reflect top to bottom
	// X../O../... reflect in the main diagonal
	// .../..O/..X reflect in the other diagonal
}

func ExampleGame_Boards() {
	game, _ := engine.NewGame(engine.Standard(3, 3, engine.X))
	for board, err := range game.Boards(context.Background(), engine.Scope{}) {
		if err != nil {
			log.Fatal(err)
		}
		if board.Marks() == 1 {
			fmt.Println(game.Format(board))
		}
	}
	// Output:
	// .../.../..X
	// .../.../.X.
	// .../.X./...
}

func ExampleSolver_Solve() {
	game, _ := engine.NewGame(engine.Rules{Rows: 5, Cols: 5, K: 4, First: engine.X})
	value, err := engine.NewSolver(game).Solve(context.Background(), game.Start())
	fmt.Println(value.Verdict, err)
	// Output: DRAW <nil>
}

func ExampleSolver_Moves() {
	game, _ := engine.NewGame(engine.Standard(3, 3, engine.X))
	board, _ := game.Parse("XXO/OX./O..")
	position, _ := game.Position(board)
	for move, err := range engine.NewSolver(game).Moves(context.Background(), position) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println("after cell", move.Cell, move.Value.Verdict, "in", move.Value.Plies)
	}
	// Output:
	// after cell 5 FIRST in 2
	// after cell 7 FIRST in 0
	// after cell 8 FIRST in 0
}

func ExampleSolver_BestMove() {
	game, _ := engine.NewGame(engine.Rules{Rows: 5, Cols: 5, K: 4, First: engine.X})
	board, _ := game.Parse("O...O/...../.XXX./...../O....")
	position, _ := game.Position(board)
	move, _ := engine.NewSolver(game).BestMove(context.Background(), position)
	fmt.Println(move.Value.Verdict, move.Value.Plies)
	// Output: FIRST 0
}

func ExampleSolver_Bounds() {
	game, _ := engine.NewGame(engine.Rules{Rows: 7, Cols: 7, K: 4, First: engine.X})
	var tightest engine.Bound
	for bound, err := range engine.NewSolver(game).Bounds(context.Background(), game.Start()) {
		if err != nil {
			break // the bounds so far stand
		}
		tightest = bound
	}
	fmt.Printf("%+v\n", tightest)
	// Output: {Plies:11 Exact:true}
}
