package state

import (
	"strconv"

	"tictac/app/internal/explain"
	"tictac/app/internal/gallery"
	"tictac/engine"
)

const (
	lastPage     = 999_999
	lastQuestion = 9_999
)

func anywhere(*Link) bool    { return true }
func onBoard(l *Link) bool   { return l.View == BoardView }
func inGallery(l *Link) bool { return l.View == GalleryView }
func inPlay(l *Link) bool    { return onBoard(l) && l.Mode == Play }
func inQuiz(l *Link) bool    { return onBoard(l) && l.Mode == Quiz }
func inProof(l *Link) bool   { return onBoard(l) && l.Show == ProofPanel }
func inTree(l *Link) bool    { return onBoard(l) && l.Show == TreePanel }

var verdictNames = []string{"", "INVALID", "FIRST", "SECOND", "DRAW"}

// parameters are read in this order, as later ones depend on earlier ones.
// Their names and values are public: add to them, and change none.
var parameters = []parameter{
	{name: "view", belongs: anywhere, codec: codec{readView, viewCodec.write}},
	{name: "first", belongs: anywhere, codec: codec{readFirst, func(l *Link) string { return l.Rules.First.String() }}},
	{name: "size", belongs: anywhere, codec: codec{readSize, writeSize}},
	{name: "board", belongs: onBoard, alwaysRead: true, codec: codec{readBoard, writeBoard}},
	{name: "k", belongs: anywhere, codec: codec{readK, writeK}},
	{name: "misere", belongs: anywhere, codec: flag(func(l *Link) *bool { return &l.Rules.Misere }, "0", "1")},

	{name: "mode", belongs: onBoard, codec: codec{readMode, modeCodec.write}},
	{name: "hints", belongs: onBoard, codec: codec{hintsCodec.read, writeHints}},
	{name: "show", belongs: onBoard, codec: choice(func(l *Link) *Panel { return &l.Show }, "none", "why", "proof", "symmetry", "tree")},
	{name: "step", belongs: inProof, codec: number(func(l *Link) *int { return &l.Step }, engine.MaxCells)},
	{name: "open", belongs: inTree, codec: codec{readOpen, func(l *Link) string { return l.Open }}},
	{name: "merge", belongs: inTree, codec: flag(func(l *Link) *bool { return &l.Merge }, "0", "1")},
	{name: "try", belongs: inTree, codec: choice(func(l *Link) *explain.Order { return &l.Try }, "reading", "centre", "best", "worst")},
	{name: "walk", belongs: inTree, codec: number(func(l *Link) *int { return &l.Walk }, explain.MaxWalkSteps)},

	{name: "side", belongs: inPlay, codec: choice(func(l *Link) *engine.Mark { return &l.Side }, "", "O", "X")},
	{name: "opponent", belongs: inPlay, codec: choice(func(l *Link) *Opponent { return &l.Opponent }, "perfect", "fallible", "person")},
	{name: "moves", belongs: inPlay, codec: codec{readMoves, func(l *Link) string { return string(l.Moves) }}},

	{name: "seed", belongs: inQuiz, codec: codec{readSeed, func(l *Link) string { return l.Seed }}},
	{name: "question", belongs: inQuiz, codec: number(func(l *Link) *int { return &l.Question }, lastQuestion)},
	{name: "answer", belongs: inQuiz, codec: choice(func(l *Link) *engine.Verdict { return &l.Answer }, verdictNames...)},
	{name: "sheet", belongs: inQuiz, codec: flag(func(l *Link) *bool { return &l.Sheet }, "0", "1")},
	{name: "key", belongs: inQuiz, codec: flag(func(l *Link) *bool { return &l.NoKey }, "1", "0")},

	{name: "symmetry", belongs: inGallery, codec: flag(func(l *Link) *bool { return &l.Query.Scope.AllImages }, "1", "0")},
	{name: "stop", belongs: inGallery, codec: flag(func(l *Link) *bool { return &l.Query.Scope.PastWins }, "1", "0")},
	{name: "empty", belongs: inGallery, codec: flag(func(l *Link) *bool { return &l.Query.NoEmpty }, "1", "0")},
	{name: "marks", belongs: inGallery, codec: codec{readMarks, func(l *Link) string { return onlyIf(l.Query.HasMarks, strconv.Itoa(l.Query.Marks)) }}},
	{name: "verdict", belongs: inGallery, codec: choice(func(l *Link) *engine.Verdict { return &l.Query.Verdict }, verdictNames...)},
	{name: "fixed", belongs: inGallery, codec: codec{readFixed, fixedCodec.write}},
	{name: "sort", belongs: inGallery, codec: choice(func(l *Link) *gallery.SortKey { return &l.Query.Sort }, "text", "marks", "verdict", "plies", "images")},
	{name: "order", belongs: inGallery, codec: flag(func(l *Link) *bool { return &l.Query.Descending }, "asc", "desc")},
	{name: "find", belongs: inGallery, codec: codec{readFind, func(l *Link) string { return l.Find }}},
	{name: "page", belongs: inGallery, codec: number(func(l *Link) *int { return &l.Page }, lastPage)},
	{name: "format", belongs: inGallery, codec: choice(func(l *Link) *gallery.Format { return &l.Format }, "spaces", "dots", "csv")},
	{name: "text", belongs: inGallery, codec: flag(func(l *Link) *bool { return &l.AsText }, "0", "1")},

	{name: "embed", belongs: anywhere, codec: flag(func(l *Link) *bool { return &l.Embed }, "0", "1")},
}

// These are read with more care than their codec takes, in decoder.go.
var (
	viewCodec  = choice(func(l *Link) *View { return &l.View }, "board", "gallery", "counts", "check")
	modeCodec  = choice(func(l *Link) *Mode { return &l.Mode }, "edit", "play", "quiz")
	hintsCodec = flag(func(l *Link) *bool { return &l.Hints }, "0", "1")
	fixedCodec = choice(func(l *Link) *engine.Symmetry { return &l.Query.Fixed },
		"identity", "rotate90", "rotate180", "rotate270", "leftright", "topbottom", "diagonal", "antidiagonal")
)
