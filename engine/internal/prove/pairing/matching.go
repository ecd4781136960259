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

// release takes a used cell from its owner.
func (m *matching) release(cell cells) {
	owner := uint64(1) << (m.owners[cell.First()] % maxGroups)
	m.used &^= cell
	m.bare |= m.lacking & owner
	m.lacking |= owner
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
		if !p.claim(m, lowest(bit)) {
			return false
		}
		m.lacking &^= bit &^ m.bare
		m.bare &^= bit
	}
	return true
}

// claim finds a group one more cell: a free one, or one whose owner can in turn
// claim another. This is the augmenting path of bipartite matching, found breadth
// first. If there is none, the cells on the way are tight.
func (p *Pairing) claim(m *matching, group uint8) bool {
	reach, unseen, depth := p.cores[group%maxGroups], m.used&^m.tight, 0
	for ; reach&m.free == 0; depth++ {
		layer := reach & unseen
		if layer == 0 {
			m.tight = m.used &^ unseen
			return false
		}
		p.layers[depth%maxGroups], unseen = layer, unseen&^layer
		for ; layer != 0; layer &= layer - 1 {
			reach |= p.coreAt(m, layer)
		}
	}
	cell := (reach & m.free).Lowest()
	m.free, m.used = m.free&^cell, m.used|cell
	for depth--; depth >= 0; depth-- {
		layer := p.layers[depth%maxGroups]
		for p.coreAt(m, layer)&cell == 0 {
			layer &= layer - 1
		}
		m.owners[cell.First()], cell = m.owners[layer.First()], layer.Lowest()
	}
	m.owners[cell.First()] = group
	return true
}

// coreAt returns the core of the group that holds the first of some used cells.
func (p *Pairing) coreAt(m *matching, used cells) cells {
	return p.cores[m.owners[used.First()]%maxGroups]
}

// lowest returns the first of a set of groups.
func lowest(groups uint64) uint8 { return uint8(bits.TrailingZeros64(groups)) % maxGroups }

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
