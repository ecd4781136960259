package job

import (
	"reflect"
	"runtime"
	"strings"

	"tictac/app/internal/gallery"
	"tictac/engine"
)

// Selecting is the list of boards that a job is about.
type Selecting struct {
	Rules engine.Rules
	Query gallery.Query
}

// Policy implements [Job].
func (j Selecting) Policy() Policy { return bySize(j.Rules) }

// selection reuses the last selection, or else the last catalog, if it can.
func (j Selecting) selection(s *session) (_ *gallery.Selection, err error) {
	if s.selection != nil && s.selection.Query() == j.Query {
		return s.selection, nil
	}
	s.selection, s.checker = nil, nil
	if s.catalog != nil && s.catalog.Scope() != j.Query.Scope {
		s.catalog = nil
		if !j.Policy().Quick {
			runtime.GC() // so that the new list can have the old one's memory
		}
	}
	if s.catalog == nil {
		s.catalog, err = gallery.NewCatalog(s.ctx, s.solver, j.Query.Scope, s.progress)
		if err != nil {
			return nil, err
		}
	}
	s.selection, err = s.catalog.Select(s.ctx, j.Query, s.progress)
	return s.selection, err
}

// ListPage finds a page of the gallery. Page 0 is the one with the board to Find.
type ListPage struct {
	Selecting
	Page int
	Find string
}

func (j ListPage) run(s *session) (gallery.Page, error) {
	selection, err := j.selection(s)
	if err != nil {
		return gallery.Page{}, err
	}
	if wanted, err := s.solver.Game().Parse(j.Find); err == nil && j.Page == 0 {
		return selection.Page(s.ctx, selection.PageOf(wanted))
	}
	return selection.Page(s.ctx, j.Page)
}

// RehearseReply reads a reply while the page is only waiting. The first one is slow,
// as JSON is compiled and learns the types, and drawing a real one is work enough.
func RehearseReply() {
	decode(`{"Items":[{"Board":"","Value":{"Verdict":0},"Lines":null}]}`, reflect.TypeFor[gallery.Page]())
}

// TextLimit is the most boards that are shown or copied as text: all of any 3x3
// list, and few enough not to stall a page.
const TextLimit = 6_500

// ListText writes the start of a selection, to show or copy.
type ListText struct {
	Selecting
	Format gallery.Format
}

// Text is the start of a list of boards.
type Text struct {
	Text     string
	Complete bool
}

func (j ListText) run(s *session) (Text, error) {
	selection, err := j.selection(s)
	if err != nil {
		return Text{}, err
	}
	var text strings.Builder
	err = selection.Export(s.ctx, &text, j.Format, TextLimit, s.progress)
	return Text{text.String(), selection.Len() <= TextLimit}, err
}

// Written is the result of a job whose whole work is its file.
type Written struct{}

// ExportList writes a whole selection as a file.
type ExportList struct {
	Selecting
	Format gallery.Format
}

func (j ExportList) run(s *session) (Written, error) {
	selection, err := j.selection(s)
	if err != nil {
		return Written{}, err
	}
	return Written{}, selection.Export(s.ctx, s.Out, j.Format, selection.Len(), s.progress)
}

// Count counts a game's boards, move sequences and games.
type Count struct{ Rules engine.Rules }

// Policy implements [Job].
func (j Count) Policy() Policy { return bySize(j.Rules) }

func (j Count) run(s *session) (gallery.Census, error) {
	return gallery.Count(s.ctx, s.solver.Game(), s.progress)
}
