package gallery

import (
	"context"

	"tictac/app/internal/position"
	"tictac/engine"
)

// PageSize is the number of boards on a page; it fills rows of 2, 3, 4, 6 or 8.
const PageSize = 96

// Item is a board as the gallery shows it.
type Item struct {
	Board  engine.Board
	Value  engine.Value
	Images int
	Lines  []engine.Cells
}

// Page is one page of a selection.
type Page struct {
	// Number counts from 1 up to Pages.
	Number, Pages int
	// Selected counts the boards on all pages, and InScope those before any filter.
	Selected, InScope int
	Items             []Item
}

// Page returns the page with the given number, or the nearest there is.
func (s *Selection) Page(ctx context.Context, number int) (Page, error) {
	c := s.catalog
	page := Page{Pages: max(1, (s.Len()+PageSize-1)/PageSize), Selected: s.Len(), InScope: len(c.boards)}
	page.Number = max(1, min(number, page.Pages))
	for i := range s.from((page.Number - 1) * PageSize) {
		value, err := c.value(ctx, i)
		if err != nil {
			return Page{}, err
		}
		board := c.board(i)
		images := countImages(c.game, c.symmetries, board)
		page.Items = append(page.Items, Item{board, value, images, position.Completed(c.game, board)})
		if len(page.Items) == PageSize {
			break
		}
	}
	return page, nil
}

// PageOf returns the number of the page that shows board, or 0 if none does.
func (s *Selection) PageOf(board engine.Board) int {
	before, selected := s.place(board)
	if !selected {
		return 0
	}
	return before/PageSize + 1
}
