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
		if err := g.checkListable(); err != nil {
			yield(Board{}, err)
			return
		}
		size := Cell(g.rules.Size())
		// Every board is a filling of the first half of the cells, its head, and
		// one of the rest, its tail. Both come sorted, so the boards do too.
		symmetries := g.symmetries[1:]
		if scope.AllImages {
			symmetries = nil
		}
		tails := groupTails(g.fillings(size/2, size, symmetries))
		var boards []Board
		for _, head := range g.fillings(0, size/2, symmetries) {
			if err := stopped(ctx); err != nil {
				yield(Board{}, err)
				return
			}
			boards = tails[maxHalfLead+head.lead].appendCanonical(boards[:0], &head)
			for _, b := range boards {
				if (scope.PastWins || g.linesFit(b)) && !yield(b, nil) {
					return
				}
			}
		}
	}
}

func (g *Game) checkListable() error {
	if err := g.check(); err != nil {
		return err
	}
	if g.rules.Size() > MaxExhaustiveCells {
		return fmt.Errorf("a %dx%d board has too many positions to list: the most is %d cells",
			g.rules.Rows, g.rules.Cols, MaxExhaustiveCells)
	}
	return nil
}

// linesFit reports whether a board whose counts of marks fit is legal.
func (g *Game) linesFit(b Board) bool {
	mover, waiter := b.o, b.x
	if firstToMove := b.Marks()%2 == 0; firstToMove == (g.rules.First == X) {
		mover, waiter = waiter, mover
	}
	_, fault := g.checkLines(mover, waiter)
	return fault == 0
}
