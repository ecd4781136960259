package engine

import "slices"

// This file is the tests' second opinion. It works on text, one byte to a cell,
// and shares no code with the engine.

type naiveRules struct {
	rows, cols, k int
	first         byte
	misere        bool
}

// naiveValue has the winner's letter, or '.' and -1 plies for a draw.
type naiveValue struct {
	winner byte
	plies  int8
}

var naiveDraw = naiveValue{'.', -1}

func opponent(mark byte) byte { return 'O' + 'X' - mark }

// inLine reports whether the mark in a cell is part of k in a row.
func (r naiveRules) inLine(board []byte, cell int) bool {
	for _, step := range [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
		run := 1
		for _, sign := range []int{1, -1} {
			down, right := sign*step[0], sign*step[1]
			row, col := cell/r.cols+down, cell%r.cols+right
			for row >= 0 && row < r.rows && col >= 0 && col < r.cols && board[row*r.cols+col] == board[cell] {
				run, row, col = run+1, row+down, col+right
			}
		}
		if run >= r.k {
			return true
		}
	}
	return false
}

// solve plays out every game from a board without a line. It calls visit, unless
// nil, once with each board that play reaches, the given one included.
func (r naiveRules) solve(start string, turn byte, visit func([]byte, naiveValue)) naiveValue {
	s := naiveSearch{naiveRules: r, board: []byte(start), visit: visit}
	fillings := 1
	for cell, mark := range s.board {
		if mark == '.' {
			s.cells, s.digits = append(s.cells, cell), append(s.digits, fillings)
			fillings *= 3
		}
	}
	s.known = make([]naiveValue, fillings)
	return s.value(0, turn, -1)
}

type naiveSearch struct {
	naiveRules
	board []byte
	visit func([]byte, naiveValue)
	// A board's code has a digit in base 3 for each cell that started empty.
	cells, digits []int
	known         []naiveValue
}

func (s *naiveSearch) value(code int, turn byte, lastMove int) naiveValue {
	var value naiveValue
	switch {
	case lastMove < 0 || !s.inLine(s.board, lastMove):
		value = s.bestMove(code, turn)
	case s.misere:
		value = naiveValue{turn, 0}
	default:
		value = naiveValue{opponent(turn), 0}
	}
	s.known[code] = value
	if s.visit != nil {
		s.visit(s.board, value)
	}
	return value
}

func (s *naiveSearch) bestMove(code int, turn byte) naiveValue {
	best, bestMerit := naiveDraw, -1000
	for i, cell := range s.cells {
		if s.board[cell] != '.' {
			continue
		}
		next := code + s.digits[i]
		if turn == 'X' {
			next += s.digits[i]
		}
		value := s.known[next]
		if value.winner == 0 {
			s.board[cell] = turn
			value = s.value(next, opponent(turn), cell)
			s.board[cell] = '.'
		}
		merit := 0
		if value != naiveDraw {
			value.plies++
			if merit = 100 - int(value.plies); value.winner != turn {
				merit = -merit
			}
		}
		if merit > bestMerit {
			best, bestMerit = value, merit
		}
	}
	return best
}

// canonical returns the least of the texts that mirroring and, on a square,
// transposing make of a board.
func (r naiveRules) canonical(board string) string {
	images := 4
	if r.rows == r.cols {
		images = 8
	}
	least, image := []byte(board), []byte(board)
	for n := range images {
		for cell := range image {
			row, col := cell/r.cols, cell%r.cols
			if n&1 != 0 {
				row = r.rows - 1 - row
			}
			if n&2 != 0 {
				col = r.cols - 1 - col
			}
			if n&4 != 0 {
				row, col = col, row
			}
			image[cell] = board[row*r.cols+col]
		}
		if slices.Compare(image, least) < 0 {
			copy(least, image)
		}
	}
	return string(least)
}
