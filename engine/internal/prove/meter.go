package prove

// Slice is the work between reports, counted in plain visits to a node. It takes a
// few milliseconds at most under WebAssembly.
const Slice = 256

// NoBudget lets a search take as many nodes as it needs.
const NoBudget = 1 << 62

// Meter counts the nodes that a search visits, and ends it when its budget is
// spent or a report fails.
type Meter struct {
	// Report, if set, takes the nodes visited since it was last called, and
	// returns an error if the search must stop.
	Report func(visited int) error
	// Visited counts the nodes of every search so far.
	Visited uint64
	// Err is the error that stopped the current search.
	Err error

	limit, reported uint64
	// work is what has been done since the last report.
	work int
}

// Allow starts a search of about budget nodes.
func (m *Meter) Allow(budget uint64) { m.limit, m.Err = m.Visited+budget, nil }

// Spent reports whether the search must back out.
func (m *Meter) Spent() bool { return m.Visited >= m.limit }

// Visit counts a node.
func (m *Meter) Visit() {
	m.Visited++
	m.work++
	if m.work >= Slice {
		m.report()
	}
}

// Exert counts work that is worth so many visits, which brings the next report nearer.
func (m *Meter) Exert(work int) { m.work += work }

func (m *Meter) report() {
	visited := int(m.Visited - m.reported)
	m.reported, m.work = m.Visited, 0
	if m.Report == nil {
		return
	}
	if err := m.Report(visited); err != nil {
		m.Err, m.limit = err, 0
	}
}
