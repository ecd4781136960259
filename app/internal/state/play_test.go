package state

import (
	"testing"

	"tictac/app/internal/job"
	"tictac/app/internal/link"
	"tictac/engine"
)

func TestThePerfectOpponentAnswersAndMovesCanBeTakenBack(t *testing.T) {
	h := open(t, "?mode=play").do(Click{0})
	h.want("O../.X./...", "DRAW")
	h.do(Click{4}, Click{0}, Put{1, engine.X}).want("O../.X./...", "DRAW")
	h.do(Click{1}).want("OOX/.X./...", "DRAW")
	h.do(Click{8}).want("OOX/.X./X.O", "SECOND")
	mistakes := h.Review().Result.Mistakes
	if len(mistakes) != 1 || mistakes[0].Number != 5 || mistakes[0].Better != engine.CellsOf(6) {
		t.Errorf("the review is %+v", mistakes)
	}
	if len(h.history) != 4 {
		t.Errorf("a move and its answer are not one step of history: %q", h.history)
	}
	h.do(Rewind{h.LastOwnMove()}).want("OOX/.X./...", "DRAW")
	h.do(Rewind{}).want(".../.../...", "DRAW")
}

func TestPlayFromAnyPositionOnEitherSide(t *testing.T) {
	h := open(t, "?mode=play&board=O../.../...&side=O")
	if h.want("O../.X./...", "DRAW"); h.LastOwnMove() != -1 {
		t.Error("the computer's opening move can be taken back")
	}
	open(t, "?mode=play&board=OO./XX./O..").do(Click{5}).want("OO./XXX/O..", "SECOND")
	open(t, "?mode=play&opponent=person").do(Click{0}, Click{1}).want("OX./.../...", "FIRST")
	open(t, "?mode=play&board=XX./.../...").do(Click{2}).want("XX./.../...", "INVALID")
}

func TestTheOpponentWaitsForTheWorker(t *testing.T) {
	h := open(t, "?mode=play&size=3x4").do(Click{0}, Click{1})
	if h.want("O.../..../....", ""); !h.ComputersTurn() {
		t.Error("it is not the computer's turn")
	}
	if marks := h.work().Link.Board.Marks(); marks != 2 {
		t.Errorf("%d marks after the answer", marks)
	}
}

const lostGame = "?board=OOX/.X./X.O&mode=play&moves=0-4-1-2-8-6"

func TestAnotherSeatNeverInheritsAFinishedGame(t *testing.T) {
	h := open(t, lostGame).do(Seat{link.SideParam.To(engine.O)})
	h.want("OOX/.X./X.O", "SECOND")
	if h.do(Seat{link.SideParam.To(engine.X)}); h.Link.Board.Marks() != 1 || h.Side() != engine.X {
		t.Errorf("as X: %s", h.Link.Encode())
	}
	if h.do(Undo{}).want("OOX/.X./X.O", "SECOND"); h.Side() != engine.O {
		t.Errorf("after undo: %s", h.Link.Encode())
	}
	open(t, lostGame+"&opponent=person").do(Seat{link.OpponentParam.To(link.Perfect)}).want(".../.../...", "DRAW")
}

func TestOtherRulesNeverLeaveAGameInvalid(t *testing.T) {
	h := open(t, "?mode=play&opponent=person").do(Click{0}, SetRules{engine.Standard(3, 3, engine.X)})
	if h.want("X../.../...", "DRAW"); h.Link.Moves != "0" {
		t.Errorf("the moves are %q", h.Link.Moves)
	}
	h = open(t, lostGame+"&side=O").do(SetRules{engine.Standard(3, 3, engine.X)})
	if h.want("XXO/.O./O.X", "SECOND"); h.Side() != engine.X || len(h.Review().Result.Mistakes) != 1 {
		t.Errorf("with X first: %s", h.Link.Encode())
	}
	open(t, "?mode=play&side=X").do(SetRules{engine.Standard(3, 3, engine.X)}).want(".../.../...", "DRAW")
	twoInARow := engine.Rules{Rows: 3, Cols: 3, K: 2, First: engine.O}
	open(t, "?mode=play&board=OO./XX./...").do(SetRules{twoInARow}).want(".../.../...", "FIRST")
}

func TestAGameOutlivesALookElsewhere(t *testing.T) {
	h := open(t, lostGame+"&opponent=fallible")
	game := h.Link
	h.do(SetMode{link.Edit}).reload().visit(link.ExercisesView).visit(link.GalleryView).do(Resize{2, 2})
	if h.visit(link.BoardView).do(SetMode{link.Play}); h.Link != game || len(h.Review().Result.Mistakes) != 1 {
		t.Errorf("the game is now %s", h.Link.Encode())
	}
	h.do(SetMode{link.Edit}, Clear{}, Click{0}, Click{1}, SetMode{link.Play}).want("OX./.../...", "FIRST")
	if h.Link.Opponent != link.Fallible || h.Link.Moves != "" {
		t.Errorf("a game from a new board is %s", h.Link.Encode())
	}
}

func TestUndoAndRedoInPlay(t *testing.T) {
	h := open(t, "?mode=play").do(Click{0}, Click{1}, Undo{})
	h.want("O../.X./...", "DRAW")
	h.do(Redo{}).want("OOX/.X./...", "DRAW")
	h.reload().do(Undo{}, Undo{}, Undo{}).want(".../.../...", "DRAW")
	h.do(Redo{}).want("O../.X./...", "DRAW")
}

func TestACancelledOpponentWaitsUntilItIsToldToGoOn(t *testing.T) {
	h := open(t, "?mode=play&size=3x4").do(Click{0}, Cancel{})
	if h.Thinking().Pending() || !h.Thinking().Paused() {
		t.Fatalf("%+v", h.Thinking())
	}
	if marks := h.do(GoOn{h.Thinking().Job}).work().Link.Board.Marks(); marks != 2 {
		t.Errorf("%d marks after going on", marks)
	}
}

func TestAGuessStaysAGuessForAsLongAsItIsOnTheBoard(t *testing.T) {
	h := open(t, "?mode=play&size=8x8").do(Click{0}).reply(job.Done, `{"Cell": 27, "Guess": true}`)
	h.do(Click{1}).reply(job.Done, `{"Cell": 28}`).do(SetRules{engine.Standard(8, 8, engine.X)}).reload()
	if h.Link.Moves != "0-27-1-28" || h.Link.Guessed != engine.CellsOf(27) || h.Verdict().Has {
		t.Fatalf("the game is %s", h.Link.Encode())
	}
	if h.do(Rewind{2}); h.Link.Guessed != engine.CellsOf(27) {
		t.Errorf("after taking one move back: %s", h.Link.Encode())
	}
	if h.do(Rewind{}, Undo{}, Clear{}); h.Link.Guessed != 0 {
		t.Errorf("a new game is %s", h.Link.Encode())
	}
}
