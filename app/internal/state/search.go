package state

import (
	"tictac/app/internal/job"
	"tictac/app/internal/link"
	"tictac/app/internal/search"
	"tictac/engine"
)

// Search returns the record of the search on screen. There is none from an illegal board.
func (m *Model) Search() (task job.Task[*search.Trace]) {
	if _, err := m.Link.Game().Position(m.Link.Board); err == nil && m.Link.View == link.SearchView {
		task = Need(m, job.RunSearch{On: m.SearchRoot(), Settings: m.Link.Search()})
	}
	return task
}

// SearchRoot names, for a job, the board that the search starts from.
func (m *Model) SearchRoot() job.On {
	return job.On{Rules: m.Link.Rules, Board: m.Link.Board}
}

// A shownStep saves building the same tree for each drawing of the page.
type shownStep struct {
	link link.Link
	step *search.Step
}

// SearchStep returns the step on screen, or nil until the search has been recorded.
// It returns the same pointer for as long as the link stays the same.
func (m *Model) SearchStep() *search.Step {
	task := m.Search()
	if !task.Has {
		return nil
	}
	if m.lastStep.link != m.Link {
		step := task.Result.At(m.Link.Walk, m.Link.Open.Paths())
		m.lastStep = shownStep{m.Link, &step}
	}
	return m.lastStep.step
}

// Truth returns the solver's opinion of the move that a search with a depth limit has chosen, once it has.
func (m *Model) Truth() (task job.Task[search.Truth]) {
	step := m.SearchStep()
	if step == nil || m.Link.Depth == 0 {
		return task
	}
	if cell, chosen := step.Choice(); chosen {
		task = Need(m, job.VerifyChoice{On: m.SearchRoot(), Cell: cell})
	}
	return task
}

// lastSearch returns the search that was left, or else the one that the view starts with.
func (m *Model) lastSearch() (_ link.Link, wasLeft bool) {
	if left := m.bookmarks.views[link.SearchView]; left != nil {
		return *left, true
	}
	return link.Start(link.SearchView), false
}

// SearchOfBoard returns the link that starts a search from the board view's board, with the settings last used.
func (m *Model) SearchOfBoard() link.Link {
	board, _ := m.Board()
	last, _ := m.lastSearch()
	to := last.WithRules(m.Link.Rules).WithBoard(board)
	to.Walk, to.Open = 1, ""
	if m.Link.Show == link.TreePanel {
		to.Merge = m.Link.Merge
	}
	return to
}

// linkToSearch leads back to the search that was left, unless another board is on screen to search from.
func (m *Model) linkToSearch() link.Link {
	to, wasLeft := m.lastSearch()
	board, drawn := m.Board()
	if !drawn || m.Link.Screen().Apart || wasLeft && board == (engine.Board{}) {
		return to
	}
	return to.WithRules(m.Link.Rules).WithBoard(board)
}

// StepBy goes forward or back in the search. It counts even while the search is being recorded.
type StepBy struct{ Steps int }

func (a StepBy) apply(m *Model) {
	last := link.LastStep
	if task := m.Search(); task.Has {
		last = task.Result.Steps()
	}
	if to := min(m.Link.Walk, last) + a.Steps; to >= 1 && to <= last {
		m.Link = m.Link.With(link.WalkParam.To(to))
	}
}

func (StepBy) isMinor() bool { return true }

// NextCut goes to the next step that cuts moves off, if there is one.
type NextCut struct{}

func (NextCut) apply(m *Model) {
	if step := m.SearchStep(); step != nil && step.NextCut != 0 {
		m.Link = m.Link.With(link.WalkParam.To(step.NextCut))
	}
}

func (NextCut) isMinor() bool { return true }

// PlayOrPause makes the search step by itself, from the start if it has ended, or stops it.
type PlayOrPause struct{}

func (PlayOrPause) apply(m *Model) {
	m.Playing = !m.Playing
	if m.Playing && m.atLastStep() {
		m.Link = m.Link.With(link.WalkParam.To(1))
		return
	}
	PlayOn{}.apply(m)
}

func (PlayOrPause) isMinor() bool { return true }

// PlayOn takes the next step of a search that is playing.
type PlayOn struct{}

func (PlayOn) apply(m *Model) {
	if m.Playing && m.Search().Has {
		StepBy{1}.apply(m)
		m.Playing = !m.atLastStep()
	}
}

func (PlayOn) isMinor() bool { return true }

func (m *Model) atLastStep() bool {
	task := m.Search()
	return task.Has && m.Link.Walk >= task.Result.Steps()
}

// keepsPlaying lets anything else that the user does pause the search.
func keepsPlaying(action Action) bool {
	switch action.(type) {
	case PlayOrPause, PlayOn:
		return true
	}
	return false
}
