package lists

import (
	"context"
	"math/bits"

	"tictac/app/internal/position"
	"tictac/engine"
)

// traits are all that a rule about turns and wins can see in a board. All the
// images of a board have the same traits.
type traits uint16

const (
	// The counts of marks fit a game that the first player, or the other, starts.
	firstStarts traits = 1 << iota
	otherStarts
	// The board is legal in such a game.
	legalIfFirst
	legalIfOther
	won
	bothWon
	// doubleWin is a player with more than one line.
	doubleWin
	full
	traitsCount
)

func (t traits) has(some traits) bool { return t&some != 0 }

// census counts classes of symmetric boards by their marks and their traits, without the empty board.
type census [engine.MaxExhaustiveCells + 1]level

type level [traitsCount]int32

type traitReader struct {
	game  *engine.Game
	lines []engine.Cells
	// all is the census of every board whose counts fit with either player
	// starting. It is taken when first needed.
	all *census
}

func newTraitReader(game *engine.Game) *traitReader {
	return &traitReader{game: game, lines: game.Lines()}
}

func (r *traitReader) of(b engine.Board) (t traits) {
	rules := r.game.Rules()
	players := [2]engine.Cells{b.Cells(rules.First), b.Cells(rules.First.Other())}
	for _, own := range players {
		lines := 0
		for _, line := range r.lines {
			if own&line == line {
				lines++
			}
		}
		if lines > 0 && t.has(won) {
			t |= bothWon
		}
		t |= [...]traits{0, won, won | doubleWin}[min(lines, 2)]
	}
	if b.Marks() == rules.Size() {
		t |= full
	}
	lead := players[0].Len() - players[1].Len()
	if lead == 0 || lead == 1 {
		t |= firstStarts | r.ifLegal(b, t, legalIfFirst)
	}
	if lead == 0 || lead == -1 {
		t |= otherStarts | r.ifLegal(position.Swapped(b), t, legalIfOther)
	}
	return t
}

// ifLegal returns legal for a legal board whose counts are known to fit.
func (r *traitReader) ifLegal(b engine.Board, t, legal traits) traits {
	if t.has(won) {
		if _, err := r.game.Position(b); err != nil {
			return 0
		}
	}
	return legal
}

func (r *traitReader) censusOf(classes []packed) (c *census, total int) {
	c = &census{}
	for _, class := range classes {
		if class != (packed{}) {
			c[class.board().Marks()][r.of(class.board())]++
			total++
		}
	}
	return c, total
}

func (r *traitReader) censusOfAll(ctx context.Context) (*census, error) {
	if r.all != nil {
		return r.all, nil
	}
	var c census
	for b, err := range r.game.Boards(ctx, engine.Scope{PastWins: true}) {
		if err != nil {
			return nil, err
		}
		if b.Marks() > 0 {
			c[b.Marks()][r.of(b)]++
		}
		// Swapping gives the classes that only the other player's game has.
		if b.Marks()%2 == 1 {
			c[b.Marks()][r.of(position.Swapped(b))]++
		}
	}
	r.all = &c
	return r.all, nil
}

// classesOfFillings counts the classes of all fillings but the empty one, by
// Burnside's lemma: a symmetry fixes the fillings that are constant on its cycles.
func classesOfFillings(game *engine.Game) int {
	symmetries, fixed := game.Symmetries(), 0
	for _, s := range symmetries {
		cycles := 0
		for rest := engine.Cells(1)<<game.Rules().Size() - 1; rest != 0; cycles++ {
			cell := engine.CellsOf(engine.Cell(bits.TrailingZeros64(uint64(rest))))
			for ; rest&cell != 0; cell = game.Image(engine.NewBoard(cell, 0), s).Cells(engine.O) {
				rest &^= cell
			}
		}
		fixed += fillings(cycles)
	}
	return fixed/len(symmetries) - 1
}
