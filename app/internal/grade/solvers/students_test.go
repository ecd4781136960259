package solvers

import (
	"math/rand/v2"
	"slices"
	"strings"
)

// A student is a solver as a person would write it, on text and with O first.
// It shares no code with the engine.
type student struct {
	rows, cols, k int
	// style picks one of three ways to write the checks, and of two to write the search.
	style int

	fullFirst, skipsLastMover, skipsBoth, skipsCounts, rejectsDouble bool
	xStarts, noSearch, bothMaximise, rootPicksWorst, sameSideAgain   bool
	alphaAtRoot, boundsInTable, keepsTable                           bool
	skipsLine                                                        func(line []int) bool
	depth                                                            int
	// guesses scores a board at the depth limit by its open lines.
	guesses bool
	hurries bool
	// tie picks one of the moves that score alike.
	tie func(tied []int) int

	lines [][]int
	memo  map[string]int
}

func (s student) ready(rows, cols, k int) *student {
	s.rows, s.cols, s.k, s.memo = rows, cols, k, map[string]int{}
	for start := range rows * cols {
		for _, step := range [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
			var line []int
			for r, c := start/cols, start%cols; len(line) < k && r < rows && c >= 0 && c < cols; r, c = r+step[0], c+step[1] {
				line = append(line, r*cols+c)
			}
			if len(line) == k && (s.skipsLine == nil || !s.skipsLine(line)) {
				s.lines = append(s.lines, line)
			}
		}
	}
	return &s
}

func (s *student) players() (first, second byte) {
	if s.xStarts {
		return 'X', 'O'
	}
	return 'O', 'X'
}

func other(mark byte) byte { return 'O' + 'X' - mark }

func (s *student) wins(b []byte, mark byte) (count int) {
	for _, line := range s.lines {
		if !slices.ContainsFunc(line, func(i int) bool { return b[i] != mark }) {
			count++
		}
	}
	return count
}

// endedSooner reports whether no one mark can be taken back to leave the player without a line.
func (s *student) endedSooner(b []byte, mark byte) bool {
	for i := range b {
		if b[i] == mark && s.wins(slices.Concat(b[:i], []byte{'.'}, b[i+1:]), mark) == 0 {
			return false
		}
	}
	return s.wins(b, mark) > 0
}

func (s *student) invalid(b []byte) bool {
	first, second := s.players()
	ahead := strings.Count(string(b), string(first)) - strings.Count(string(b), string(second))
	one, two := s.wins(b, first), s.wins(b, second)
	badCounts := ahead < 0 || ahead > 1
	if s.rejectsDouble && (one > 1 || two > 1) || s.endedSooner(b, first) || s.endedSooner(b, second) {
		return true
	}
	switch s.style {
	case 0:
		if badCounts && !s.skipsCounts {
			return true
		}
		if one > 0 && two > 0 {
			return !s.skipsBoth
		}
		return !s.skipsLastMover && (one > 0 && ahead != 1 || two > 0 && ahead != 0)
	case 1:
		// This one lets either player start, and returns at the first line that it finds.
		switch {
		case ahead < -1 || ahead > 1 || badCounts && !s.skipsCounts:
			return true
		case one > 0 && two > 0 && !s.skipsBoth:
			return true
		case one > 0:
			return !s.skipsLastMover && ahead == 0
		}
		return two > 0 && !s.skipsLastMover && ahead == 1
	}
	// This one asks whether the player to move has a line.
	if one > 0 && two > 0 && !s.skipsBoth || badCounts && !s.skipsCounts {
		return true
	}
	toMove, waiting := one, two
	if ahead > 0 {
		toMove, waiting = two, one
	}
	return !s.skipsLastMover && toMove > 0 && waiting == 0
}

func (s *student) turn(b []byte) byte {
	first, second := s.players()
	if strings.Count(string(b), string(first)) == strings.Count(string(b), string(second)) {
		return first
	}
	if s.xStarts && s.style == 1 {
		return first // as in: X if X has no more marks than O
	}
	return second
}

// end returns a finished board's score for a player.
func (s *student) end(b []byte, me byte) (score int, over bool) {
	empty := strings.Count(string(b), ".")
	worth := 100
	if s.hurries {
		worth += empty
	}
	switch {
	case empty == 0 && s.fullFirst:
		return 0, true
	case s.wins(b, me) > 0:
		return worth, true
	case s.wins(b, other(me)) > 0:
		return -worth, true
	}
	return 0, empty == 0
}

