package state

import (
	"fmt"
	"strconv"
	"strings"

	"tictac/app/internal/explain"
	"tictac/app/internal/figure"
	"tictac/app/internal/gallery"
	"tictac/app/internal/job"
	"tictac/app/internal/link"
	"tictac/app/internal/position"
	"tictac/engine"
)

// Figure is something on screen that can be saved.
type Figure uint8

// The figures.
const (
	BoardFigure Figure = iota
	ReasonsFigure
	ProofFigure
	ImagesFigure
	TreeFigure
	SearchFigure
	GalleryFigure
	ChartFigure
	figureCount
)

// A painter describes a figure as it is on screen, and returns false if it is not there.
type painter func(*Model) (figure.Picture, bool)

var figures = [figureCount]struct {
	noun  string
	paint painter
}{
	BoardFigure:   {"board", boardPicture},
	ReasonsFigure: {"reasons", reasonsPicture},
	ProofFigure:   {"step", proofPicture},
	ImagesFigure:  {"images", imagesPicture},
	TreeFigure:    {"tree", treePicture},
	SearchFigure:  {"tree", searchPicture},
	GalleryFigure: {"page", galleryPicture},
	ChartFigure:   {"chart", chartPicture},
}

// String is a noun for the figure, such as "tree".
func (f Figure) String() string { return figures[f].noun }

// Picture describes a figure of the screen. It returns false if that is not there, or not yet.
func (m *Model) Picture(f Figure) (figure.Picture, bool) { return figures[f].paint(m) }

var (
	viewFigures = map[link.View]Figure{
		link.BoardView: BoardFigure, link.SearchView: SearchFigure,
		link.GalleryView: GalleryFigure, link.CountsView: ChartFigure,
	}
	panelFigures = [link.PanelCount]Figure{
		link.WhyPanel: ReasonsFigure, link.ProofPanel: ProofFigure,
		link.SymmetryPanel: ImagesFigure, link.TreePanel: TreeFigure,
	}
)

// MainPicture describes the figure of the open panel, or else that of the view.
func (m *Model) MainPicture() (figure.Picture, bool) {
	if _, drawn := m.Board(); drawn && !m.Link.Concealed() {
		if picture, there := m.Picture(panelFigures[m.Link.Show]); there {
			return picture, true
		}
	}
	if main, has := viewFigures[m.Link.View]; has {
		return m.Picture(main)
	}
	return figure.Picture{}, false
}

func boardPicture(m *Model) (figure.Picture, bool) {
	if _, drawn := m.Board(); !drawn {
		return figure.Picture{}, false
	}
	drawing := m.Drawing()
	title := "Tic-tac-toe board " + drawing.Board
	if verdict := m.Verdict(); verdict.Has {
		title += " " + verdict.Result.Value.Verdict.String() + ". " + m.Reason()
	}
	return drawing.Picture(title), true
}

// SymmetryName says how an image comes from its board.
func SymmetryName(symmetry engine.Symmetry) string {
	if symmetry == engine.Identity {
		return "as it is"
	}
	return symmetry.String()
}

func drawingOf(game *engine.Game, board engine.Board) figure.Drawing {
	return figure.Drawing{Board: game.Format(board), Completed: position.Completed(game, board)}
}

func cellsOf(drawing figure.Drawing) string { return strings.ReplaceAll(drawing.Board, "/", "") }

func imagesPicture(m *Model) (figure.Picture, bool) {
	game := m.Link.Game()
	board, drawn := m.Board()
	sheet := figure.Sheet{Columns: 4}
	for _, image := range explain.Images(game, board) {
		tile := figure.Tile{Drawing: drawingOf(game, image.Board), Marked: image.Canonical}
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

func searchPicture(m *Model) (figure.Picture, bool) {
	step := m.SearchStep()
	if step == nil {
		return figure.Picture{}, false
	}
	return step.Picture(), true
}

// GameTree returns the game tree of the board on screen, as far as it is unfolded.
func (m *Model) GameTree() (task job.Task[explain.Node]) {
	if _, legal := m.Position(); legal && m.Link.Exhaustive() {
		task = Need(m, job.GrowTree{On: m.On(), Open: m.Link.Open, Merge: m.Link.Merge})
	}
	return task
}

func treePicture(m *Model) (figure.Picture, bool) {
	task := m.GameTree()
	if !task.Has {
		return figure.Picture{}, false
	}
	position, _ := m.Position()
	tree := figure.Tree{Root: treeNode(position.Game(), task.Result), Detailed: true, Spaced: true}
	board := m.On().Board
	return tree.Layout().Picture(figure.FileName("tree", board), "The game tree from "+board), true
}

func treeNode(game *engine.Game, node explain.Node) *figure.Node {
	drawn := &figure.Node{
		Drawing: drawingOf(game, node.Board), Starred: node.Best, Detail: winLength(node.Value),
		Value: node.Value.Verdict.String(), Tint: game.Rules().Winner(node.Value.Verdict),
	}
	if node.Path != "" {
		drawn.Drawing.Focus = engine.CellsOf(node.Cell)
	}
	if node.Twins > 1 {
		drawn.Corner = "×" + strconv.Itoa(node.Twins)
	}
	for _, child := range node.Children {
		drawn.Children = append(drawn.Children, treeNode(game, child))
	}
	return drawn
}

func winLength(value engine.Value) string {
	if value.Plies <= 0 {
		return ""
	}
	return "in " + explain.Length(value.Plies)
}

func galleryPicture(m *Model) (figure.Picture, bool) {
	if !m.Link.Exhaustive() {
		return figure.Picture{}, false
	}
	page := m.GalleryPage().Result
	sheet := figure.Sheet{Columns: 6}
	if len(page.Items) > gallery.PageSize/4 {
		sheet.Columns = 12
	}
	for _, item := range page.Items {
		drawing := figure.Drawing{Board: item.Board, Completed: item.Lines}
		sheet.Tiles = append(sheet.Tiles, figure.Tile{
			Drawing: drawing, Marked: item.Board == m.Link.Find,
			Heading: item.Value.Verdict.String(), Tint: m.Link.Rules.Winner(item.Value.Verdict),
			Lines: []string{winLength(item.Value), cellsOf(drawing)},
		})
	}
	title := fmt.Sprintf("Tic-tac-toe boards, page %d of %d", page.Number, page.Pages)
	return sheet.Picture("tictac-boards-page-"+strconv.Itoa(page.Number), title), page.Items != nil
}

func chartPicture(m *Model) (figure.Picture, bool) {
	if !m.Link.Exhaustive() {
		return figure.Picture{}, false
	}
	task := Need(m, job.Count{Rules: m.Link.Rules})
	if !task.Has {
		return figure.Picture{}, false
	}
	size := fmt.Sprintf("%dx%d", m.Link.Rules.Rows, m.Link.Rules.Cols)
	picture := figure.ChartPicture(task.Result.Series(), gallery.ColumnNames)
	picture.Name, picture.Title = "tictac-counts-"+size, "Counts of "+size+" boards, by number of marks"
	return picture, true
}
