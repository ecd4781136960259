package search

// An act is what a line of pseudocode does.
type act uint8

const (
	noAct act = iota
	looksUp
	stops
	starts
	compares
	narrows
	cuts
	returns
)

// A listing is pseudocode, with the line that a step is at.
type listing struct {
	lines []string
	now   act
	lit   int
}

func (l *listing) add(applies bool, does act, line string) {
	if !applies {
		return
	}
	if does == l.now {
		l.lit = len(l.lines)
	}
	l.lines = append(l.lines, line)
}

// pseudocode writes the search with the step's settings, and says which line the step ends on.
func (s Step) pseudocode() (lines []string, lit int) {
	set, code := s.Settings, listing{now: s.act()}
	window := ""
	if set.prunes() {
		window = ", α, β"
	}
	code.add(true, noAct, "value(node"+window+"):")
	code.add(set.Memo, looksUp, "  if the table has the answer: return it")
	code.add(set.Depth == 0, stops, "  if node is a leaf: return its value")
	code.add(set.Depth > 0, stops, "  if game over or depth limit: return score")
	for _, turn := range []struct {
		maximises                   bool
		opening, worst, pick, bound string
	}{{true, "if MAX is to move:", "−∞", "max", "α"}, {false, "if MIN is to move:", "+∞", "min", "β"}} {
		add := func(applies bool, does act, line string) {
			if turn.maximises != s.Current.place.maximises() {
				does = noAct
			}
			code.add(applies, does, line)
		}
		add(true, noAct, "  "+turn.opening)
		add(true, starts, "    v = "+turn.worst)
		add(true, noAct, "    for each child of node:")
		add(true, compares, "      v = "+turn.pick+"(v, value(child"+window+"))")
		add(set.prunes(), narrows, "      "+turn.bound+" = "+turn.pick+"("+turn.bound+", v)")
		add(set.prunes(), cuts, "      if α ≥ β: cut the other children")
	}
	code.add(set.Memo, returns, "  put v in the table, and return v")
	code.add(!set.Memo, returns, "  return v")
	return code.lines, code.lit
}

func (s Step) act() act {
	switch node := s.Current; {
	case node.State == Hit:
		return looksUp
	case s.Number == node.Entered && node.State == Closed:
		return stops
	case s.Number == node.Entered:
		return starts
	case s.Cut:
		return cuts
	case node.State == Closed:
		return returns
	case s.narrows():
		return narrows
	}
	return compares
}

// narrows reports whether the value that the step hands up changes α or β.
func (s Step) narrows() bool {
	c := s.trace.descend(s.Number)
	tried, _ := s.trace.children(c)
	soFar := s.trace.progressOf(c, tried, s.Number)
	return soFar.window != soFar.done[len(soFar.done)-1].given
}
