package search

import (
	"math"
	"slices"
	"strings"
	"testing"

	"tictac/engine"
)

// naive is a textbook search of 3x3 boards written as text. It shares no code with the package or the engine.
type naive struct {
	first                      byte
	misere, prune, memo, merge bool
	weighted                   bool
	order                      string
	depth                      int

	nodes, hits, cuts int
	table             map[string][2]float64
}

var (
	naiveLines  = [][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}
	naiveImages = []string{
		"012345678", "630741852", "876543210", "258147036", "210543876", "678345012", "036147258", "852741630",
	}
	naiveOrders = map[Order]string{ReadingOrder: "012345678", CentreFirst: "402681357"}
	inf         = math.Inf(1)
)

func (n *naive) second() byte { return 'O' + 'X' - n.first }

func (n *naive) maxToMove(board string) bool { return strings.Count(board, ".")%2 == 1 }

// result is +1, −1 or 0 for the first player, if the game is over.
func (n *naive) result(board string) (value float64, over bool) {
	for _, l := range naiveLines {
		if mark := board[l[0]]; mark != '.' && mark == board[l[1]] && mark == board[l[2]] {
			if (mark == n.first) != n.misere {
				return 1, true
			}
			return -1, true
		}
	}
	return 0, !strings.Contains(board, ".")
}

func (n *naive) estimate(board string) (value float64) {
	for _, l := range naiveLines {
		line := string([]byte{board[l[0]], board[l[1]], board[l[2]]})
		mine, theirs := strings.Count(line, string(n.first)), strings.Count(line, string(n.second()))
		weights := []float64{1, 1, 1}
		if n.weighted {
			weights = []float64{0, 1, 3}
		}
		if theirs == 0 {
			value += weights[mine]
		}
		if mine == 0 {
			value -= weights[theirs]
		}
	}
	return value
}

func (n *naive) key(board string) string {
	if !n.merge {
		return board
	}
	least := board
	for _, image := range naiveImages {
		var turned [9]byte
		for i := range turned {
			turned[i] = board[image[i]-'0']
		}
		least = min(least, string(turned[:]))
	}
	return least
}

func (n *naive) play(board string, cell int) string {
	mark := n.second()
	if n.maxToMove(board) {
		mark = n.first
	}
	return board[:cell] + string(mark) + board[cell+1:]
}

func (n *naive) moves(board string) (cells []int) {
	var seen []string
	for cell := range board {
		if key := n.key(n.play(board, cell)); board[cell] == '.' && !slices.Contains(seen, key) {
			seen, cells = append(seen, key), append(cells, cell)
		}
	}
	slices.SortFunc(cells, func(a, b int) int {
		return strings.IndexByte(n.order, byte('0'+a)) - strings.IndexByte(n.order, byte('0'+b))
	})
	return cells
}

func (n *naive) value(board string, ply int, alpha, beta float64) (value float64, move int) {
	if !n.memo {
		return n.visit(board, ply, alpha, beta)
	}
	known, seen := n.table[n.key(board)]
	switch {
	case !seen:
		known = [2]float64{-inf, inf}
	case known[0] == known[1] || known[0] >= beta:
		n.hits++
		return known[0], -1
	case known[1] <= alpha:
		n.hits++
		return known[1], -1
	}
	value, move = n.visit(board, ply, alpha, beta)
	if move < 0 || !n.prune || value > alpha {
		known[0] = value
	}
	if move < 0 || !n.prune || value < beta {
		known[1] = value
	}
	n.table[n.key(board)] = known
	return value, move
}

func (n *naive) visit(board string, ply int, alpha, beta float64) (value float64, move int) {
	n.nodes++
	result, over := n.result(board)
	switch {
	case over && n.depth > 0 && result != 0:
		return result * inf, -1
	case over:
		return result, -1
	case n.depth > 0 && ply == n.depth:
		return n.estimate(board), -1
	}
	moves, maximising := n.moves(board), n.maxToMove(board)
	for i, cell := range moves {
		v, _ := n.value(n.play(board, cell), ply+1, alpha, beta)
		if i == 0 || maximising && v > value || !maximising && v < value {
			value, move = v, cell
		}
		if n.prune && maximising {
			alpha = max(alpha, v)
		} else if n.prune {
			beta = min(beta, v)
		}
		if alpha >= beta && i < len(moves)-1 {
			n.cuts++
			break
		}
	}
	return value, move
}

func naiveFor(rules engine.Rules, s Settings) *naive {
	return &naive{
		first: rules.First.String()[0], misere: rules.Misere, prune: s.Algorithm != Minimax, memo: s.Memo,
		merge: s.Merge, weighted: s.Evaluation == Weighted, order: naiveOrders[s.Order], depth: s.Depth,
		table: map[string][2]float64{},
	}
}

// boards lists every legal board, those with fewer marks first.
func (n *naive) boards() []string {
	boards, seen := []string{"........."}, map[string]bool{}
	for i := 0; i < len(boards); i++ {
		_, over := n.result(boards[i])
		for cell, mark := range boards[i] {
			if next := n.play(boards[i], cell); !over && mark == '.' && !seen[next] {
				seen[next] = true
				boards = append(boards, next)
			}
		}
	}
	return boards
}

func asFloat(s Score) float64 {
	if s == Infinity || s == -Infinity {
		return float64(s) * inf
	}
	return float64(s)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func solverFor(rules engine.Rules) *engine.Solver {
	return engine.NewSolver(must(engine.NewGame(rules)))
}

func classic(first engine.Mark) *engine.Solver { return solverFor(engine.Standard(3, 3, first)) }

// positionOf takes a board with or without its slashes.
func positionOf(solver *engine.Solver, board string) engine.Position {
	if !strings.Contains(board, "/") {
		board = board[:3] + "/" + board[3:6] + "/" + board[6:]
	}
	return must(solver.Game().Position(must(solver.Game().Parse(board))))
}

func textOf(p engine.Position) string {
	return strings.ReplaceAll(p.Game().Format(p.Board()), "/", "")
}

func run(t *testing.T, solver *engine.Solver, board string, s Settings) *Trace {
	t.Helper()
	return must(Run(t.Context(), solver, positionOf(solver, board), s))
}

func each(node *Node, visit func(*Node)) {
	visit(node)
	for _, child := range node.Children {
		each(child, visit)
	}
}
