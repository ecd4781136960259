package state

import "tictac/app/internal/link"

// SetMode switches between setting up and play. A game that was left is taken up again; otherwise the board stays.
type SetMode struct{ Mode link.Mode }

func (a SetMode) apply(m *Model) {
	if a.Mode == m.Link.Mode || m.Link.View != link.BoardView {
		return
	}
	m.Link = m.Link.With(link.ModeParam.To(a.Mode))
	if left := m.bookmarks.modes[link.Play]; a.Mode == link.Play && left != nil {
		m.resumeGame(*left)
	}
}

// resumeGame goes back to the game that was left. If another position has been set up since, it starts a game
// from there against the same opponent.
func (m *Model) resumeGame(left link.Link) {
	l := m.Link
	if left.Moves != "" && (!m.bookmarks.setUpSinceGame || isImageOf(l, left)) {
		m.Link = left.With(link.ShowParam.To(l.Show))
		return
	}
	m.Link = l.With(link.OpponentParam.To(left.Opponent), link.SideParam.To(left.Side))
}

// isImageOf reports whether two links show one position, perhaps turned or flipped.
func isImageOf(one, other link.Link) bool {
	if one.Rules != other.Rules {
		return false
	}
	a, _ := one.Game().Canonical(one.Board)
	b, _ := one.Game().Canonical(other.Board)
	return a == b
}

// GameSetAside reports whether the last step in play left a game for another start. [Undo] leads back to it.
func (m *Model) GameSetAside() bool {
	past := m.plays.past
	return m.Link.Mode == link.Play && m.LastOwnMove() < 0 && len(past) > 0 && past[len(past)-1].game.Moves != ""
}
