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
	// maxLines is more than any board has.
	maxLines = 4 * geometry.MaxCells
	// maxGroups is twice as many as any board has pairs for.
	maxGroups = geometry.MaxCells
	// mostToMatch is the greatest lack of cells, by a plain count, at which a matching is worth making.
	mostToMatch = 14
)

// Pairing is the best pairing found for a position, complete or not.
type Pairing struct {
	matching
	lines []cells
	empty cells
	// Group g is the lines of runs[g], and groupOf is the reverse.
	groups  int
	cores   [maxGroups]cells
	runs    [maxGroups]run
	groupOf [maxLines]uint8
	// through[c], once indexed, has a bit for each group with cell c in its core.
	through [geometry.MaxCells]uint64
	indexed bool
	// hopeless, unless 0, is the shortfall by that count, and there is no matching.
	hopeless int
	// layers is a buffer for claim.
	layers [geometry.MaxCells]cells
}

// Find pairs off as many lines as it can. They should come row by row.
func (p *Pairing) Find(lines []cells, empty cells) {
	p.lines, p.empty, p.indexed = lines, empty, false
	p.group()
	wanted, contested := p.demand()
	if p.hopeless = 2*p.groups - wanted.Len(); p.hopeless > mostToMatch {
		p.matching = matching{tight: wanted}
		return
	}
	p.hopeless = 0
	p.deal(empty, contested)
	p.fill(&p.matching)
	for p.lacking != 0 {
		if !p.regroup() {
			break
		}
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
func (p *Pairing) group() {
	group, core := -1, cells(0)
	for i, line := range p.lines {
		core &= line
		if !core.Several() {
			if group == maxGroups-1 {
				break
			}
			group++
			core, p.runs[group].first = line&p.empty, uint8(i)
		}
		p.cores[group], p.runs[group].end, p.groupOf[i] = core, uint8(i+1), uint8(group)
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
