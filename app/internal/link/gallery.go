package link

import (
	"errors"
	"slices"
	"strconv"

	"tictac/app/internal/gallery"
	"tictac/engine"
)

// GalleryPart is the gallery's part of a link.
type GalleryPart struct {
	Query gallery.Query
	// Page counts from 1; 0 is the first, or else the one with the board to Find.
	Page   int
	Find   string
	AsText bool
	Format gallery.Format
}

const lastPage = 999_999

// The gallery's choices, in the order of their menus.
var (
	SortKeys = Choices[gallery.SortKey]{
		{gallery.ByText, "text", "Alphabet"},
		{gallery.ByMarks, "marks", "Cells filled"},
		{gallery.ByVerdict, "verdict", "Verdict"},
		{gallery.ByPlies, "plies", "Length of win"},
		{gallery.ByImages, "images", "Turns and flips"},
	}
	Directions = Choices[bool]{{false, "asc", "Ascending"}, {true, "desc", "Descending"}}
	Formats    = Choices[gallery.Format]{
		{gallery.Spaces, "spaces", "Text with spaces"},
		{gallery.Dots, "dots", "Text with dots"},
		{gallery.CSV, "csv", "CSV with verdicts"},
	}
)

// The gallery's parameters.
var (
	AllImagesParam = &Param[bool]{
		Name: "symmetry", On: inGallery, Values: zeroIsTrue,
		Field: func(l *Link) *bool { return &l.Query.Scope.AllImages },
	}
	PastWinsParam = &Param[bool]{
		Name: "stop", On: inGallery, Values: zeroIsTrue,
		Field: func(l *Link) *bool { return &l.Query.Scope.PastWins },
	}
	NoEmptyParam = &Param[bool]{
		Name: "empty", On: inGallery, Values: zeroIsTrue,
		Field: func(l *Link) *bool { return &l.Query.NoEmpty },
	}
	MarksParam = &Param[gallery.MarkCount]{
		Name: "marks", On: inGallery, Values: markCounts{}, Stale: sizeChanged,
		Field: func(l *Link) *gallery.MarkCount { return &l.Query.Marks },
	}
	VerdictParam = &Param[engine.Verdict]{
		Name: "verdict", On: inGallery, Values: verdicts,
		Field: func(l *Link) *engine.Verdict { return &l.Query.Verdict },
	}
	FixedParam = &Param[engine.Symmetry]{
		Name: "fixed", On: inGallery, Values: ownSymmetries{symmetries}, Stale: sizeChanged,
		Field: func(l *Link) *engine.Symmetry { return &l.Query.Fixed },
	}
	SortParam = &Param[gallery.SortKey]{
		Name: "sort", On: inGallery, Values: SortKeys,
		Field: func(l *Link) *gallery.SortKey { return &l.Query.Sort },
	}
	DescendingParam = &Param[bool]{
		Name: "order", On: inGallery, Values: Directions,
		Field: func(l *Link) *bool { return &l.Query.Descending },
	}
	FindParam = &Param[string]{
		Name: "find", On: inGallery, Values: checkedText[string](parseFind), Stale: rulesChanged,
		Field: func(l *Link) *string { return &l.Find },
	}
	PageParam = &Param[int]{
		Name: "page", On: inGallery, Values: upTo(lastPage),
		Stale: func(before, after *Link) bool { return before.Rules != after.Rules || before.Query != after.Query },
		Field: func(l *Link) *int { return &l.Page },
	}
	FormatParam = &Param[gallery.Format]{
		Name: "format", On: inGallery, Values: Formats,
		Field: func(l *Link) *gallery.Format { return &l.Format },
	}
	AsTextParam = &Param[bool]{
		Name: "text", On: inGallery, Values: oneIsTrue, Field: func(l *Link) *bool { return &l.AsText },
	}

	galleryParameters = []parameter{
		AllImagesParam, PastWinsParam, NoEmptyParam, MarksParam, VerdictParam, FixedParam,
		SortParam, DescendingParam, FindParam, PageParam, FormatParam, AsTextParam,
	}
)

func inGallery(l *Link) bool { return l.View == GalleryView }

func parseFind(l *Link, text string) (string, error) {
	_, err := l.Game().Parse(text)
	return text, err
}

// markCounts are the numbers of marks that fit on the board.
type markCounts struct{}

func (markCounts) format(count gallery.MarkCount) string { return strconv.Itoa(count.Marks) }

func (markCounts) parse(l *Link, text string) (gallery.MarkCount, error) {
	marks, err := upTo(l.Rules.Size()).parse(l, text)
	return gallery.Exactly(marks), err
}

var symmetries = Choices[engine.Symmetry]{
	{Value: engine.Identity, Name: "identity"},
	{Value: engine.Rotate90, Name: "rotate90"},
	{Value: engine.Rotate180, Name: "rotate180"},
	{Value: engine.Rotate270, Name: "rotate270"},
	{Value: engine.FlipLeftRight, Name: "leftright"},
	{Value: engine.FlipTopBottom, Name: "topbottom"},
	{Value: engine.FlipDiagonal, Name: "diagonal"},
	{Value: engine.FlipAntidiagonal, Name: "antidiagonal"},
}

// ownSymmetries are the symmetries that the board's shape has.
type ownSymmetries struct{ Choices[engine.Symmetry] }

func (s ownSymmetries) parse(l *Link, text string) (engine.Symmetry, error) {
	symmetry, err := s.Choices.parse(l, text)
	if err == nil && !slices.Contains(l.Game().Symmetries(), symmetry) {
		err = errors.New("only a square board has that symmetry")
	}
	return symmetry, err
}

// MarkCounts returns the choices of the filter by number of marks.
func MarkCounts(rules engine.Rules) Choices[gallery.MarkCount] {
	choices := Choices[gallery.MarkCount]{{Name: "any", Label: "Any"}}
	for marks := range rules.Size() + 1 {
		name := strconv.Itoa(marks)
		choices = append(choices, Choice[gallery.MarkCount]{gallery.Exactly(marks), name, name})
	}
	return choices
}
