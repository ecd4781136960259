// Package illustrate paints the figures of a screen, for the page and the command line alike.
package illustrate

import (
	"tictac/app/internal/figure"
	"tictac/app/internal/link"
	"tictac/app/internal/state"
)

// A painter describes a figure as it is on screen, and returns false if it is not there.
type painter struct {
	noun  string
	paint func(*state.Model) (figure.Picture, bool)
}

var painters [link.FigureCount]painter = [...]painter{
	link.NoFigure:      {"", func(*state.Model) (none figure.Picture, there bool) { return none, false }},
	link.BoardFigure:   {"board", boardPicture},
	link.ReasonsFigure: {"reasons", reasonsPicture},
	link.ProofFigure:   {"step", proofPicture},
	link.ImagesFigure:  {"images", imagesPicture},
	link.TreeFigure:    {"tree", treePicture},
	link.SearchFigure:  {"tree", searchPicture},
	link.GalleryFigure: {"page", galleryPicture},
	link.ChartFigure:   {"chart", chartPicture},
	link.CurveFigure:   {"chart", curvePicture},
	link.BoxFigure:     {"board", boxPicture},
}

// Noun is a word for a figure, such as "tree".
func Noun(f link.Figure) string { return painters[f].noun }

// Picture describes a figure of the screen. It returns false if that is not there, or not yet.
func Picture(m *state.Model, f link.Figure) (figure.Picture, bool) { return painters[f].paint(m) }

// mainPicture describes the figure of the open panel, or else that of the screen.
func mainPicture(m *state.Model) (figure.Picture, bool) {
	if _, drawn := m.Board(); drawn && !m.Link.Concealed() {
		if picture, there := Picture(m, link.PanelFigures[m.Link.Show]); there {
			return picture, true
		}
	}
	return Picture(m, m.Link.Screen().Figure)
}
