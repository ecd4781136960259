package explain

import (
	"slices"

	"tictac/engine"
)

// Image is one of the boards that a board turns or flips into.
type Image struct {
	Board engine.Board
	// By lists every symmetry that gives this board.
	By        []engine.Symmetry
	Canonical bool
}

// Images returns the distinct images of a board, the board itself first.
func Images(game *engine.Game, board engine.Board) (images []Image) {
	canonical, _ := game.Canonical(board)
	for _, symmetry := range game.Symmetries() {
		moved := game.Image(board, symmetry)
		if i := slices.IndexFunc(images, func(image Image) bool { return image.Board == moved }); i >= 0 {
			images[i].By = append(images[i].By, symmetry)
		} else {
			images = append(images, Image{moved, []engine.Symmetry{symmetry}, moved == canonical})
		}
	}
	return images
}