func (s *student) openLines(b []byte, me byte) (score int) {
	for _, line := range s.lines {
		for mark, sign := range map[byte]int{me: -1, other(me): 1} {
			if !slices.ContainsFunc(line, func(i int) bool { return b[i] == mark }) {
				score += sign
			}
		}
	}
	return score
}

func (s *student) minimax(b []byte, me, turn byte, ply int) int {
	if score, over := s.end(b, me); over || s.noSearch {
		return score
	}
	if s.depth > 0 && ply == s.depth {
		if s.guesses {
			return s.openLines(b, me)
		}
		return 0
	}
	key := string(b) + string([]byte{me, turn, byte(min(ply, s.depth))})
	if score, known := s.memo[key]; known {
		return score
	}
	var scores []int
	for i := range b {
		if b[i] == '.' {
			b[i] = turn
			scores = append(scores, s.minimax(b, me, other(turn), ply+1))
			b[i] = '.'
		}
	}
	s.memo[key] = slices.Min(scores)
	if turn == me || s.bothMaximise {
		s.memo[key] = slices.Max(scores)
	}
	return s.memo[key]
}

// alphaBeta scores a board for O.
func (s *student) alphaBeta(b []byte, turn byte, alpha, beta int) int {
	if score, over := s.end(b, 'O'); over {
		return score
	}
	if score, known := s.memo[string(b)]; known {
		return score
	}
	best := map[byte]int{'O': -1000, 'X': 1000}[turn]
	for i := 0; i < len(b) && alpha < beta; i++ {
		if b[i] != '.' {
			continue
		}
		b[i] = turn
		score := s.alphaBeta(b, other(turn), alpha, beta)
		b[i] = '.'
		if turn == 'O' {
			best, alpha = max(best, score), max(alpha, score)
		} else {
			best, beta = min(best, score), min(beta, score)
		}
	}
	if s.boundsInTable {
		s.memo[string(b)] = best
	}
	return best
}

func (s *student) forget() {
	if s.boundsInTable && !s.keepsTable {
		clear(s.memo)
	}
}

func (s *student) verdict(board string) string {
	b := []byte(strings.ReplaceAll(board, "/", ""))
	if s.invalid(b) {
		return "INVALID"
	}
	first, _ := s.players()
	var score int
	switch turn := s.turn(b); {
	case s.boundsInTable:
		s.forget()
		score = s.alphaBeta(b, turn, -1000, 1000)
	case s.style == 2 && turn != first:
		score = -s.minimax(b, turn, turn, 0)
	default:
		score = s.minimax(b, first, turn, 0)
	}
	switch {
	case score > 0:
		return "FIRST"
	case score < 0:
		return "SECOND"
	}
	return "DRAW"
}

func (s *student) move(board string) int {
	b := []byte(strings.ReplaceAll(board, "/", ""))
	me, best := s.turn(b), -1000
	s.forget()
	var tied []int
	for i := range b {
		if b[i] != '.' {
			continue
		}
		b[i] = me
		score := s.scoreMove(b, me, best)
		b[i] = '.'
		if score > best {
			best, tied = score, nil
		}
		if score == best {
			tied = append(tied, i)
		}
	}
	return s.tie(tied)
}

func (s *student) scoreMove(b []byte, me byte, best int) int {
	if !s.alphaAtRoot {
		best = -1000
	}
	switch prunes := s.alphaAtRoot || s.boundsInTable; {
	case prunes && me == 'O':
		return s.alphaBeta(b, 'X', best, 1000)
	case prunes:
		return -s.alphaBeta(b, 'O', -1000, -best)
	case s.sameSideAgain:
		return s.minimax(b, me, me, 1)
	case s.rootPicksWorst:
		return -s.minimax(b, me, other(me), 1)
	}
	return s.minimax(b, me, other(me), 1)
}

// tieBreaks returns the ways in which programs choose among equal moves.
func tieBreaks(seed uint64) map[string]func([]int) int {
	dice := rand.New(rand.NewPCG(seed, 1))
	return map[string]func([]int) int{
		"first":  func(tied []int) int { return tied[0] },
		"last":   func(tied []int) int { return tied[len(tied)-1] },
		"random": func(tied []int) int { return tied[dice.IntN(len(tied))] },
		"centre": func(tied []int) int {
			order := []int{4, 0, 2, 6, 8, 1, 3, 5, 7}
			return slices.MinFunc(tied, func(a, b int) int { return slices.Index(order, a) - slices.Index(order, b) })
		},
	}
}
