package mcts

import (
	"crypto/sha256"
	"encoding/binary"
	"math"
	"math/rand/v2"
	"strings"
)

// naive is UCT as a textbook has it, on strings, with X first. It shares no code with the package.
type naive struct {
	cols, k int
	misere  bool
	c       float64
	visits  map[string]float64
	totals  map[string]float64
}

func naiveMover(board string) byte {
	return "XO"[strings.Count(board, "X")-strings.Count(board, "O")]
}

func naivePlay(board string, cell int) string {
	return board[:cell] + string(naiveMover(board)) + board[cell+1:]
}

// winner is 'X', 'O', '=' for a draw, or 0.
func (n *naive) winner(board string) byte {
	for cell := range board {
		for _, d := range [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
			run, r, c := 0, cell/n.cols, cell%n.cols
			for ; c >= 0 && c < n.cols && r*n.cols < len(board) && board[r*n.cols+c] == board[cell]; run++ {
				r, c = r+d[0], c+d[1]
			}
			if run >= n.k && board[cell] != '.' && n.misere {
				return 'X' + 'O' - board[cell]
			} else if run >= n.k && board[cell] != '.' {
				return board[cell]
			}
		}
	}
	if strings.Contains(board, ".") {
		return 0
	}
	return '='
}

// round names a node by the boards on the way to it.
func (n *naive) round(name, board string, expand, roll *rand.PCG) (winner byte) {
	var untried []int
	best, highest := -1, math.Inf(-1)
	for cell := range board {
		if board[cell] != '.' {
			continue
		}
		child := name + naivePlay(board, cell)
		if n.visits[child] == 0 {
			untried = append(untried, cell)
			continue
		}
		bonus := float64(n.c * math.Sqrt(math.Log(n.visits[name])/n.visits[child]))
		if priority := n.totals[child]/n.visits[child] + bonus; priority > highest {
			best, highest = cell, priority
		}
	}
	switch winner = n.winner(board); {
	case winner != 0:
	case n.visits[name] == 0 && name != "":
		winner = n.rollOut(board, roll)
	default:
		if untried != nil {
			best = untried[expand.Uint64()%uint64(len(untried))]
		}
		next := naivePlay(board, best)
		winner = n.round(name+next, next, expand, roll)
	}
	n.visits[name]++
	if winner == '=' {
		n.totals[name] += 0.5
	} else if winner != naiveMover(board) {
		n.totals[name]++
	}
	return winner
}

func (n *naive) rollOut(board string, roll *rand.PCG) byte {
	for n.winner(board) == 0 {
		var free []int
		for cell := range board {
			if board[cell] == '.' {
				free = append(free, cell)
			}
		}
		board = naivePlay(board, free[roll.Uint64()%uint64(len(free))])
	}
	return n.winner(board)
}

// runRound runs the round with a number, from 1.
func (n *naive) runRound(board, seed string, number int) {
	digest := sha256.Sum256([]byte(seed))
	key := binary.BigEndian.Uint64(digest[:8])
	n.round("", board, rand.NewPCG(key, uint64(2*number)), rand.NewPCG(key, uint64(2*number+1)))
}
