// Package state is what the user is looking at, the actions that change it, and
// its link. It knows nothing of the DOM, so all of it is tested natively.
package state

import (
	"tictac/app/internal/explain"
	"tictac/app/internal/gallery"
	"tictac/engine"
)

// View is one of the app's pages.
type View uint8

// The views.
const (
	BoardView View = iota
	GalleryView
	CountsView
	CheckView
	viewCount
)

// Mode is what a click on the board means.
type Mode uint8

// The modes of the board view.
const (
	Edit Mode = iota
	Play
	Quiz
)

// Panel is the explanation unfolded under the board.
type Panel uint8

// The panels.
const (
	NoPanel Panel = iota
	WhyPanel
	ProofPanel
	SymmetryPanel
	TreePanel
)

// Opponent is who answers in play.
type Opponent uint8

// The opponents.
const (
	Perfect Opponent = iota
	Fallible
	Person
)

// Link is everything that a screen's address says. Links are comparable.
type Link struct {
	View  View
	Embed bool
	Rules engine.Rules

	Board engine.Board
	Mode  Mode
	Hints bool
	Show  Panel
	// Step is how many moves of best play the proof has shown.
	Step int

	// Open holds the paths of the tree's expanded nodes, joined by "_".
	Open  string
	Merge bool
	Try   explain.Order
	// Walk is the step of the alpha-beta walk, from 1; 0 shows the plain tree.
	Walk int

	// Side is the person's mark in play. Empty means whoever is to move at the start.
	Side     engine.Mark
	Opponent Opponent
	// Moves are those of the game so far; they end on Board.
	Moves explain.Path

	Seed string
	// Question counts from 1 through the seed's sets; 0 asks about Board.
	Question int
	Answer   engine.Verdict
	Sheet    bool
	NoKey    bool

	Query gallery.Query
	// Page counts from 1; 0 is the first, or else the one with the board to Find.
	Page   int
	Find   string
	AsText bool
	Format gallery.Format
}

const defaultSeed = "1"

// Start returns the link of a view with nothing chosen.
func Start(view View) Link {
	return Link{View: view, Rules: engine.Standard(3, 3, defaultFirst(view)), Hints: true, Seed: defaultSeed}
}

// defaultFirst follows the two problem statements, which disagree.
func defaultFirst(view View) engine.Mark {
	if view == BoardView {
		return engine.O
	}
	return engine.X
}

// BoardLink returns the link that opens a board, given in the form of [engine.Game.Format].
func BoardLink(rules engine.Rules, board string) Link {
	link := Start(BoardView)
	link.Rules = rules
	link.Board, _ = link.Game().Parse(board)
	return link
}

// GalleryLink returns the link of the gallery for some rules and a query.
func GalleryLink(rules engine.Rules, query gallery.Query) Link {
	link := Start(GalleryView)
	link.Rules, link.Query = rules, query
	return link
}

// lastGame saves working out the geometry at every call. The page has one thread.
var lastGame *engine.Game

// Game returns the game with the link's rules, which are always valid.
func (l Link) Game() *engine.Game {
	if lastGame == nil || lastGame.Rules() != l.Rules {
		game, err := engine.NewGame(l.Rules)
		if err != nil {
			panic(err)
		}
		lastGame = game
	}
	return lastGame
}

// Exhaustive reports whether the board is small enough for every feature.
func (l Link) Exhaustive() bool { return l.Rules.Size() <= engine.MaxExhaustiveCells }

// Concealed reports whether a question is waiting for its answer.
func (l Link) Concealed() bool { return l.Mode == Quiz && l.Answer == 0 }

// withBoard changes the board, and forgets what belonged to the old one.
func (l Link) withBoard(board engine.Board) Link {
	l.Board, l.Step, l.Open, l.Moves, l.Walk = board, 0, "", "", min(l.Walk, 1)
	return l
}

// withRules changes the rules, and forgets what they make meaningless.
func (l Link) withRules(rules engine.Rules) Link {
	board := l.Board
	if rules.Rows != l.Rules.Rows || rules.Cols != l.Rules.Cols {
		board = engine.Board{}
		l.Query.HasMarks, l.Query.Marks, l.Query.Fixed = false, 0, engine.Identity
	}
	l.Rules, l.Page, l.Find, l.Side = rules, 0, "", engine.Empty
	if l.Mode == Quiz {
		l = l.withQuestion(l.Question)
	}
	return l.withBoard(board)
}

func (l Link) withQuestion(number int) Link {
	l.Question, l.Answer, l.Hints, l.Show = number, 0, false, NoPanel
	if number > 0 {
		l = l.withBoard(engine.Board{})
	}
	return l
}
