package search

import (
	"errors"

	"tictac/app/internal/position"
	"tictac/engine"
)

// NodeLimit is where counting a search's nodes gives up.
const NodeLimit = 1_000_000

// MaxSteps is how far a search can be followed: a node takes two steps.
const MaxSteps = 2 * NodeLimit

var errLimit = errors.New("the search is too large")

// A game is what a search needs to know of positions of type P.
type game[P any] interface {
	// leaf returns a position's score if the search stops there.
	leaf(p P, depth int) (score Score, stops bool)
	// branches lists the moves in the order to try them. The list is good until the next call at that depth.
	branches(p P, depth int) ([]position.Branch, error)
	after(p P, by engine.Cell) P
	maximises(p P, depth int) bool
	// key is the same for positions that share an entry of the transposition table.
	key(p P) engine.Board
	// checkIn is called every so many nodes, and stops the search with an error.
	checkIn(nodes int) error
}

// A searcher is fail-soft alpha-beta, or with its window left open, minimax.
type searcher[P any] struct {
	game        game[P]
	prune, memo bool
	// win is the most that a position can be worth.
	win Score
	// known holds, for each position searched, the least and the most that it can be worth.
	// Its marks fix a position's depth, so this is sound under a depth limit too.
	known map[engine.Board]Window
	count Count
	// trace, if there is one, records every node.
	trace *Trace
}

// search finds what a position is worth, as far as that matters within the window.
func (s *searcher[P]) search(p P, by engine.Cell, depth int, window Window) (Bound, error) {
	if s.trace == nil {
		found, err := s.recall(p, depth, window)
		return found.bound(), err
	}
	index := len(s.trace.nodes)
	if entryStep(index, depth) > MaxSteps {
		return Bound{}, errLimit
	}
	s.trace.nodes = append(s.trace.nodes, record{})
	found, err := s.recall(p, depth, window)
	found.cell = uint8(by)
	found.size = int32(len(s.trace.nodes) - index)
	s.trace.nodes[index] = found
	return found.bound(), err
}

// recall answers from memory if what is remembered settles the matter, and otherwise visits the position.
func (s *searcher[P]) recall(p P, depth int, window Window) (record, error) {
	if !s.memo {
		return s.visit(p, depth, window)
	}
	key := s.game.key(p)
	known, seen := s.known[key]
	least, most := known.Alpha, known.Beta
	switch {
	case !seen:
		least, most = -Infinity, Infinity
	case least == most:
		return record{score: least, flags: hit}, nil
	case least >= window.Beta:
		return record{score: least, relation: s.atLeast(least), flags: hit}, nil
	case most <= window.Alpha:
		return record{score: most, relation: s.atMost(most), flags: hit}, nil
	}
	found, err := s.visit(p, depth, window)
	if seen {
		found.flags |= again
		s.count.Again++
	}
	exact := found.flags&leaf != 0 || !s.prune
	if exact || found.score > window.Alpha {
		least = found.score
	}
	if exact || found.score < window.Beta {
		most = found.score
	}
	s.known[key] = Window{least, most}
	return found, err
}

// atLeast and atMost know that nothing lies beyond a win.
func (s *searcher[P]) atLeast(score Score) Relation {
	if score == s.win {
		return Exactly
	}
	return AtLeast
}

func (s *searcher[P]) atMost(score Score) Relation {
	if score == -s.win {
		return Exactly
	}
	return AtMost
}

func (s *searcher[P]) visit(p P, depth int, window Window) (record, error) {
	const nodesBetweenChecks = 1 << 12
	s.count.Nodes++
	if s.trace == nil && s.count.Nodes > NodeLimit {
		return record{}, errLimit
	}
	if s.count.Nodes%nodesBetweenChecks == 0 {
		if err := s.game.checkIn(s.count.Nodes); err != nil {
			return record{}, err
		}
	}
	if score, stops := s.game.leaf(p, depth); stops {
		return record{score: score, flags: leaf}, nil
	}
	return s.expand(p, depth, window)
}

func (s *searcher[P]) expand(p P, depth int, given Window) (record, error) {
	list, err := s.game.branches(p, depth)
	if err != nil {
		return record{}, err
	}
	var found record
	maximising, window := s.game.maximises(p, depth), given
	for i, by := range list {
		start := s.recorded()
		value, err := s.search(s.game.after(p, by.Cell), by.Cell, depth+1, window)
		if err != nil && s.recorded() == start {
			return s.leave(found, unfinished, list[i:]), err
		}
		if err != nil {
			return s.leave(found, unfinished, list[i+1:]), err
		}
		if i == 0 || prefers(maximising, value.Score, found.score) {
			found.score = value.Score
		}
		if s.prune {
			window = window.narrowed(maximising, value.Score)
		}
		if window.closed() && i+1 < len(list) {
			found = s.leave(found, cut, list[i+1:])
			break
		}
	}
	switch {
	case found.score <= given.Alpha:
		found.relation = s.atMost(found.score)
	case found.score >= given.Beta:
		found.relation = s.atLeast(found.score)
	}
	return found, nil
}

func (s *searcher[P]) recorded() int {
	if s.trace == nil {
		return 0
	}
	return len(s.trace.nodes)
}

// leave notes why a node has moves that were never tried. Their order is recorded
// only if it could not be worked out again without a solver.
func (s *searcher[P]) leave(found record, why flags, untried []position.Branch) record {
	found.flags |= why
	if s.trace != nil && s.trace.Settings.Order.NeedsSolver() {
		found.untried = int32(len(s.trace.untried))
		for _, by := range untried {
			s.trace.untried = append(s.trace.untried, uint8(by.Cell))
		}
	}
	return found
}
