package pairing

import "math/bits"

// mostReplies is how many of the defender's moves are tried on one matching.
const mostReplies = 12

// Reply looks for one move of the defender's after which the pairing is complete.
// It returns the cells that this defence needs: that move and the pairs.
func (p *Pairing) Reply() (zone cells, found bool) { return p.reply(&p.matching) }

// Refute is Reply after a move of the attacker's. It mends the matching that it
// has, which is many times quicker than finding one for each new position.
func (p *Pairing) Refute(move cells) (zone cells, found bool) {
	m := p.matching
	m.free &^= move
	if m.used&move != 0 {
		m.release(move)
		p.fill(&m)
	}
	return p.reply(&m)
}

func (p *Pairing) reply(m *matching) (zone cells, found bool) {
	if p.hopeless != 0 {
		return 0, false
	}
	if m.lacking == 0 {
		return m.used, true
	}
	// A move that blocks n of the competing groups frees 2n cells, and takes one.
	contested, tries := p.contested(m), mostReplies
	var tried cells
	for n := len(contested); n > 0 && 2*n-1 >= m.shortfall(); n-- {
		for rest := contested[n-1] & m.tight &^ tried; rest != 0 && tries > 0; rest &= rest - 1 {
			trial := *m
			p.block(&trial, rest.Lowest())
			if p.complete(&trial) {
				return trial.used | rest.Lowest(), true
			}
			tries--
		}
		tried = contested[n-1]
	}
	return 0, false
}

// contested returns the cells for which at least one, two, three and four groups compete.
func (p *Pairing) contested(m *matching) [4]cells {
	var one, two, three, four cells
	slack := (m.used | m.free) &^ m.tight
	for _, core := range p.cores[:p.groups] {
		if core&slack != 0 {
			core = 0
		}
		four |= three & core
		three |= two & core
		two |= one & core
		one |= core
	}
	return [4]cells{one, two, three, four}
}

// block makes a move for the defender. The groups with it in their core need no pair.
func (p *Pairing) block(m *matching, move cells) {
	if !p.indexed {
		p.index()
	}
	blocked := p.through[move.First()]
	m.lacking &^= blocked
	m.bare &^= blocked
	var freed cells
	for ; blocked != 0; blocked &= blocked - 1 {
		group := uint8(bits.TrailingZeros64(blocked))
		for rest := p.cores[group%maxGroups] & m.used; rest != 0; rest &= rest - 1 {
			cell := rest.Lowest()
			if m.owners[rest.First()] != group {
				cell = 0
			}
			freed |= cell
		}
	}
	m.used &^= freed
	m.free = (m.free | freed) &^ move
}

func (p *Pairing) index() {
	clear(p.through[:])
	for group, core := range p.cores[:p.groups] {
		for rest := core; rest != 0; rest &= rest - 1 {
			p.through[rest.First()] |= 1 << group
		}
	}
	p.indexed = true
}
