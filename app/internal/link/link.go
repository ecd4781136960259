// Package link is everything that a screen's address says, and its query. Each
// parameter is a typed value that owns its name, its values and its default.
package link

import (
	"slices"

	"tictac/app/internal/gallery"
	"tictac/engine"
)

// Link is a screen. Links are comparable. Each embedded part has a file of its
// own, with its parameters.
type Link struct {
	View  View
	Embed bool
	Rules engine.Rules

	BoardPart
	ProofPart
	TreePart
	SearchPart
	PlayPart
	MonteCarloPart
	LearnPart
	QuizPart
	GalleryPart
	CodePart
	CheckPart
}

// parameters are read and written in this order, as later ones depend on earlier
// ones. Their names and values are public: add to them, and change none.
var parameters = slices.Concat(
	[]parameter{viewParam, TaskParam, CodeTaskParam, firstParam, sizeParam{}, boardParam{}, kParam, misereParam},
	boardParameters,
	proofParameters,
	treeParameters,
	searchParameters,
	playParameters,
	monteCarloParameters,
	learnParameters,
	quizParameters,
	galleryParameters,
	solverParameters,
	[]parameter{EmbedParam},
)

// Start returns the link of a view with nothing chosen.
func Start(view View) Link { return starts[view] }

// starts are worked out once, since every drawing makes a link for each tab and each tile.
var starts = func() (links [ViewCount]Link) {
	for view := range ViewCount {
		links[view], _ = Decode(view.Query())
	}
	return links
}()

// ToBoard returns the link that opens a board.
func ToBoard(rules engine.Rules, board engine.Board) Link {
	l := Start(BoardView)
	l.Rules, l.Board = rules, board
	return l
}

// ToGallery returns the link of the gallery for some rules and a query.
func ToGallery(rules engine.Rules, query gallery.Query) Link {
	l := Start(GalleryView)
	l.Rules, l.Query = rules, query
	return l
}

// lastGame saves working out the geometry at every call. The page has one thread.
var lastGame *engine.Game

// GameOf returns the game with rules that a link or a job has already accepted.
func GameOf(rules engine.Rules) *engine.Game {
	if lastGame == nil || lastGame.Rules() != rules {
		game, err := engine.NewGame(rules)
		if err != nil {
			panic(err)
		}
		lastGame = game
	}
	return lastGame
}

// Game returns the game with the link's rules.
func (l Link) Game() *engine.Game { return GameOf(l.Rules) }

// Exhaustive reports whether the game is small enough for all its boards to be listed.
func (l Link) Exhaustive() bool { return l.Rules.Size() <= engine.MaxExhaustiveCells }

// With returns the link after some changes, made in turn.
func (l Link) With(changes ...Change) Link {
	for _, change := range changes {
		before := l
		change.to.assign(&l, change.value)
		l.refresh(&before, change.to)
	}
	return l
}

// WithBoard changes the board, and forgets what belonged to the old one.
func (l Link) WithBoard(board engine.Board) Link {
	before := l
	l.Board = board
	l.refresh(&before, nil)
	return l
}

// WithRules changes the rules, and forgets what they make meaningless. The board
// stays if its size does.
func (l Link) WithRules(rules engine.Rules) Link {
	if rules == l.Rules {
		return l
	}
	before := l
	l.Rules = rules
	if sizeChanged(&before, &l) {
		l.Board = engine.Board{}
	}
	l.refresh(&before, nil)
	return l
}

// refresh resets the parameters that a change has left stale or without meaning,
// so that a link never holds more than its query says.
func (l *Link) refresh(before *Link, changed parameter) {
	for _, p := range parameters {
		p.refresh(before, l, p == changed)
	}
}
