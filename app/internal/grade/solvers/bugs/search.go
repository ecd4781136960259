package bugs

import (
	"math/bits"

	"tictac/engine"
)

// A win scores win less the marks on the board when the game ends, and a loss
// the negative of that. Guesses lie between -decided and decided.
const (
	win      = 1000
	decided  = 900
	infinity = 2000
)

// A run is one program at work.
type run struct {
	*lab
	program
	id     uint64
	tested [2][]cells
	lined  [2][]bool
	// hero is the player who moves at the root of the search under way.
	hero int
	// era marks the entries of the table that this run remembers.
	era uint32
}

// cached bounds a node's score. Unlike the table, it never changes a result.
type cached struct {
	key          uint64
	lower, upper int16
}

func (l *lab) start(p program) *run {
	l.runs++
	lined := [2][]bool{l.winningSets(p.missed[0]), l.winningSets(p.missed[1])}
	return &run{lab: l, program: p, id: l.runs, tested: l.linesBut(p.missed), lined: lined}
}

// verdict returns what the program says of a legal board.
func (r *run) verdict(p engine.Position) engine.Verdict {
	marks := r.marksOf(p.Board())
	free := r.all &^ (marks[0] | marks[1])
	if free == 0 && r.fullGiven {
		return engine.Draw
	}
	for player, own := range marks {
		if r.lined[player][own] {
			return verdictOf(player, win*r.lineSign())
		}
	}
	if free == 0 || r.noSearch {
		return engine.Draw
	}
	if r.pruning != nil {
		return r.prunedVerdict(marks)
	}
	scores := r.scores(p, 1)
	best := scores.of[bits.TrailingZeros16(scores.best())]
	if r.plans[r.hero].rootMinimises {
		best = -best
	}
	return verdictOf(r.hero, best*decided)
}

// moveScores say how much a program likes each move: it plays a highest.
type moveScores struct {
	free cells
	of   [engine.MaxExhaustiveCells]int
}

// best returns the moves with the highest score.
func (s *moveScores) best() cells { return s.bestWithin(infinity) }

// bestWithin is best for a program to which all scores beyond a limit are alike.
func (s *moveScores) bestWithin(limit int) (best cells) {
	highest := -infinity
	for rest := s.free; rest != 0; rest &= rest - 1 {
		score := min(max(s.of[bits.TrailingZeros16(rest)], -limit), limit)
		if score > highest {
			highest, best = score, 0
		}
		if score == highest {
			best |= rest & -rest
		}
	}
	return best
}

// scores values the empty cells of a board. A score beyond limit is cut to it,
// which saves search.
func (r *run) scores(p engine.Position, limit int) moveScores {
	marks := r.marksOf(p.Board())
	scores := moveScores{free: r.all &^ (marks[0] | marks[1])}
	r.hero = r.turn.mover(p.Board().Marks() % 2)
	if r.pruning != nil {
		r.prunedScores(marks, &scores)
		return scores
	}
	plan, depth := r.plans[r.hero], count(scores.free)
	if r.horizon > 0 {
		depth = min(depth, r.horizon)
	}
	next := 1 - r.hero
	if plan.heroAgain {
		next = r.hero
	}
	useEngine := r.rightBelowRoot(r.hero)
	for rest := scores.free; rest != 0; rest &= rest - 1 {
		cell, score := bits.TrailingZeros16(rest), 0
		if useEngine {
			score = r.trueScore(p, cell)
			if end := win - max(score, -score); end > p.Board().Marks()+depth {
				score = 0
			}
		} else {
			score = r.play(marks, r.hero, rest&-rest, next, depth-1, -limit, limit)
		}
		if plan.rootMinimises {
			score = -score
		}
		scores.of[cell] = min(max(score, -limit), limit)
	}
	return scores
}

// ended reports whether the program takes the game to be over after a player's
// move, and whether by a line.
func (r *run) ended(marks [2]cells, mover int) (over, lined bool) {
	full := marks[0]|marks[1] == r.all
	lined = !(full && r.fullReached) && r.lined[mover][marks[mover]]
	return full || lined, lined
}

// play returns the hero's score after a move: exact if between alpha and beta,
// and otherwise a bound beyond them.
func (r *run) play(marks [2]cells, mover int, move cells, next, depth, alpha, beta int) int {
	marks[mover] |= move
	over, lined := r.ended(marks, mover)
	switch {
	case lined:
		sign := r.plans[r.hero].anyLine
		if sign == 0 {
			sign = r.lineSign() * (1 - 2*(mover^r.hero))
		}
		return sign * (win - count(marks[0]|marks[1]))
	case over || !r.visit():
		return 0
	case depth == 0:
		return r.guessScore(marks)
	}
	return r.choose(marks, next, depth, alpha, beta)
}

func (r *run) choose(marks [2]cells, mover, depth, alpha, beta int) int {
	key := r.id<<39 | uint64(depth)<<34 | uint64(r.hero)<<33 | uint64(mover)<<32 | uint64(marks[0])<<16 | uint64(marks[1])
	const goldenRatio = 0x9e3779b97f4a7c15
	slot := &r.cache[key*goldenRatio>>40&uint64(len(r.cache)-1)]
	known := cached{key, -infinity, infinity}
	if slot.key == key {
		known = *slot
	}
	switch {
	case int(known.lower) >= beta || known.lower == known.upper:
		return int(known.lower)
	case int(known.upper) <= alpha:
		return int(known.upper)
	}
	plan := &r.plans[r.hero]
	maximises := plan.foeMaximises
	if mover == r.hero {
		maximises = !plan.heroMinimises
	}
	best, low, high := infinity, alpha, beta
	if maximises {
		best = -infinity
	}
	for rest := r.all &^ (marks[0] | marks[1]); rest != 0 && low < high; rest &= rest - 1 {
		score := r.play(marks, mover, rest&-rest, 1-mover, depth-1, low, high)
		if maximises {
			best, low = max(best, score), max(low, score)
		} else {
			best, high = min(best, score), min(high, score)
		}
	}
	if best > alpha {
		known.lower = int16(best)
	}
	if best < beta {
		known.upper = int16(best)
	}
	*slot = known
	return best
}

// guessScore scores a board at the horizon by the lines still open to each player.
func (r *run) guessScore(marks [2]cells) (score int) {
	if r.guess == guessDraw {
		return 0
	}
	for player, own := range marks {
		for _, line := range r.tested[player] {
			if line&marks[1-player] != 0 {
				continue
			}
			weight := 1
			if r.guess == guessWeightedLines {
				weight = [...]int{0, 1, 3, 9, 27}[min(count(own&line), 4)]
			}
			score += weight * (1 - 2*(player^r.hero))
		}
	}
	return min(max(score, 1-decided), decided-1)
}
