package explain

import (
	"slices"
	"strings"
	"testing"

	"tictac/engine"
)

// A naive board is nine characters, O first. None of this uses the engine.
type naive string

var naiveLines = [][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}

func (b naive) turn() byte {
	if strings.Count(string(b), "O") > strings.Count(string(b), "X") {
		return 'X'
	}
	return 'O'
}

func rival(mark byte) byte { return 'O' + 'X' - mark }

func (b naive) with(cell int, mark byte) naive { return b[:cell] + naive(rune(mark)) + b[cell+1:] }

func (b naive) hasLine(mark byte) bool {
	return slices.ContainsFunc(naiveLines, func(l [3]int) bool { return b[l[0]] == mark && b[l[1]] == mark && b[l[2]] == mark })
}

func (b naive) moves() (cells []int) {
	for cell := range 9 {
		if b[cell] == '.' && !b.hasLine('O') && !b.hasLine('X') {
			cells = append(cells, cell)
		}
	}
	return cells
}

// completions returns the cells where mark would make a line.
func (b naive) completions(mark byte) (cells engine.Cells) {
	for _, cell := range b.moves() {
		if b.with(cell, mark).hasLine(mark) {
			cells |= 1 << cell
		}
	}
	return cells
}

type naiveKey struct {
	board  naive
	misere bool
}

var naiveScores = map[naiveKey]int{}

// score is for the player to move: 100 less the plies for a win, its negative for a loss.
func (b naive) score(misere bool) int {
	if score, known := naiveScores[naiveKey{b, misere}]; known {
		return score
	}
	best := 0
	switch {
	case b.hasLine(rival(b.turn())) && misere:
		best = 100
	case b.hasLine(rival(b.turn())):
		best = -100
	case b.moves() != nil:
		best = -1000
		for _, cell := range b.moves() {
			best = max(best, b.scoreOfMove(cell, misere))
		}
	}
	naiveScores[naiveKey{b, misere}] = best
	return best
}

func (b naive) scoreOfMove(cell int, misere bool) int {
	score := -b.with(cell, b.turn()).score(misere)
	return score - sign(score)
}

func sign(n int) int { return max(-1, min(n, 1)) }

func (b naive) slashed() string { return string(b[:3] + "/" + b[3:6] + "/" + b[6:]) }

func naiveOf(board string) naive { return naive(strings.ReplaceAll(board, "/", "")) }

// everyLegalBoard calls visit on each of the 5,478 boards that play reaches.
func everyLegalBoard(t *testing.T, solver *engine.Solver, visit func(naive, engine.Position)) {
	t.Helper()
	seen := map[naive]bool{}
	var walk func(naive)
	walk = func(b naive) {
		if seen[b] {
			return
		}
		seen[b] = true
		visit(b, positionOf(t, solver, b.slashed()))
		for _, cell := range b.moves() {
			walk(b.with(cell, b.turn()))
		}
	}
	walk(".........")
	if len(seen) != 5478 {
		t.Fatalf("visited %d boards", len(seen))
	}
}

func solverFor(t *testing.T, rules engine.Rules) *engine.Solver {
	t.Helper()
	return engine.NewSolver(must(engine.NewGame(rules)))
}

func classic(t *testing.T, misere bool) *engine.Solver {
	return solverFor(t, engine.Rules{Rows: 3, Cols: 3, K: 3, First: engine.O, Misere: misere})
}

func positionOf(t *testing.T, solver *engine.Solver, board string) engine.Position {
	t.Helper()
	return must(solver.Game().Position(must(solver.Game().Parse(board))))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
