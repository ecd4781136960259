package link

// View is one of the app's pages.
type View uint8

// The views.
const (
	BoardView View = iota
	GalleryView
	CountsView
	SearchView
	CheckView
	HelpView
	// ViewCount is the number of views.
	ViewCount
)

// Views are in the order of the navigation.
var Views = Choices[View]{
	{BoardView, "board", "Board"},
	{GalleryView, "gallery", "Gallery"},
	{CountsView, "counts", "Counts"},
	{SearchView, "search", "Search"},
	{CheckView, "check", "Check"},
	{HelpView, "help", "Help"},
}

// The parameters of every view, but for its rules.
var (
	ViewParam  = &Param[View]{Name: "view", Values: Views, Field: func(l *Link) *View { return &l.View }}
	EmbedParam = &Param[bool]{Name: "embed", Values: oneIsTrue, Field: func(l *Link) *bool { return &l.Embed }}
)
