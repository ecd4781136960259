package state

import (
	"tictac/app/internal/gallery"
	"tictac/app/internal/job"
)

func (m *Model) selecting() job.Selecting {
	return job.Selecting{Rules: m.Link.Rules, Query: m.Link.Query}
}

func (m *Model) listText() job.ListText {
	return job.ListText{Selecting: m.selecting(), Format: m.Link.Format}
}

// GalleryPage returns the page of boards that the link names.
func (m *Model) GalleryPage() job.Task[gallery.Page] {
	return Need(m, job.ListPage{Selecting: m.selecting(), Page: m.Link.Page, Find: m.Link.Find})
}

// GalleryText returns the selection as text, if the link shows that.
func (m *Model) GalleryText() (task job.Task[job.Text]) {
	if m.Link.AsText {
		task = Need(m, m.listText())
	}
	return task
}

// GalleryDownload returns the action that saves the whole selection.
func (m *Model) GalleryDownload() Download {
	name := "tictac-boards.txt"
	if m.Link.Format == gallery.CSV {
		name = "tictac-boards.csv"
	}
	return Download{job.ExportList{Selecting: m.selecting(), Format: m.Link.Format}, name}
}
