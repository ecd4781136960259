package pairing

import (
	"math/bits"

	"tictac/engine/internal/geometry"
)

// matching gives groups cells of their cores, two each at most and no cell twice.
// It is small, so that a move can be tried out on a copy.
type matching struct {
	// owners[c] is the group that holds a used cell c.
	owners     [maxGroups]uint8
	used, free cells
	// lacking has a bit for each group with fewer than two cells, and bare for each
	// with none.
	lacking, bare uint64
	// tight holds the cells for which too many groups compete.
	tight cells
}

func (m *matching) shortfall() int { return bits.OnesCount64(m.lacking) + bits.OnesCount64(m.bare) }

// take gives a group the first of some free cells.
func (m *matching) take(group uint8, free cells) {
	m.free &^= free.Lowest()
	m.used |= free.Lowest()
	m.owners[free.First()] = group
}

// fill finds the lacking groups as many cells as there are to be had.
func (p *Pairing) fill(m *matching) {
	m.tight = 0
	for rest := m.lacking; rest != 0; rest &= rest - 1 {
		p.fillGroup(m, rest&-rest)
	}
}

// complete is fill for a caller who gives up at the first failure.
func (p *Pairing) complete(m *matching) bool {
	m.tight = 0
	for m.lacking != 0 {
		if !p.fillGroup(m, m.lacking&-m.lacking) {
			return false
		}
	}
	return true
}

func (p *Pairing) fillGroup(m *matching, bit uint64) bool {
	for m.lacking&bit != 0 {
		p.seen = m.tight // no use looking there again
		if !p.claim(m, uint8(bits.TrailingZeros64(bit))) {
			m.tight = p.seen
			return false
		}
		m.lacking &^= bit &^ m.bare
		m.bare &^= bit
	}
	return true
}

// claim finds a group one more cell: a free one, or one whose owner can in turn
// claim another. This is the augmenting path of bipartite matching.
func (p *Pairing) claim(m *matching, group uint8) bool {
	core := p.cores[group%maxGroups]
	if free := core & m.free; free != 0 {
		m.take(group, free)
		return true
	}
	options := core & m.used &^ p.seen
	p.seen |= options
	for rest := options; rest != 0; rest &= rest - 1 {
		if p.cores[m.owners[rest.First()]%maxGroups]&m.free != 0 {
			options = rest // the shortest path first
			break
		}
	}
	for rest := options; rest != 0; rest &= rest - 1 {
		if p.claim(m, m.owners[rest.First()]) {
			m.owners[rest.First()] = group
			return true
		}
	}
	return false
}

// Match gives each set two of its own cells, and no cell to two sets, or reports that it cannot be done.
func Match(sets []cells) (pairs []cells, found bool) {
	if 2*len(sets) > geometry.MaxCells {
		return nil, false
	}
	p := Pairing{groups: len(sets)}
	copy(p.cores[:], sets)
	everyGroup := uint64(1)<<len(sets) - 1
	p.matching = matching{free: ^cells(0), lacking: everyGroup, bare: everyGroup}
	if !p.complete(&p.matching) {
		return nil, false
	}
	pairs = make([]cells, len(sets))
	for rest := p.used; rest != 0; rest &= rest - 1 {
		pairs[p.owners[rest.First()]] |= rest.Lowest()
	}
	return pairs, true
}
