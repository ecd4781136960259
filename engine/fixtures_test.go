package engine

import (
	"context"
	"fmt"
	"iter"
	"math/rand/v2"
	"testing"
)

// fataler is what testing.TB and rapid.T have in common.
type fataler interface {
	Helper()
	Fatal(...any)
	Fatalf(string, ...any)
}

func normal(rows, cols, k int) Rules { return Rules{Rows: rows, Cols: cols, K: k, First: X} }

func misere(rows, cols, k int) Rules {
	return Rules{Rows: rows, Cols: cols, K: k, First: X, Misere: true}
}

func nameOf(r Rules) string {
	name := fmt.Sprintf("%dx%d_k%d_%v", r.Rows, r.Cols, r.K, r.First)
	if r.Misere {
		name += "_misere"
	}
	return name
}

// trimmed returns full, or short under -short.
func trimmed(full, short int) int {
	if testing.Short() {
		return short
	}
	return full
}

func gameOf(t fataler, rules Rules) *Game {
	t.Helper()
	g, err := NewGame(rules)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func parsed(t fataler, g *Game, text string) Board {
	t.Helper()
	b, err := g.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func positionOf(t fataler, g *Game, b Board) Position {
	p, err := g.Position(b)
	if err != nil {
		t.Helper()
		t.Fatalf("%s: %v", g.Format(b), err)
	}
	return p
}

func solved(t fataler, s *Solver, p Position) Value {
	value, err := s.Solve(context.Background(), p)
	if err != nil {
		t.Helper()
		t.Fatalf("%s: %v", p.game.Format(p.board), err)
	}
	return value
}

func moveValues(t fataler, s *Solver, p Position) map[Cell]Value {
	t.Helper()
	values := map[Cell]Value{}
	for move, err := range s.Moves(context.Background(), p) {
		if _, seen := values[move.Cell]; err != nil || seen || !p.Moves().Has(move.Cell) {
			t.Fatalf("%s: move %d, seen before %v, error %v", p.game.Format(p.board), move.Cell, seen, err)
		}
		values[move.Cell] = move.Value
	}
	if len(values) != p.Moves().Len() {
		t.Fatalf("%s: got %d moves, want %d", p.game.Format(p.board), len(values), p.Moves().Len())
	}
	return values
}

func listed(t fataler, g *Game, scope Scope) iter.Seq[Board] {
	return func(yield func(Board) bool) {
		for b, err := range g.Boards(context.Background(), scope) {
			if err != nil {
				t.Fatal(err)
			}
			if !yield(b) {
				return
			}
		}
	}
}

// everyFilling yields all boards, legal or not, in the order of their text.
func everyFilling(g *Game) iter.Seq[Board] {
	return func(yield func(Board) bool) {
		var fill func(Board, Cell) bool
		fill = func(b Board, cell Cell) bool {
			if int(cell) == g.rules.Size() {
				return yield(b)
			}
			return fill(b, cell+1) && fill(b.With(cell, O), cell+1) && fill(b.With(cell, X), cell+1)
		}
		fill(Board{}, 0)
	}
}

func textOf(g *Game, b Board) string { return string(g.AppendCells(nil, b, '.')) }

func boardOf(text []byte) (b Board) {
	for cell, char := range text {
		switch char {
		case 'O':
			b.o |= 1 << cell
		case 'X':
			b.x |= 1 << cell
		}
	}
	return b
}

func letterOf(m Mark) byte { return m.String()[0] }

func naiveOf(r Rules) naiveRules { return naiveRules{r.Rows, r.Cols, r.K, letterOf(r.First), r.Misere} }

func (r naiveRules) translate(v naiveValue) Value {
	switch v.winner {
	case '.':
		return Value{Draw, NoPlies}
	case r.first:
		return Value{First, int(v.plies)}
	}
	return Value{Second, int(v.plies)}
}

// naiveWalk visits every position that play reaches from p, with its value.
func naiveWalk(p Position, visit func(Board, Value)) {
	r := naiveOf(p.game.rules)
	r.solve(textOf(p.game, p.board), letterOf(p.turn), func(text []byte, v naiveValue) {
		visit(boardOf(text), r.translate(v))
	})
}

// checkProved allows a proving search to leave out all but the shortest plies.
func checkProved(t fataler, p Position, got, want Value) {
	if got != want && (got != Value{want.Verdict, NoPlies} || want.Plies <= 2) {
		t.Helper()
		t.Fatalf("%s %s: proved %v, want %v", nameOf(p.game.rules), p.game.Format(p.board), got, want)
	}
}

// tensePosition returns a random unfinished position with a count of empty
// cells. Of several, it picks the one with most live lines and no threat, since
// most late positions are decided at a glance.
func tensePosition(g *Game, empty int, random *rand.Rand) Position {
	var best Position
	for tries, most := 0, -1; tries < 8 || most < 0; tries++ {
		p, ok := playQuietly(g, empty, random)
		if !ok {
			continue
		}
		live := tension(p)
		if live > most {
			best, most = p, live
		}
	}
	return best
}

// tension counts the live lines, and is 0 if one of them lacks a single mark.
func tension(p Position) (live int) {
	for _, line := range p.game.Lines() {
		for _, blockers := range []Cells{p.board.o, p.board.x} {
			if line&blockers != 0 {
				continue
			}
			if (line & p.Moves()).Len() == 1 {
				return 0
			}
			live++
		}
	}
	return live
}

// playQuietly fills all but some random cells, if it can without ending the game.
// It shuns moves that would leave a line one of those cells short.
func playQuietly(g *Game, empty int, random *rand.Rand) (p Position, ok bool) {
	// The empty cells gather round one spot, so that their lines cross.
	cols, size := g.rules.Cols, g.rules.Size()
	var kept Cells
	for cell := random.IntN(size); kept.Len() < empty; {
		kept |= 1 << cell
		cell = (cell + (random.IntN(3)-1)*cols + random.IntN(3) - 1 + 2*size) % size
	}
	for p = g.Start(); p.Moves() != kept; {
		var choice Position
		for _, cell := range random.Perm(size) {
			if !(p.Moves() &^ kept).Has(Cell(cell)) || p.after(Cell(cell)).lined {
				continue
			}
			choice = p.after(Cell(cell))
			quiet := true
			for spot := range kept.All() {
				quiet = quiet && !g.hasLine(choice.board.Cells(p.turn)|1<<spot)
			}
			if quiet {
				break
			}
		}
		if p = choice; p.game == nil {
			return p, false
		}
	}
	return p, true
}

func seeded(rules Rules) *rand.Rand {
	return rand.New(rand.NewPCG(uint64(rules.Rows*MaxCells+rules.Cols), uint64(rules.K)))
}

// bareProver returns a solver with a proving search, for any size of board or table.
func bareProver(g *Game, bytes int) *Solver {
	s := NewSolver(g)
	s.startProver(bytes)
	return s
}

func proved(t fataler, s *Solver, p Position) Value {
	value, err := s.proveValue(context.Background(), p)
	if err != nil {
		t.Fatal(err)
	}
	return value
}

const roomyBytes = 32 << 20

// lastError returns the error of a sequence's last pair.
func lastError[T any](pairs iter.Seq2[T, error]) (last error) {
	for _, err := range pairs {
		last = err
	}
	return last
}
