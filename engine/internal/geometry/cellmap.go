package geometry

// CellMap gives every cell a mask, and a set of cells the union of its cells'
// masks, looked up eight cells at a time.
type CellMap [][256]uint64

func newCellMap(size int, maskOf func(cell int) uint64) CellMap {
	m := make(CellMap, (size+7)/8)
	for cell := range size {
		unions, bit, mask := &m[cell/8], 1<<(cell%8), maskOf(cell)
		for earlier := range bit {
			unions[bit|earlier] = unions[earlier] | mask
		}
	}
	return m
}

// Of needs a set that lies within the board.
func (m CellMap) Of(cells Cells) (union uint64) {
	for i := range m {
		union |= m[i][uint8(cells)]
		cells >>= 8
	}
	return union
}
