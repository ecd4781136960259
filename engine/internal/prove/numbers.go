package prove

// infinity is the proof number of what has been disproved.
const infinity = 1 << 30

// proofNumbers are, for the player to move, guesses at the work
// left to prove a win, and to prove a loss. Here the defender wins by holding
// the draw. Only 0 and infinity are knowledge; other numbers just steer the search.
type proofNumbers struct{ proof, disproof uint32 }

// status is what is known about a node.
type status struct {
	proofNumbers
	// Until the node is settled, cells are the moves that are worth trying. Once
	// the defender is proved to hold, they are the zone of the defence: it works
	// even if the attacker is given every empty cell outside the zone.
	cells cells
}

func won(zone cells) status        { return status{proofNumbers{0, infinity}, zone} }
func lost(zone cells) status       { return status{proofNumbers{infinity, 0}, zone} }
func unsettled(moves cells) status { return status{proofNumbers{1, 1}, moves} }

func (o proofNumbers) settled() bool { return o.proof == 0 || o.disproof == 0 }

// reach reports whether either number is at its threshold.
func (o proofNumbers) reach(thresholds proofNumbers) bool {
	return o.proof >= thresholds.proof || o.disproof >= thresholds.disproof
}
