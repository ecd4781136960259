package engine

// maxHalfLead is the most marks that half of a listable board can hold.
const maxHalfLead = MaxExhaustiveCells / 2

// half is a filling of some of a board's cells.
//
// Read as a number in base 3, a board sorts as its text does, and is the sum of
// its halves. So a board is canonical exactly when, under every symmetry, the
// gains of its halves add up to at least 0.
type half struct {
	o, x uint16
	// lead is the first player's marks less the second's.
	lead int32
	// gains holds the number of each image less the number of the half itself.
	gains [symmetryCount - 1]int32
}

// fillings returns, in sorted order, every filling of the cells from start up
// to end, with its gains under the given symmetries.
func (g *Game) fillings(start, end Cell, symmetries []Symmetry) []half {
	var weights [MaxExhaustiveCells]int32
	for cell, weight := g.rules.Size()-1, int32(1); cell >= 0; cell, weight = cell-1, weight*3 {
		weights[cell] = weight
	}
	leadOfO := int32(1)
	if g.rules.First == X {
		leadOfO = -1
	}
	halves := make([]half, 1, 3*weights[Cell(g.rules.Size())-(end-start)]) // 3 to the number of cells
	for cell := end - 1; cell >= start; cell-- {
		count := len(halves)
		halves = append(append(halves, halves...), halves...)
		withO, withX := halves[count:2*count], halves[2*count:]
		var gains [symmetryCount - 1]int32
		for i, s := range symmetries {
			gains[i] = weights[g.imageOf(1<<cell, s).first()] - weights[cell]
		}
		for i := range count {
			o, x := &withO[i], &withX[i]
			o.o, o.lead = o.o|1<<cell, o.lead+leadOfO
			x.x, x.lead = x.x|1<<cell, x.lead-leadOfO
			for s, gain := range gains {
				o.gains[s] += gain
				x.gains[s] += 2 * gain
			}
		}
	}
	return halves
}

// tailGroup is the tails that make the counts of marks fit with certain heads.
type tailGroup struct {
	tails []half
	// No tail gains more than bestGains.
	bestGains [symmetryCount - 1]int32
}

// groupTails puts at index maxHalfLead+lead the tails for a head with that lead.
func groupTails(tails []half) *[2*maxHalfLead + 2]tailGroup {
	var groups [2*maxHalfLead + 2]tailGroup
	for _, tail := range tails {
		for boardLead := range int32(2) {
			group := &groups[maxHalfLead+boardLead-tail.lead]
			group.tails = append(group.tails, tail)
			for s, gain := range tail.gains {
				group.bestGains[s] = max(group.bestGains[s], gain)
			}
		}
	}
	return &groups
}

// appendCanonical appends the canonical boards that start with head.
func (group *tailGroup) appendCanonical(boards []Board, head *half) []Board {
	h := head.gains
	for s, best := range group.bestGains {
		if h[s]+best < 0 {
			return boards
		}
	}
	for i := range group.tails {
		tail := &group.tails[i]
		t := &tail.gains
		// The union is negative if any sum is: one branch instead of seven.
		if (h[0]+t[0])|(h[1]+t[1])|(h[2]+t[2])|(h[3]+t[3])|(h[4]+t[4])|(h[5]+t[5])|(h[6]+t[6]) >= 0 {
			boards = append(boards, Board{o: Cells(head.o | tail.o), x: Cells(head.x | tail.x)})
		}
	}
	return boards
}
