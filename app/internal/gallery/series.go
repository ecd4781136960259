package gallery

// ColumnNames name what [Tally.Columns] returns.
var ColumnNames = []string{"Move sequences", "Boards", "Different boards", "Legal boards", "Different legal boards"}

// Columns returns the counts in the order of a table.
func (t Tally) Columns() []uint64 {
	return []uint64{t.Sequences, t.Boards, t.Classes, t.Legal, t.Canonical}
}

// Series returns each column's counts by number of marks.
func (c Census) Series() [][]uint64 {
	series := make([][]uint64, len(ColumnNames))
	for _, tally := range c.ByMarks {
		for i, count := range tally.Columns() {
			series[i] = append(series[i], count)
		}
	}
	return series
}
