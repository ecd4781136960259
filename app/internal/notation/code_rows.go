package notation

// This file makes boards of the rows that lists hold.

// addRow takes cells that are a whole board, or else a row of one.
func (r *codeReader) addRow(list *bracket, cells []token) {
	if r.out.fillsBoard(len(cells)) {
		r.endRows(list)
		r.enter(r.runs.fold(cells), strayIn(cells))
		return
	}
	// So many rows are several grids, or damage: either way they can be dealt with in parts.
	if n := len(list.rows); n >= mostTokens && n%max(r.out.Rows, 1) == 0 {
		r.endRows(list)
	}
	list.rows = append(list.rows, cells)
}

func (r *codeReader) endCells(list *bracket) {
	if cells := list.cells; len(cells) > 0 {
		list.cells = nil
		r.addRow(list, cells)
	}
}

// endRows makes boards of the rows that a list has gathered.
func (r *codeReader) endRows(list *bracket) {
	r.endCells(list)
	rows := list.rows
	if list.rows = nil; len(rows) == 0 {
		return
	}
	for _, m := range splitStack(rows, func(row []token) int { return len(row) }, r.out) {
		r.enter(m, r.doubtRows(m))
	}
}

func (r *codeReader) doubtRows(m matrix) *fault {
	if len(m) == 1 {
		return r.runs.checkFlat(m[0][0], m[0], r.out.cellsFor(m.cols()))
	}
	if faults := m.rowFaults(); faults != nil {
		return faults[0]
	}
	switch second, last := m[1][0].line, m[len(m)-1][0].line; {
	case !r.inList() && second == m.firstLine() && last != second && r.lists >= len(m):
		return m.fault("lists side by side may be the rows of one board or of several: put each board in brackets")
	case r.out.sized():
	case m.areMoves():
		return m.movesFault()
	case r.out.isFullSize(len(m), m.cols()):
	case r.runs.spacing != asWritten:
		return m.fault(spacesInDoubt)
	default:
		return m.doubtHeight()
	}
	return nil
}

func (r *codeReader) enter(m matrix, f *fault) {
	if f != nil {
		r.out.damage(f)
		return
	}
	r.symbols |= m.symbols()
	for _, row := range m {
		r.ones += count(row, func(cell token) bool { return cell.symbol == one })
	}
	r.out.board(m, "")
}
