// Package pairing looks for disjoint pairs of empty cells such that each of an
// attacker's lines holds a pair. A defender who answers each cell of a pair with
// the other then stops every line. It may miss a pairing, but one that it finds
// is sure.
//
// Neighbouring lines in a row can share a pair, so they form a group, whose core
// is the cells that lie on them all:
//
//	lines   a b c d e
//	          b c d e f
//	            c d e f g
//	core        c d e
//
// What is left is to give each group two cells of its core, which is a matching.
package pairing

import "tictac/engine/internal/geometry"

type cells = geometry.Cells

const (
	// maxGroups is twice as many as any board has pairs for.
	maxGroups = geometry.MaxCells
	// mostToSplit is the greatest shortfall at which splitting groups is worth a try.
	mostToSplit = 6
	// mostToMatch is the greatest lack of cells, by a plain count, at which a matching is worth making.
	mostToMatch = 8
)

// Pairing is the best pairing found for a position, complete or not.
type Pairing struct {
	matching
	// Group g is the lines from firsts[g] to lasts[g].
	groups        int
	cores         [maxGroups]cells
	firsts, lasts [maxGroups]uint8
	// through[c], once indexed, has a bit for each group with cell c in its core.
	through [geometry.MaxCells]uint64
	indexed bool
	// hopeless, unless 0, is the shortfall by that count, and there is no matching.
	hopeless int
	// seen holds the cells that the current claim has looked at.
	seen cells
}

// Find pairs off as many lines as it can. They should come row by row.
func (p *Pairing) Find(lines []cells, empty cells) {
	p.indexed = false
	p.group(lines, empty)
	wanted, contested := p.demand()
	if p.hopeless = 2*p.groups - wanted.Len(); p.hopeless > mostToMatch {
		p.matching = matching{tight: wanted}
		return
	}
	p.hopeless = 0
	p.deal(empty, contested)
	p.fill(&p.matching)
	for p.lacking != 0 && p.shortfall() <= mostToSplit && p.split(lines, empty) {
		p.fill(&p.matching)
	}
}

// Shortfall returns how many more cells the pairing would need: 0 if it is complete.
func (p *Pairing) Shortfall() int { return p.hopeless + p.shortfall() }

// Paired returns the cells of the pairs.
func (p *Pairing) Paired() cells { return p.used }

// Tight returns the cells for which too many groups compete.
func (p *Pairing) Tight() cells { return p.tight }

// Competition counts, for each tight cell, the groups that compete for it.
func (p *Pairing) Competition(counts *[geometry.MaxCells]int32) {
	for _, core := range p.cores[:p.groups] {
		if core&^p.tight != 0 {
			continue
		}
		for rest := core; rest != 0; rest &= rest - 1 {
			counts[rest.First()]++
		}
	}
}

// group leaves out lines only when there are maxGroups without them. The shortfall
// is then at least MaxCells, and nothing is proved.
func (p *Pairing) group(lines []cells, empty cells) {
	group, core := -1, cells(0)
	for i, line := range lines {
		core &= line
		if !core.Several() {
			if group == maxGroups-1 {
				break
			}
			group++
			core, p.firsts[group] = line&empty, uint8(i)
		}
		p.cores[group], p.lasts[group] = core, uint8(i)
	}
	p.groups = group + 1
}

// demand returns the cells that some group wants, and those that several do.
func (p *Pairing) demand() (wanted, contested cells) {
	for _, core := range p.cores[:p.groups] {
		contested |= wanted & core
		wanted |= core
	}
	return wanted, contested
}

// deal starts the matching greedily, by choice with cells that no other group wants.
func (p *Pairing) deal(empty, contested cells) {
	free := empty
	p.lacking, p.bare = 0, 0
	for group, core := range p.cores[:p.groups] {
		first := choose(core&free, contested)
		second := choose(core&free&^first, contested)
		free &^= first | second
		switch {
		case second != 0:
			p.owners[first.First()], p.owners[second.First()] = uint8(group), uint8(group)
		case first != 0:
			p.owners[first.First()] = uint8(group)
			p.lacking |= 1 << group
		default:
			p.lacking |= 1 << group
			p.bare |= 1 << group
		}
	}
	p.free, p.used = free, empty&^free
}

func choose(among, contested cells) cells {
	if uncontested := among &^ contested; uncontested != 0 {
		among = uncontested
	}
	return among.Lowest()
}

// split looks for a tight group whose first or last line can have a pair of free
// cells to itself, and lets that line go, which widens the core of the others.
func (p *Pairing) split(lines []cells, empty cells) bool {
	for group, core := range p.cores[:p.groups] {
		first, last := p.firsts[group], p.lasts[group]
		var single uint8
		switch {
		case first == last || core&^p.tight != 0:
			continue
		case (lines[first] & p.free).Several():
			single, first = first, first+1
		case (lines[last] & p.free).Several():
			single, last = last, last-1
		default:
			continue
		}
		p.setGroup(group, lines, first, last, empty)
		p.setGroup(p.groups, lines, single, single, empty)
		p.take(uint8(p.groups), lines[single]&p.free)
		p.take(uint8(p.groups), lines[single]&p.free)
		p.groups++
		return true
	}
	return false
}

func (p *Pairing) setGroup(group int, lines []cells, first, last uint8, empty cells) {
	core := empty
	for _, line := range lines[first : last+1] {
		core &= line
	}
	p.cores[group], p.firsts[group], p.lasts[group] = core, first, last
}
