package state

import (
	"tictac/app/internal/explain"
	"tictac/app/internal/job"
)

// wanted lists the requests that the screen needs, the most urgent first, and
// at most one of each kind.
func (m *Model) wanted() (requests []job.Request) {
	l := m.Link
	switch {
	case l.View == BoardView:
		requests = m.wantedByBoard()
	case !l.Exhaustive():
	case l.View == GalleryView:
		requests = append(requests, job.Request{Kind: job.ListPage, Query: l.Query, Page: l.Page, Board: l.Find})
		if l.AsText {
			requests = append(requests, job.Request{Kind: job.ListText, Query: l.Query, Format: l.Format})
		}
	case l.View == CountsView:
		requests = append(requests, job.Request{Kind: job.Count})
	case m.Lists != 0:
		requests = append(requests, job.Request{Kind: job.Check, Upload: m.Lists})
	}
	for i := range requests {
		requests[i].Rules = l.Rules
	}
	if m.errand == nil {
		return requests
	}
	// The errand goes last, unless it is already wanted or its kind is taken.
	for _, request := range requests {
		if request.Kind == m.errand.Kind {
			return requests
		}
	}
	return append(requests, *m.errand)
}

func (m *Model) wantedByBoard() (requests []job.Request) {
	l := m.Link
	if l.Mode == Quiz && l.Exhaustive() && (l.Question > 0 || l.Sheet) {
		exercises := job.Request{Kind: job.Exercises, Rules: l.Rules, Seed: l.Seed, Set: max(l.Question-1, 0) / explain.SetSize}
		requests = append(requests, exercises)
		if m.Task(job.Exercises).Request != exercises || l.Sheet {
			return requests
		}
	}
	board, drawn := m.Board()
	if !drawn {
		return requests
	}
	text := l.Game().Format(board)
	requests = append(requests, m.wantedAnalysis(text))
	if m.ShowsBulk() {
		requests = append(requests, job.Request{Kind: job.JudgeMany, Upload: m.Bulk.Upload, Page: m.Bulk.Page})
	}
	position, legal := m.Position()
	if !legal || !l.Exhaustive() || l.Concealed() {
		return requests
	}
	if l.Mode == Play && l.Moves != "" && position.Moves() == 0 {
		requests = append(requests, job.Request{Kind: job.Review, Board: text, Moves: l.Moves})
	}
	switch l.Show {
	case WhyPanel, ProofPanel:
		requests = append(requests, job.Request{Kind: job.Tell, Board: text})
	case TreePanel:
		tree := job.Request{Kind: job.GrowTree, Board: text, Open: l.Open, Merge: l.Merge}
		if l.Walk > 0 {
			tree = job.Request{Kind: job.Walk, Board: text, Order: l.Try, Merge: l.Merge, Step: l.Walk}
		}
		requests = append(requests, tree, job.Request{Kind: job.Measure, Board: text, Order: l.Try})
	}
	return requests
}

// wantedAnalysis asks the worker for the moves only once the verdict is in, so that
// the longer search does not compete with showing it.
func (m *Model) wantedAnalysis(board string) job.Request {
	request := job.Request{Kind: job.Analyse, Rules: m.Link.Rules, Board: board}
	task := m.Task(job.Analyse)
	judged := stillTrue(task.Request, request) && task.Result.Analysis != nil
	request.WithMoves = (m.Link.Hints || inPlay(&m.Link) && m.Link.Exhaustive()) && (judged || request.Quick())
	return request
}
