package engine

import (
	"context"
	"fmt"
	"iter"
)

// Scope widens what [Game.Boards] lists. The zero value is the legal boards, one
// for each class of symmetric boards.
type Scope struct {
	// AllImages lists every board, and not only the canonical ones.
	AllImages bool
	// PastWins lets play go on after a line is completed, so that every board
	// whose counts of marks fit is listed.
	PastWins bool
}

// Boards yields the boards in scope in the order of [Board.Compare], the empty
// board first. If ctx ends, or the game has more than [MaxExhaustiveCells], the
// last pair yielded holds the error.
func (g *Game) Boards(ctx context.Context, scope Scope) iter.Seq2[Board, error] {
	return func(yield func(Board, error) bool) {
		size := Cell(g.rules.Size())
		if size > MaxExhaustiveCells {
			yield(Board{}, fmt.Errorf("a %dx%d board has too many positions to list: the most is %d cells", g.rules.Rows, g.rules.Cols, MaxExhaustiveCells))
			return
		}
		var fill func(b Board, cell Cell) bool
		fill = func(b Board, cell Cell) bool {
			if cell == size {
				return !g.inScope(b, scope) || yield(b, nil)
			}
			if err := ctx.Err(); err != nil {
				yield(Board{}, err)
				return false
			}
			return fill(b, cell+1) && fill(b.With(cell, O), cell+1) && fill(b.With(cell, X), cell+1)
		}
		fill(Board{}, 0)
	}
}

func (g *Game) inScope(b Board, scope Scope) bool {
	if lead := b.Cells(g.rules.First).Len() - b.Cells(g.rules.First.Other()).Len(); lead != 0 && lead != 1 {
		return false
	}
	if !scope.PastWins {
		if _, err := g.Position(b); err != nil {
			return false
		}
	}
	if scope.AllImages {
		return true
	}
	least, _ := g.Canonical(b)
	return least == b
}
