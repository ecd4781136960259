package illustrate

import (
	"fmt"
	"strconv"

	"tictac/app/internal/figure"
	"tictac/app/internal/gallery"
	"tictac/app/internal/job"
	"tictac/app/internal/state"
)

func galleryPicture(m *state.Model) (figure.Picture, bool) {
	if !m.Link.Exhaustive() {
		return figure.Picture{}, false
	}
	page := m.GalleryPage().Result
	sheet := figure.Sheet{Columns: 6}
	if len(page.Items) > gallery.PageSize/4 {
		sheet.Columns = 12
	}
	for _, item := range page.Items {
		drawing := figure.Drawing{Board: m.Link.Game().Format(item.Board), Completed: item.Lines}
		sheet.Tiles = append(sheet.Tiles, figure.Tile{
			Drawing: drawing, Marked: drawing.Board == m.Link.Find,
			Heading: item.Value.Verdict.String(), Tint: m.Link.Rules.Winner(item.Value.Verdict),
			Lines: []string{winLength(item.Value), cellsOf(drawing)},
		})
	}
	title := fmt.Sprintf("Tic-tac-toe boards, page %d of %d", page.Number, page.Pages)
	return sheet.Picture("tictac-boards-page-"+strconv.Itoa(page.Number), title), page.Items != nil
}

func chartPicture(m *state.Model) (figure.Picture, bool) {
	if !m.Link.Exhaustive() {
		return figure.Picture{}, false
	}
	task := state.Need(m, job.Count{Rules: m.Link.Rules})
	if !task.Has {
		return figure.Picture{}, false
	}
	size := fmt.Sprintf("%dx%d", m.Link.Rules.Rows, m.Link.Rules.Cols)
	picture := figure.ChartPicture(task.Result.Series(), gallery.ColumnNames)
	picture.Name, picture.Title = "tictac-counts-"+size, "Counts of "+size+" boards, by number of marks"
	return picture, true
}
