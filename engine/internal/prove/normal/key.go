package normal

import (
	"tictac/engine/internal/geometry"
	"tictac/engine/internal/prove"
)

// symmetricMarks is the most marks with which keys are reduced by symmetry.
// Later on, images of one another seldom meet in a search.
const symmetricMarks = 8

// key is a node with all that cannot matter rubbed out: a cell in both sets is
// on no live line, so it makes no difference who holds it. Keys are kept whole,
// so two nodes that differ are never confused, as they could be by a hash.
type key struct {
	mover, waiter cells
	attacking     bool
	turns         uint8
	// symmetry turns the node to the image that the key describes.
	symmetry geometry.Symmetry
}

func (k key) hash() uint64 { return prove.Mix(uint64(k.mover), uint64(k.waiter)+uint64(k.turns)) }

// entry is a key and its status, packed for the table.
type entry struct {
	mover, waiter, cells cells
	proofNumbers
	attacking             bool
	turns, length, effort uint8
}

func (e entry) Hash() uint64  { return key{mover: e.mover, waiter: e.waiter, turns: e.turns}.hash() }
func (e entry) Effort() uint8 { return e.effort }

func (s *Search) keyOf(n *node) key {
	g := s.grid
	useless := g.All &^ (n.live() | n.mover.marks&n.mover.span | n.waiter.marks&n.waiter.span)
	plain := key{n.mover.marks | useless, n.waiter.marks | useless, n.attacking, uint8(n.turns), geometry.Identity}
	if (g.All &^ n.empty).Len() > symmetricMarks {
		return plain
	}
	least := plain
	for _, symmetry := range g.Symmetries[1:] {
		mover := g.Image(plain.mover, symmetry)
		if mover > least.mover {
			continue
		}
		if waiter := g.Image(plain.waiter, symmetry); mover < least.mover || waiter < least.waiter {
			least.mover, least.waiter, least.symmetry = mover, waiter, symmetry
		}
	}
	return least
}

// find needs the team's lock.
func (s *Search) find(k key) *entry {
	bucket := s.team.table.Bucket(k.hash())
	for i := range bucket {
		e := &bucket[i]
		sameMarks := e.mover == k.mover && e.waiter == k.waiter
		if sameMarks && e.attacking == k.attacking && e.turns == k.turns && e.effort != 0 {
			return e
		}
	}
	return nil
}

// recall returns what the table knows of a node. Against the clock, a win that
// is quick enough counts too, and so does a defence that holds for ever.
func (s *Search) recall(n *node, k key) (known status, found bool) {
	if n.turns != unlimited {
		known, found = s.lookUp(k.withoutLimit())
		if found && known.settled() && (!n.isWin(known) || known.length <= n.turns) {
			return known, true
		}
	}
	return s.lookUp(k)
}

func (s *Search) lookUp(k key) (known status, found bool) {
	s.team.lock.Lock()
	if e := s.find(k); e != nil {
		known, found = status{e.proofNumbers, e.cells, int(e.length)}, true
	}
	s.team.lock.Unlock()
	if k.symmetry != geometry.Identity {
		known.cells = s.grid.Image(known.cells, k.symmetry.Inverse())
	}
	return known, found
}

// remember stores a node's status. A win goes under the key without a limit,
// where it serves every question that allows its length.
func (s *Search) remember(n *node, k key, known status, effort uint8) {
	if n.isWin(known) {
		k = k.withoutLimit()
	}
	if k.symmetry != geometry.Identity {
		known.cells = s.grid.Image(known.cells, k.symmetry)
	}
	fresh := entry{
		mover: k.mover, waiter: k.waiter, attacking: k.attacking, turns: k.turns,
		proofNumbers: known.proofNumbers, cells: known.cells, length: uint8(known.length), effort: effort,
	}
	s.team.lock.Lock()
	defer s.team.lock.Unlock()
	switch e := s.find(k); {
	case e == nil:
		s.team.table.Add(fresh)
	case fresh.settled() || !e.settled(): // another core may have settled it meanwhile
		fresh.effort = max(effort, e.effort)
		*e = fresh
	}
}

func (k key) withoutLimit() key {
	k.turns = unlimited
	return k
}
