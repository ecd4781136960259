package ui

import (
	"tictac/app/internal/link"
	"tictac/app/internal/ui/board"
	"tictac/app/internal/ui/check"
	"tictac/app/internal/ui/code"
	"tictac/app/internal/ui/counts"
	"tictac/app/internal/ui/exercises"
	"tictac/app/internal/ui/gallery"
	"tictac/app/internal/ui/help"
	"tictac/app/internal/ui/learn"
	"tictac/app/internal/ui/screen"
	"tictac/app/internal/ui/search"
)

// screens has the drawing of each row of [link.Screens].
var screens [link.ViewCount]screen.Screen = [...]screen.Screen{
	link.BoardView:     board.Screen,
	link.GalleryView:   gallery.Screen,
	link.CountsView:    counts.Screen,
	link.SearchView:    search.Screen,
	link.LearnView:     learn.Screen,
	link.ExercisesView: exercises.Screen,
	link.CodeView:      code.Screen,
	link.CheckView:     check.Screen,
	link.HelpView:      help.Screen,
}
