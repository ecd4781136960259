package state

import (
	"tictac/app/internal/job"
	"tictac/app/internal/link"
	"tictac/app/internal/search"
	"tictac/app/internal/search/algorithms"
	"tictac/app/internal/search/numbers"
	"tictac/engine"
)

// Search returns the recording of the search on screen. There is none from an illegal board.
func (m *Model) Search() (task job.Task[algorithms.Recorded]) {
	l := m.Link
	if _, illegal := l.Game().Position(l.Board); l.View == link.SearchView && (illegal == nil || l.Numbers != "") {
		task = Need(m, job.RunSearch{Request: l.SearchRequest()})
	}
	return task
}

// SearchRoot names, for a job, the board that the search starts from.
func (m *Model) SearchRoot() job.On {
	return job.On{Rules: m.Link.Rules, Board: m.Link.Board}
}

// SearchSteps returns the number of the search's last step, or 0 until it has been recorded.
func (m *Model) SearchSteps() int {
	if task := m.Search(); task.Has {
		return task.Result.Steps()
	}
	return 0
}

// A shownStep saves building the same tree for each drawing of the page.
type shownStep struct {
	link  link.Link
	scene *search.Scene
}

// SearchScene returns the step on screen, or nil until the search has been recorded.
// It returns the same pointer for as long as the link stays the same.
func (m *Model) SearchScene() *search.Scene {
	task := m.Search()
	if !task.Has {
		return nil
	}
	if m.lastStep.link != m.Link {
		scene := task.Result.Scene(m.Link.Walk, m.Link.Open.Paths())
		m.lastStep = shownStep{m.Link, &scene}
	}
	return m.lastStep.scene
}

// Truth returns the solver's opinion of the move that a fallible search has chosen, once it has.
func (m *Model) Truth() (task job.Task[search.Truth]) {
	if scene := m.SearchScene(); scene != nil && scene.Guess != nil {
		task = Need(m, job.VerifyChoice{On: m.SearchRoot(), Cell: *scene.Guess})
	}
	return task
}

// lastSearch returns the search that was left, or else the one that the tab opens on.
func (m *Model) lastSearch() link.Link {
	if left := m.bookmarks.views[link.SearchView]; left != nil {
		return *left
	}
	return link.Opening(link.SearchView)
}

// SearchOfBoard returns the link that starts a search from the board view's board, with the settings last used.
func (m *Model) SearchOfBoard() link.Link {
	board, _ := m.Board()
	to := m.lastSearch().WithRules(m.Link.Rules).WithBoard(board)
	to.Numbers, to.Walk, to.Open = "", 1, ""
	if m.Link.Show == link.TreePanel {
		to.Merge = m.Link.Merge
	}
	return to
}

// linkToSearch leads back to the search that was left, unless another board is on screen to search from.
// A tree that the user made is never given up for a board.
func (m *Model) linkToSearch() link.Link {
	to := m.lastSearch()
	board, drawn := m.Board()
	ownTree := to.Numbers != "" && to.Numbers != numbers.Textbook
	if !drawn || m.Link.Screen().Apart || board == (engine.Board{}) || ownTree {
		return to
	}
	return to.WithRules(m.Link.Rules).WithBoard(board)
}

// GrowNumbers searches a new tree of numbers, made at random.
type GrowNumbers struct{ Shape numbers.Shape }

func (a GrowNumbers) apply(m *Model) {
	m.Link = m.Link.With(link.NumbersParam.To(numbers.Generate(a.Shape, m.dice).String()))
}

// SearchBoard leaves a tree of numbers for the link's board, or if that is empty, for one with a small tree.
type SearchBoard struct{}

func (SearchBoard) apply(m *Model) {
	m.Link = m.Link.With(link.NumbersParam.To(""))
	small := map[engine.Mark]string{engine.O: "OXO/.X./.O.", engine.X: "XOX/.O./.X."}[m.Link.Rules.First]
	if board, err := m.Link.Game().Parse(small); err == nil && m.Link.Board == (engine.Board{}) {
		m.Link = m.Link.WithBoard(board)
	}
}
