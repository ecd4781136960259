package illustrate

import (
	"strings"

	"tictac/app/internal/explain"
	"tictac/app/internal/figure"
	"tictac/app/internal/position"
	"tictac/app/internal/state"
	"tictac/engine"
)

// SymmetryName says how an image comes from its board.
func SymmetryName(symmetry engine.Symmetry) string {
	if symmetry == engine.Identity {
		return "as it is"
	}
	return symmetry.String()
}

func cellsOf(drawing figure.Drawing) string { return strings.ReplaceAll(drawing.Board, "/", "") }

func imagesPicture(m *state.Model) (figure.Picture, bool) {
	game := m.Link.Game()
	board, drawn := m.Board()
	sheet := figure.Sheet{Columns: 4}
	for _, image := range explain.Images(game, board) {
		tile := figure.Tile{Drawing: position.Drawing(game, image.Board), Marked: image.Canonical}
		tile.Heading = cellsOf(tile.Drawing)
		if image.Canonical {
			tile.Lines = []string{"Canonical"}
		}
		for _, symmetry := range image.By {
			tile.Lines = append(tile.Lines, SymmetryName(symmetry))
		}
		sheet.Tiles = append(sheet.Tiles, tile)
	}
	written := game.Format(board)
	return sheet.Picture(figure.FileName("images", written), "The images of the board "+written), drawn
}
