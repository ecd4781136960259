package link

import (
	"tictac/app/internal/search/numbers"
	"tictac/engine"
)

// View is one of the app's screens.
type View uint8

// The views, in the order of the navigation.
const (
	BoardView View = iota
	GalleryView
	CountsView
	SearchView
	LearnView
	ExercisesView
	CodeView
	CheckView
	HelpView
	// ViewCount is the number of views.
	ViewCount
)

// Screen is all that is said of a view outside its own folder of package ui.
type Screen struct {
	// Name is the view's name in links and page hooks.
	Name string
	// Tab labels the tab. Neighbours may share one, and Label then tells them apart.
	Tab, Label string
	// Title is the window's, and FrameTitle that of a frame in another page.
	Title, FrameTitle string
	Figure            Figure
	// First moves first unless the link says otherwise. The two problem statements disagree.
	First engine.Mark
	// Apart keeps the screen's rules from being handed on by the navigation.
	Apart bool
	// Opens adds to the query of its tab, where a bare link would be a poor start.
	Opens string
	// FullScreen is whether its frame may fill the screen.
	FullScreen bool
}

// Screens has a row for each view.
var Screens [ViewCount]Screen = [...]Screen{
	BoardView: {
		Name: "board", Tab: "Board", Title: "Who wins this board?", FrameTitle: "a tic-tac-toe board",
		Figure: BoardFigure, First: engine.O,
	},
	GalleryView: {
		Name: "gallery", Tab: "Gallery", Label: "The boards", Title: "Every really different board",
		FrameTitle: "tic-tac-toe boards", Figure: GalleryFigure, First: engine.X,
	},
	CountsView: {
		Name: "counts", Tab: "Gallery", Label: "How they are counted", Title: "How many boards are there?",
		FrameTitle: "counting tic-tac-toe boards", Figure: ChartFigure, First: engine.X,
	},
	SearchView: {
		Name: "search", Tab: "Algorithms", Label: "Search", Title: "Watch a search",
		FrameTitle: "a game search, step by step", Figure: SearchFigure, First: engine.O,
		FullScreen: true, Opens: "&tree=" + numbers.Textbook,
	},
	LearnView: {
		Name: "learn", Tab: "Algorithms", Label: "Learn", Title: "Watch a machine learn",
		FrameTitle: "a machine that learns tic-tac-toe", Figure: CurveFigure, First: engine.X, Apart: true,
	},
	ExercisesView: {
		Name: "exercises", Tab: "Exercises", Title: "Exercises", FrameTitle: "tic-tac-toe exercises",
		Figure: BoardFigure, First: engine.O, Apart: true,
	},
	CodeView: {
		Name: "code", Tab: "Your code", Label: "Write and run", Title: "Run your program",
		FrameTitle: "write and run a program", First: engine.O, Apart: true,
	},
	CheckView: {
		Name: "check", Tab: "Your code", Label: "Check its output", Title: "Check your program",
		FrameTitle: "check a list or a solver", First: engine.O,
	},
	HelpView: {Name: "help", Tab: "Help", Title: "How to use Tictac", FrameTitle: "help", First: engine.O, Apart: true},
}

// Screen returns the row of the link's view.
func (l Link) Screen() Screen { return Screens[l.View] }

// Tabs returns, for each tab, the views that share it.
func Tabs() (tabs [][]View) {
	for view := range ViewCount {
		if view == 0 || Screens[view].Tab != Screens[view-1].Tab {
			tabs = append(tabs, nil)
		}
		tabs[len(tabs)-1] = append(tabs[len(tabs)-1], view)
	}
	return tabs
}

// Query returns the shortest query that opens a view.
func (v View) Query() string {
	if v == ExercisesView {
		return "?mode=quiz"
	}
	return "?view=" + Screens[v].Name
}

// Opening returns the link that a view's tab leads to at first.
func Opening(view View) Link {
	l, _ := Decode(view.Query() + Screens[view].Opens)
	return l
}

// namedViews leave out the exercises, which links spell as a mode of the board.
func namedViews() (views Choices[View]) {
	for view := range ViewCount {
		if view != ExercisesView {
			views = append(views, Choice[View]{Value: view, Name: Screens[view].Name})
		}
	}
	return views
}

// The parameters of every view, but for its rules.
var (
	viewParam  = &Param[View]{Name: "view", Values: namedViews(), Field: func(l *Link) *View { return &l.View }}
	EmbedParam = &Param[bool]{Name: "embed", Values: oneIsTrue, Field: func(l *Link) *bool { return &l.Embed }}
)
