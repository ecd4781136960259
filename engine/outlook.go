package engine

// never is the proof number of what has been disproved.
const never = 1 << 30

// odds are a node's proof numbers, for the player to move: guesses at the work
// left to prove a win, and to prove a loss. Here the defender wins by holding
// the draw. Only 0 and never are knowledge; other numbers just steer the search.
type odds struct{ win, lose uint32 }

// outlook is what is known about a node.
type outlook struct {
	odds
	// Until the node is settled, cells are the moves that are worth trying. Once
	// the defender is proved to hold, they are the zone of the defence: it works
	// even if the attacker is given every empty cell outside the zone.
	cells Cells
}

func won(zone Cells) outlook        { return outlook{odds{0, never}, zone} }
func lost(zone Cells) outlook       { return outlook{odds{never, 0}, zone} }
func unsettled(moves Cells) outlook { return outlook{odds{1, 1}, moves} }

func (o odds) settled() bool { return o.win == 0 || o.lose == 0 }

// reach reports whether either number is at its limit.
func (o odds) reach(limits odds) bool { return o.win >= limits.win || o.lose >= limits.lose }
