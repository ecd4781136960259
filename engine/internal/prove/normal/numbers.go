package normal

// infinity is the proof number of what has been disproved.
const infinity = 1 << 30

// proofNumbers estimate the work left to prove that the player to move gets
// their way, and to disprove it. The defender's way is anything but a loss. Only
// 0 and infinity are knowledge; other numbers just steer the search.
type proofNumbers struct{ proof, disproof uint32 }

func (p proofNumbers) settled() bool { return p.proof == 0 || p.disproof == 0 }

// reach reports whether either number is at its threshold.
func (p proofNumbers) reach(thresholds proofNumbers) bool {
	return p.proof >= thresholds.proof || p.disproof >= thresholds.disproof
}

// status is what is known about a node.
type status struct {
	proofNumbers
	// Until the node is settled, cells are the moves that are worth trying. Once
	// the defender is proved to hold, they are the zone of the defence: it works
	// even if the attacker is given every empty cell outside the zone.
	cells cells
	// length is the most turns that a proved win takes the attacker. Until a
	// defender's node is settled, it is that of the moves not worth trying.
	length int
}

var (
	proved    = proofNumbers{0, infinity}
	disproved = proofNumbers{infinity, 0}
)

// attackerWins is the status of a node that the attacker wins in so many turns.
func (n *node) attackerWins(length int) status {
	if n.attacking {
		return status{proofNumbers: proved, length: length}
	}
	return status{proofNumbers: disproved, length: length}
}

// defenderHolds is the status of a node that the attacker cannot win. Extra
// marks would speed the attacker up, so against the clock the zone is everything.
func (n *node) defenderHolds(zone cells) status {
	if n.turns != unlimited {
		zone = n.live()
	}
	if n.attacking {
		return status{proofNumbers: disproved, cells: zone}
	}
	return status{proofNumbers: proved, cells: zone}
}

// isWin reports whether a status of the node is a proved win for the attacker.
func (n *node) isWin(s status) bool { return s.settled() && (s.proof == 0) == n.attacking }

// unsettled is the status of a new node with some moves worth trying.
func unsettled(moves cells, length int) status {
	return status{proofNumbers: proofNumbers{1, 1}, cells: moves, length: length}
}
