package bugs

import (
	"math/bits"

	"tictac/engine"
)

// pruning is one way to write alpha-beta, with cells tried in reading order.
// Its mistakes depend on every such detail, so it is run move for move.
type pruning struct {
	memory memory
	// skipsCuts keeps a node that was cut out of the table.
	skipsCuts bool
	// rootAlpha searches each root move with the best score so far as alpha.
	rootAlpha bool
	// narrow starts with a window from a loss to a win, and not an infinite one.
	narrow  bool
	returns returns
	scoring scoring
}

// memory is how long a table of scores lasts.
type memory uint8

const (
	noMemory memory = iota
	oneBoard
	allBoards
)

// returns is what a node hands back.
type returns uint8

const (
	bestScore   returns = iota // fail-soft
	raisedAlpha                // never below the window
	clamped                    // fail-hard
)

// scoring is what is taken off a win's score.
type scoring uint8

const (
	winsAlike scoring = iota
	lessMarks
	lessDepth
)

type remembered struct {
	era   uint32
	score int16
}

// openWindow starts the search of a board.
func (r *run) openWindow() (alpha, beta int) {
	if r.table == nil && r.pruning.memory != noMemory {
		r.table = make([]remembered, 1<<(2*smallGame))
	}
	if r.pruning.memory == oneBoard || r.era == 0 {
		r.tables++
		r.era = r.tables
	}
	if r.pruning.narrow {
		return -win, win
	}
	return -infinity, infinity
}

func (r *run) prunedVerdict(marks [2]cells) engine.Verdict {
	mover := count(marks[0]|marks[1]) % 2
	alpha, beta := r.openWindow()
	return verdictOf(mover, r.negamax(marks, mover, 0, alpha, beta))
}

func (r *run) prunedScores(marks [2]cells, scores *moveScores) {
	alpha, beta := r.openWindow()
	for rest := scores.free; rest != 0; rest &= rest - 1 {
		score := r.prunedMove(marks, r.hero, rest&-rest, 1, alpha, beta)
		scores.of[bits.TrailingZeros16(rest)] = score
		if r.pruning.rootAlpha {
			alpha = max(alpha, score)
		}
	}
}

// prunedMove returns a move's score for its mover.
func (r *run) prunedMove(marks [2]cells, mover int, move cells, depth, alpha, beta int) int {
	marks[mover] |= move
	over, lined := r.ended(marks, mover)
	switch {
	case lined:
		delay := [...]int{0, count(marks[0] | marks[1]), depth}[r.pruning.scoring]
		return r.lineSign() * (win - delay)
	case over || depth == r.horizon || !r.visit():
		return 0
	}
	return -r.negamax(marks, 1-mover, depth, -beta, -alpha)
}

func (r *run) negamax(marks [2]cells, mover, depth, alpha, beta int) int {
	style := r.pruning
	var entry *remembered
	if style.memory != noMemory {
		entry = &r.table[int(marks[0])<<smallGame|int(marks[1])]
	}
	if entry != nil && entry.era == r.era {
		return int(entry.score)
	}
	best, cut := -infinity, false
	for rest := r.all &^ (marks[0] | marks[1]); rest != 0 && !cut; rest &= rest - 1 {
		best = max(best, r.prunedMove(marks, mover, rest&-rest, depth+1, alpha, beta))
		alpha = max(alpha, best)
		cut = alpha >= beta
	}
	switch style.returns {
	case raisedAlpha:
		best = alpha
	case clamped:
		best = min(alpha, beta)
	}
	if entry != nil && !(cut && style.skipsCuts) {
		*entry = remembered{r.era, int16(best)}
	}
	return best
}

// pruningFlaws lists the ways to mistake a bound for a value.
func (l *lab) pruningFlaws(moves bool) (flaws []*flaw) {
	var styles []pruning
	// A table has to be replayed entry for entry, which a larger game cannot afford.
	if l.rules.Size() <= smallGame {
		for _, memory := range [...]memory{oneBoard, allBoards} {
			styles = append(styles, pruning{memory: memory}, pruning{memory: memory, skipsCuts: true})
		}
	}
	if moves {
		for _, style := range styles {
			style.rootAlpha = true
			styles = append(styles, style)
		}
		styles = append([]pruning{{rootAlpha: true}}, styles...)
	}
	for _, style := range styles {
		does := "stores alpha-beta's bounds in a table, and reads them back as exact values"
		if style.memory == noMemory {
			does = "takes a move whose search was cut to be as good as the best, though its score is only a bound"
		}
		for _, scores := range []pruning{{}, {narrow: true}, {scoring: lessMarks}, {scoring: lessDepth}} {
			// Within one search, marks and depth rank wins alike.
			if scores.scoring == lessDepth && style.memory != allBoards {
				continue
			}
			for returns := range clamped + 1 {
				// Without a table, the root cannot tell the last two apart.
				if returns == raisedAlpha && style.memory == noMemory {
					continue
				}
				exact := style
				exact.narrow, exact.scoring, exact.returns = scores.narrow, scores.scoring, returns
				flaws = append(flaws, &flaw{cause: boundsAsValues, does: does, apply: func(p *program) { p.pruning = &exact }})
			}
		}
	}
	return flaws
}
