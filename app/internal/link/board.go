package link

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"tictac/engine"
)

// BoardPart is the board view's part of a link.
type BoardPart struct {
	Board engine.Board
	Mode  Mode
	Hints bool
	Show  Panel
}

// Mode is what a click on the board means.
type Mode uint8

// The modes. Quiz is that of [ExercisesView], and of no other.
const (
	Edit Mode = iota
	Play
	Quiz
)

// Modes are the values of [ModeParam].
var Modes = Choices[Mode]{{Edit, "edit", "Set up"}, {Play, "play", "Play"}, {Quiz, "quiz", "Exercises"}}

// Panel is the explanation that is open beside the board.
type Panel uint8

// The panels.
const (
	NoPanel Panel = iota
	WhyPanel
	ProofPanel
	SymmetryPanel
	TreePanel
	// PanelCount is the number of values of Panel.
	PanelCount
)

// Panels are in the order of their buttons.
var Panels = Choices[Panel]{
	{NoPanel, "none", ""},
	{WhyPanel, "why", "Why?"},
	{ProofPanel, "proof", "Proof"},
	{SymmetryPanel, "symmetry", "Symmetry"},
	{TreePanel, "tree", "Game tree"},
}

// The board view's parameters.
var (
	ModeParam  = &Param[Mode]{Name: "mode", On: onBoard, Values: Modes, Field: func(l *Link) *Mode { return &l.Mode }}
	HintsParam = &Param[bool]{
		Name: "hints", On: onBoard, Values: oneIsTrue,
		Default: func(l *Link) bool { return l.Mode == Edit },
		Stale:   func(before, after *Link) bool { return before.Mode != after.Mode || questionChanged(before, after) },
		Field:   func(l *Link) *bool { return &l.Hints },
	}
	ShowParam = &Param[Panel]{
		Name: "show", On: onBoard, Values: Panels, Stale: questionChanged,
		Field: func(l *Link) *Panel { return &l.Show },
	}

	boardParameters = []parameter{ModeParam, viewOfMode{}, HintsParam, ShowParam}
)

// viewOfMode makes mode=quiz a view of its own.
type viewOfMode struct{}

func (viewOfMode) name() string       { return "" }
func (viewOfMode) write(*Link) string { return "" }

func (v viewOfMode) read(l *Link, _ query) error {
	v.refresh(l, l, false)
	return nil
}

func (viewOfMode) refresh(_, l *Link, _ bool) {
	switch {
	case l.Mode == Quiz:
		l.View = ExercisesView
	case l.View == ExercisesView:
		l.View = BoardView
	}
}

// ShowsBoard reports whether the screen is a board with its verdict and panels.
func (l Link) ShowsBoard() bool {
	return l.View == BoardView || asksVerdict(&l) && !l.Sheet && !l.Result
}

func onBoard(l *Link) bool { return l.View == BoardView || l.View == ExercisesView }

// hasBoard reports whether the link holds a board. A numbered question's comes from its seed.
func hasBoard(l *Link) bool { return inSearch(l) || onBoard(l) && l.Question == 0 }

// spellsBoard leaves out an empty board, unless that is the question of a quiz.
func spellsBoard(l *Link) bool { return hasBoard(l) && (l.Board != engine.Board{} || inQuiz(l)) }

// boardParam is rows joined by "/", which set the size in every view.
type boardParam struct{}

func (boardParam) name() string { return "board" }

func (boardParam) refresh(_, l *Link, _ bool) {
	if !hasBoard(l) {
		l.Board = engine.Board{}
	}
}

func (boardParam) write(l *Link) string {
	if !spellsBoard(l) {
		return ""
	}
	return l.Game().Format(l.Board)
}

var boardSymbols = strings.NewReplacer("x", "X", "o", "O", " ", ".", "-", ".", "_", ".")

func (p boardParam) read(l *Link, q query) (err error) {
	if q[p.name()] == "" {
		return nil
	}
	rows := strings.Split(boardSymbols.Replace(q[p.name()]), "/")
	if len(rows) == 1 {
		if rows, err = cutIntoRows([]rune(rows[0]), l.Rules, q[sizeParam{}.name()] != ""); err != nil {
			return err
		}
	}
	game, err := engine.NewGame(engine.Standard(len(rows), utf8.RuneCountInString(rows[0]), l.Rules.First))
	if err != nil {
		return err
	}
	board, err := game.Parse(strings.Join(rows, "/"))
	if err == nil {
		l.Rules, l.Board = game.Rules(), board
	}
	return err
}

// cutIntoRows fills the size that is given, or else a square.
func cutIntoRows(cells []rune, rules engine.Rules, sizeGiven bool) (rows []string, err error) {
	for side := 4; !sizeGiven && side*side <= len(cells); side++ {
		rules.Rows, rules.Cols = side, side
	}
	if len(cells) != rules.Size() {
		return nil, fmt.Errorf("its %d cells do not fill the board; join the rows with /, as in XO./.../.OX", len(cells))
	}
	for row := range slices.Chunk(cells, rules.Cols) {
		rows = append(rows, string(row))
	}
	return rows, nil
}
