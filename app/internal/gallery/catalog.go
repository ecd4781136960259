package gallery

import (
	"context"

	"tictac/app/internal/explain"
	"tictac/engine"
)

// Progress is told how far a long task has got. A total of 0 is unknown.
type Progress func(stage string, done, total int)

// reportEvery is the number of boards between two calls of a Progress.
const reportEvery = 1 << 16

// Catalog holds all the boards of one scope, in the order of their text. At four
// bytes a board, and one more for its value, ten million of them fit.
type Catalog struct {
	solver     *engine.Solver
	game       *engine.Game
	symmetries []engine.Symmetry
	scope      engine.Scope
	// boards have O's cells in the low half and X's in the high half.
	boards []uint32
	// values are found when first needed: verdict<<5 | plies+1.
	values []uint8
}

// NewCatalog lists the boards in scope.
func NewCatalog(ctx context.Context, solver *engine.Solver, scope engine.Scope, progress Progress) (*Catalog, error) {
	game := solver.Game()
	c := &Catalog{solver: solver, game: game, symmetries: game.Symmetries(), scope: scope}
	for board, err := range game.Boards(ctx, scope) {
		if err != nil {
			return nil, err
		}
		if c.boards == nil {
			c.boards = make([]uint32, 0, c.estimate())
		}
		if len(c.boards)%reportEvery == 0 {
			progress("Listing boards", len(c.boards), cap(c.boards))
		}
		c.boards = append(c.boards, uint32(board.Cells(engine.O))|uint32(board.Cells(engine.X))<<16)
	}
	return c, nil
}

// estimate is about the most boards there can be. Growing the list instead would
// leave several times its size in garbage, and wasm memory never shrinks.
func (c *Catalog) estimate() int {
	size, total, ways := c.game.Rules().Size(), 1, 1
	for marks := 1; marks <= size; marks++ {
		ways = ways * (size - marks + 1) / ((marks + 1) / 2)
		total += ways
	}
	if c.scope.AllImages {
		return total
	}
	return total/len(c.symmetries) + total/256
}

// Scope returns the scope that the catalog lists.
func (c *Catalog) Scope() engine.Scope { return c.scope }

func (c *Catalog) board(i int) engine.Board {
	return engine.NewBoard(engine.Cells(c.boards[i]&0xffff), engine.Cells(c.boards[i]>>16))
}

func (c *Catalog) value(ctx context.Context, i int) (engine.Value, error) {
	if c.values == nil {
		return explain.Value(ctx, c.solver, c.board(i))
	}
	return c.storedValue(i), nil
}

func (c *Catalog) storedValue(i int) engine.Value {
	return engine.Value{Verdict: engine.Verdict(c.values[i] >> 5), Plies: int(c.values[i]&31) - 1}
}

func (c *Catalog) solveAll(ctx context.Context, progress Progress) error {
	if c.values != nil {
		return nil
	}
	values := make([]uint8, len(c.boards))
	for i := range values {
		if i%reportEvery == 0 {
			progress("Judging boards", i, len(values))
		}
		value, err := c.value(ctx, i)
		if err != nil {
			return err
		}
		values[i] = uint8(value.Verdict)<<5 | uint8(value.Plies+1)
	}
	c.values = values
	return nil
}

// countImages returns how many different boards the symmetries make of a board.
func countImages(game *engine.Game, symmetries []engine.Symmetry, board engine.Board) int {
	fixing := 1
	for _, symmetry := range symmetries[1:] {
		if game.Image(board, symmetry) == board {
			fixing++
		}
	}
	return len(symmetries) / fixing
}
