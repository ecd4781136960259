package bugs

import (
	"math/bits"
	"slices"
	"sort"

	"tictac/engine"
)

// Answer is what a program said of a board: a verdict, or else a legal move.
type Answer struct {
	Board   engine.Board
	Verdict engine.Verdict
	Cell    engine.Cell
}

// An observation is an answer on a legal board.
type observation struct {
	position engine.Position
	verdict  engine.Verdict
	move     cells
	wrong    bool
}

// A trial holds modelled programs to the observations.
type trial struct {
	*lab
	// given is in the order of the file. telling has the likeliest to refute a model first.
	given   []observation
	telling []*observation
}

func (l *lab) newTrial(given []observation) *trial {
	t := &trial{lab: l, given: given}
	for i := range given {
		t.telling = append(t.telling, &given[i])
	}
	// The fuller a board, the cheaper its search.
	cost := func(o *observation) int {
		empty := l.rules.Size() - o.position.Board().Marks()
		if o.wrong {
			return empty - smallGame/2
		}
		return empty
	}
	sort.SliceStable(t.telling, func(i, j int) bool { return cost(t.telling[i]) < cost(t.telling[j]) })
	return t
}

// gives reports whether the program may give an answer.
func (r *run) gives(o *observation) bool {
	if o.move == 0 {
		return r.verdict(o.position) == o.verdict
	}
	scores := r.scores(o.position, r.coarsestLimit())
	return scores.best()&o.move != 0
}

// coarsestLimit makes all wins alike, and all losses, but keeps guesses apart.
func (r *run) coarsestLimit() int {
	if r.guess != guessDraw {
		return decided
	}
	return 1
}

// misses counts the answers that a program cannot give, up to a limit.
func (t *trial) misses(p program, limit int) (misses int) {
	r := t.start(p)
	if p.pruning != nil && p.pruning.memory == allBoards {
		for i := 0; i < len(t.given) && misses < limit && t.err == nil; i++ {
			if !r.gives(&t.given[i]) {
				misses++
			}
		}
		return misses
	}
	for i := 0; i < len(t.telling) && misses < limit && t.err == nil; i++ {
		if o := t.telling[i]; !r.gives(o) {
			misses++
			t.promote(i)
		}
	}
	return misses
}

// promote moves an observation that has refuted a model forward, since it will
// refute others. One that is dear to search stays behind the cheap ones.
func (t *trial) promote(i int) {
	o := t.telling[i]
	empty := t.rules.Size() - o.position.Board().Marks()
	to := min(i, 1<<max(empty-smallGame/2, 0)-1)
	copy(t.telling[to+1:], t.telling[to:i])
	t.telling[to] = o
}

// survives reports whether a model may give all of the answers.
func (t *trial) survives(m model) bool { return t.misses(m.program(), 1) == 0 && t.err == nil }

// witnessed reports whether enough answers need each flaw of a model's search.
func (t *trial) witnessed(m model) bool {
	return !slices.ContainsFunc(m, func(f *flaw) bool {
		return t.misses(m.without(f.cause).program(), leastWitnesses) < leastWitnesses || !t.shown(f)
	})
}

func (t *trial) shown(f *flaw) bool {
	witnesses := 0
	for _, o := range t.given {
		if f.shows == nil || o.wrong && f.shows(o) {
			witnesses++
		}
	}
	return witnesses >= leastWitnesses
}

func lowest(set cells) cells  { return set & -set }
func highest(set cells) cells { return 1 << (bits.Len16(set) - 1) }
