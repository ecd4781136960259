package state

import (
	"tictac/app/internal/link"
	"tictac/engine"
)

// SetMode switches between setting up, play and exercises. A game or a set of
// exercises that was left is taken up again; otherwise the board on screen stays.
type SetMode struct{ Mode link.Mode }

func (a SetMode) apply(m *Model) {
	if a.Mode == m.Link.Mode || m.Link.View != link.BoardView {
		return
	}
	board, _ := m.Board()
	next := m.Link.With(link.ModeParam.To(a.Mode)).WithBoard(board)
	left := m.bookmarks.modes[a.Mode]
	switch a.Mode {
	case link.Play:
		m.Link = resumeGame(left, next, m.bookmarks.setUpSinceGame)
	case link.Quiz:
		m.Link = resumeExercises(left, next)
	default:
		// A question hides the panels, so the board comes back as it was before it was asked.
		if left != nil && m.Link.Mode == link.Quiz && setupOf(*left) == setupOf(next) {
			next = *left
		}
		m.Link = next
	}
}

// resumeGame returns the game that was left. If another board has been set up since, it starts a game
// from there against the same opponent.
func resumeGame(left *link.Link, next link.Link, setUpSince bool) link.Link {
	switch {
	case left == nil:
		return next
	case left.Moves != "" && (!setUpSince || setupOf(*left) == setupOf(next)):
		return left.With(link.ShowParam.To(next.Show))
	}
	return next.With(link.OpponentParam.To(left.Opponent), link.SideParam.To(left.Side))
}

// resumeExercises returns the set that was left, or else asks about the board on screen.
func resumeExercises(left *link.Link, next link.Link) link.Link {
	if left != nil && (left.Question > 0 || setupOf(*left) == setupOf(next)) {
		return *left
	}
	if left != nil {
		next = next.With(link.SeedParam.To(left.Seed))
	}
	if next.Board == (engine.Board{}) && next.Exhaustive() {
		next = next.With(link.QuestionParam.To(1))
	}
	return next
}
