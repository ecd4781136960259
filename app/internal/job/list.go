package job

import (
	"runtime"
	"strings"

	"tictac/app/internal/gallery"
)

// TextLimit is the most boards that are shown or copied as text: all of any 3x3
// list, and few enough not to stall a page.
const TextLimit = 6_500

func (r *run) list() (Result, error) {
	if err := r.useSelection(); err != nil {
		return Result{}, err
	}
	switch r.Kind {
	case ExportList:
		return Result{}, r.selection.Export(r.ctx, r.out, r.Format, r.selection.Len(), r.progress)
	case ListText:
		var text strings.Builder
		err := r.selection.Export(r.ctx, &text, r.Format, TextLimit, r.progress)
		return Result{Text: &Text{text.String(), r.selection.Len() <= TextLimit}}, err
	}
	number := r.Page
	if wanted, err := r.solver.Game().Parse(r.Board); err == nil && number == 0 {
		number = r.selection.PageOf(wanted)
	}
	page, err := r.selection.Page(r.ctx, number)
	return Result{Page: &page}, err
}

func (r *run) useSelection() (err error) {
	if r.selection != nil && r.selection.Query() == r.Query {
		return nil
	}
	r.selection, r.checker = nil, nil
	if r.catalog != nil && r.catalog.Scope() != r.Query.Scope {
		if r.catalog = nil; !r.Quick() {
			runtime.GC() // so that the new list can have the old one's memory
		}
	}
	if r.catalog == nil {
		if r.catalog, err = gallery.NewCatalog(r.ctx, r.solver, r.Query.Scope, r.progress); err != nil {
			return err
		}
	}
	r.selection, err = r.catalog.Select(r.ctx, r.Query, r.progress)
	return err
}
