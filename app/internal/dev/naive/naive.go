// Package naive is the oracle for tests of explanations and opponents: plain minimax on text, at any size, sharing
// no code with the engine. It is quick enough for a dozen empty cells.
package naive

import (
	"math/rand/v2"
	"slices"
	"strings"
)

// Won is the score of a game that is already won. Each ply before the end takes one off.
const Won = 100

// Game holds the rules, and remembers scores. O moves first.
type Game struct {
	Rows, Cols, K int
	Misere        bool
	lines         [][]int
	scores        map[string]int
}

// NewGame returns the game with the given rules.
func NewGame(rows, cols, k int, misere bool) *Game {
	g := &Game{Rows: rows, Cols: cols, K: k, Misere: misere, scores: map[string]int{}}
	for start := range rows * cols {
		for _, step := range [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
			var line []int
			row, col := start/cols, start%cols
			for len(line) < k && row < rows && col >= 0 && col < cols {
				line = append(line, row*cols+col)
				row, col = row+step[0], col+step[1]
			}
			if len(line) == k {
				g.lines = append(g.lines, line)
			}
		}
	}
	return g
}

// Board is a position: its cells in reading order, each "O", "X" or ".".
type Board struct {
	*Game
	Cells string
}

// Start returns the empty board.
func (g *Game) Start() Board { return Board{g, strings.Repeat(".", g.Rows*g.Cols)} }

// Parse reads a board whose rows are joined by "/".
func (g *Game) Parse(text string) Board { return Board{g, strings.ReplaceAll(text, "/", "")} }

func (b Board) String() string {
	var rows []string
	for row := range b.Rows {
		rows = append(rows, b.Cells[row*b.Cols:(row+1)*b.Cols])
	}
	return strings.Join(rows, "/")
}

// Rival returns the other mark.
func Rival(mark byte) byte { return 'O' + 'X' - mark }

// Turn returns the mark that moves next.
func (b Board) Turn() byte {
	if strings.Count(b.Cells, "O") > strings.Count(b.Cells, "X") {
		return 'X'
	}
	return 'O'
}

// With returns the board with a mark in a cell.
func (b Board) With(cell int, mark byte) Board {
	return Board{b.Game, b.Cells[:cell] + string(rune(mark)) + b.Cells[cell+1:]}
}

// Play returns the board after a move.
func (b Board) Play(cell int) Board { return b.With(cell, b.Turn()) }

// HasLine reports whether a mark has completed a line.
func (b Board) HasLine(mark byte) bool {
	return slices.ContainsFunc(b.lines, func(line []int) bool {
		return !slices.ContainsFunc(line, func(cell int) bool { return b.Cells[cell] != mark })
	})
}

// OpenLines returns the lines on which the rival of mark has nothing.
func (b Board) OpenLines(mark byte) (open [][]int) {
	for _, line := range b.lines {
		if !slices.ContainsFunc(line, func(cell int) bool { return b.Cells[cell] == Rival(mark) }) {
			open = append(open, line)
		}
	}
	return open
}

// Moves returns the legal moves.
func (b Board) Moves() (cells []int) {
	if b.HasLine(Rival(b.Turn())) {
		return nil
	}
	for cell := range b.Cells {
		if b.Cells[cell] == '.' {
			cells = append(cells, cell)
		}
	}
	return cells
}

// Completions returns the cells where mark would complete a line.
func (b Board) Completions(mark byte) []int {
	return slices.DeleteFunc(b.Moves(), func(cell int) bool { return !b.With(cell, mark).HasLine(mark) })
}

// Score is for the player to move: Won less the plies for a win, its negative for a loss, and 0 for a draw.
func (b Board) Score() int {
	best, known := b.scores[b.Cells]
	if known {
		return best
	}
	switch moves := b.Moves(); {
	case moves != nil:
		best = -Won
		for _, cell := range moves {
			best = max(best, b.ScoreOf(cell))
		}
	case !b.HasLine(Rival(b.Turn())):
	case b.Misere:
		best = Won
	default:
		best = -Won
	}
	b.scores[b.Cells] = best
	return best
}

// ScoreOf is the score of a move, for the player who makes it.
func (b Board) ScoreOf(cell int) int {
	score := -b.Play(cell).Score()
	return score - Sign(score)
}

// Result is +1 if mark wins with best play, -1 if it loses, and 0 for a draw.
func (b Board) Result(mark byte) int {
	if mark == b.Turn() {
		return Sign(b.Score())
	}
	return -Sign(b.Score())
}

// Sign returns -1, 0 or +1.
func Sign(n int) int { return max(-1, min(n, 1)) }

// Every returns all the boards that play reaches.
func (g *Game) Every() []Board {
	boards, seen := []Board{g.Start()}, map[string]bool{}
	for i := 0; i < len(boards); i++ {
		for _, cell := range boards[i].Moves() {
			if next := boards[i].Play(cell); !seen[next.Cells] {
				boards, seen[next.Cells] = append(boards, next), true
			}
		}
	}
	return boards
}

// Late returns some unfinished boards with few empty cells, from random games in which nobody completes a line.
func (g *Game) Late(count, empty int) (boards []Board) {
	dice := rand.New(rand.NewPCG(uint64(g.Rows), uint64(g.Cols)))
	for len(boards) < count {
		b, left := g.Start(), g.Rows*g.Cols
		for ; left > empty-len(boards)%2; left-- {
			moves := b.Moves()
			dice.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
			mine, theirs := b.Turn(), Rival(b.Turn())
			// Blocking keeps most games alive, and so more of them drawn.
			if blocks := b.Completions(theirs); len(blocks) > 0 && !g.Misere {
				moves = append(blocks, moves...)
			}
			safe := slices.IndexFunc(moves, func(cell int) bool { return !b.Play(cell).HasLine(mine) })
			if safe < 0 {
				break
			}
			b = b.Play(moves[safe])
		}
		if left <= empty {
			boards = append(boards, b)
		}
	}
	return boards
}
