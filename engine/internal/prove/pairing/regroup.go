package pairing

// The first grouping has as few groups as can be, so its cores are narrow and crowd
// the middle of the board. Regrouping moves them towards cells that are to spare.
// Any grouping is sound, as long as each line is in a group.

// run is the lines from first up to, but not including, end.
type run struct{ first, end uint8 }

func (p *Pairing) coreOf(r run) cells {
	core := p.empty
	for _, line := range p.lines[r.first:r.end] {
		core &= line
	}
	return core
}

// regroup makes one change to the groups that promises to lessen the shortfall, if it finds one.
func (p *Pairing) regroup() bool {
	var crowded uint64
	for group, core := range p.cores[:p.groups] {
		if r := p.runs[group]; core&^p.tight == 0 && r.end-r.first > 1 {
			crowded |= 1 << group
		}
	}
	spare := p.spare()
	// A split that gains nothing may still open the way for one that does.
	return p.shift(crowded, spare) || p.split(crowded, spare, 1) || p.split(crowded, spare, 0)
}

// spare returns the cells that are free, or whose owners could do with others.
func (p *Pairing) spare() cells {
	spare := p.free
	for before := cells(0); spare != before; {
		before = spare
		for rest := p.used &^ p.tight &^ spare; rest != 0; rest &= rest - 1 {
			cell := rest.Lowest()
			if p.coreAt(&p.matching, rest)&spare == 0 {
				cell = 0
			}
			spare |= cell
		}
	}
	return spare
}

// shift hands the first or last line of a crowded group to the next group in its row.
func (p *Pairing) shift(crowded uint64, spare cells) bool {
	for ; crowded != 0; crowded &= crowded - 1 {
		group := lowest(crowded)
		r := p.runs[group]
		if r.first > 0 {
			kept, other := run{r.first + 1, r.end}, p.groupOf[r.first-1]
			if (p.cores[other] & p.lines[r.first]).Several() && p.coreOf(kept)&spare != 0 &&
				p.try(group, kept, other, run{p.runs[other].first, kept.first}, 1) {
				return true
			}
		}
		if int(r.end) < len(p.lines) {
			kept, other := run{r.first, r.end - 1}, p.groupOf[r.end]
			if (p.cores[other] & p.lines[r.end-1]).Several() && p.coreOf(kept)&spare != 0 &&
				p.try(group, kept, other, run{kept.end, p.runs[other].end}, 1) {
				return true
			}
		}
	}
	return false
}

// split cuts a crowded group in two, which takes another pair but widens the cores.
func (p *Pairing) split(crowded uint64, spare cells, gain int) bool {
	if p.groups == maxGroups {
		return false
	}
	for ; crowded != 0; crowded &= crowded - 1 {
		group := lowest(crowded)
		r := p.runs[group]
		for cut := r.first + 1; cut < r.end; cut++ {
			left, right := run{r.first, cut}, run{cut, r.end}
			won := (p.coreOf(left) | p.coreOf(right)) & spare
			if won.Len() >= 2+gain && p.try(group, left, uint8(p.groups), right, gain) {
				return true
			}
		}
	}
	return false
}

// try gives two groups other runs, and keeps them if the shortfall falls by gain. The second may be a new group.
func (p *Pairing) try(a uint8, runA run, b uint8, runB run, gain int) bool {
	trial, groups, coreA, coreB := p.matching, p.groups, p.cores[a], p.cores[b]
	if int(b) == groups {
		groups++
		trial.lacking |= 1 << b
		trial.bare |= 1 << b
	}
	p.cores[a], p.cores[b] = p.coreOf(runA), p.coreOf(runB)
	for lost := coreB &^ p.cores[b] & trial.used; lost != 0; lost &= lost - 1 {
		if trial.owners[lost.First()] == b {
			trial.release(lost.Lowest())
			trial.free |= lost.Lowest()
		}
	}
	p.fill(&trial)
	if trial.shortfall() > p.shortfall()-gain {
		p.cores[a], p.cores[b] = coreA, coreB
		return false
	}
	p.matching, p.groups, p.runs[a], p.runs[b] = trial, groups, runA, runB
	for line := runB.first; line < runB.end; line++ {
		p.groupOf[line] = b
	}
	return true
}
