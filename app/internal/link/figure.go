package link

// Figure names something on screen that can be saved. Package illustrate paints it.
type Figure uint8

// The figures.
const (
	NoFigure Figure = iota
	BoardFigure
	ReasonsFigure
	ProofFigure
	ImagesFigure
	TreeFigure
	SearchFigure
	GalleryFigure
	ChartFigure
	CurveFigure
	BoxFigure
	// FigureCount is the number of values of Figure.
	FigureCount
)

// PanelFigures are the figures of the panels.
var PanelFigures [PanelCount]Figure = [...]Figure{
	WhyPanel: ReasonsFigure, ProofPanel: ProofFigure, SymmetryPanel: ImagesFigure, TreePanel: TreeFigure,
}
