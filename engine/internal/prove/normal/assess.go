package normal

// newNodeWork is how many plain visits it is worth to assess and expand a node.
const newNodeWork = 24

// decided settles a node that the next two moves decide.
func (n *node) decided() (known status, settled bool) {
	switch {
	case n.turns == 0:
		return n.defenderHolds(0), true
	case n.mover.wins != 0 && n.attacking:
		return n.attackerWins(1), true
	case n.mover.wins != 0:
		return n.defenderHolds(n.guard(n.mover.wins.Lowest())), true
	case n.waiter.wins.Several() && n.attacking:
		return n.defenderHolds(n.guard(n.waiter.wins)), true
	case n.waiter.wins.Several():
		return n.attackerWins(1), true
	}
	return status{}, false
}

// afterBlock returns the status of a node whose mover must block a threat, given
// the status of the node that follows.
func (n *node) afterBlock(next status) status {
	threat := n.waiter.wins
	switch {
	case !next.settled():
		return status{proofNumbers: proofNumbers{next.disproof, next.proof}}
	case next.disproof == 0:
		return n.succeed(threat, next)
	case n.attacking:
		return n.defenderHolds(n.guard(next.cells | threat))
	}
	return n.attackerWins(max(next.length, 1))
}

// assess takes a node without threats that is new to the search. It settles it if
// a quick proof is at hand, and otherwise returns the moves to try. If any move
// succeeds, one of those does.
func (s *Search) assess(n *node) status {
	s.meter.Exert(newNodeWork)
	s.findPairing(n)
	if n.attacking {
		return s.assessAttack(n)
	}
	return s.assessDefence(n)
}

func (s *Search) assessAttack(n *node) status {
	if s.pairing.Shortfall() == 0 {
		return n.defenderHolds(s.pairing.Paired())
	}
	if win := s.threats.find(n.mover.marks, n.waiter.marks, n.mover.tries, n.turns); win.move != 0 {
		return n.attackerWins(win.length)
	}
	if n.turns != unlimited && n.mover.within(n.turns-1, n.empty) == 0 {
		return unsettled(n.mover.within(n.turns, n.empty), 0) // there is no move to spare
	}
	return unsettled(n.live(), 0)
}

func (s *Search) assessDefence(n *node) status {
	if zone, found := s.pairing.Reply(); found {
		return n.defenderHolds(zone)
	}
	// A win of the defender's own is played out, to learn its zone.
	if win := s.threats.find(n.mover.marks, n.waiter.marks, n.mover.tries, unlimited); win.move != 0 {
		return unsettled(win.move, 0)
	}
	defences, length := s.threats.defences(n)
	if defences == 0 {
		return n.attackerWins(length)
	}
	return unsettled(defences, length)
}

// findPairing leaves out the lines that the attacker has no time to complete.
func (s *Search) findPairing(n *node) {
	attacker, _ := n.sides()
	lines := attacker.lines
	if n.turns != unlimited {
		s.timely = s.timely[:0]
		for _, line := range lines {
			if (line & n.empty).Len() <= n.turns {
				s.timely = append(s.timely, line)
			}
		}
		lines = s.timely
	}
	s.pairing.Find(lines, n.empty)
}
