package state

import (
	"testing"

	"tictac/app/internal/link"
)

const gameUnderWay = "?board=OX./.../...&mode=play&opponent=person&moves=0-1&first=O"

func TestAGameOutlivesAnEditThatIsUndone(t *testing.T) {
	h := open(t, gameUnderWay).do(SetMode{link.Edit}, Click{8}, Undo{}, SetMode{link.Play})
	if h.Link.Moves != "0-1" {
		t.Errorf("the game is now %s", h.Link.Encode())
	}
}

func TestPlayStartsFromABoardSetUpSinceAndUndoBringsTheGameBack(t *testing.T) {
	h := open(t, gameUnderWay).do(SetMode{link.Edit}, Click{8}).reload().do(SetMode{link.Play})
	if h.shown() != "OX./.../..O" || h.Link.Moves != "" || h.Link.Opponent != link.Person {
		t.Errorf("the new game is %s", h.Link.Encode())
	}
	if !h.GameSetAside() {
		t.Error("there is no way back to the game")
	}
	if h.do(Undo{}); h.Link.Moves != "0-1" || h.GameSetAside() {
		t.Errorf("undo leads to %s", h.Link.Encode())
	}
}

func TestAProofOutlivesAVisitToExercises(t *testing.T) {
	h := open(t, "?board=OX./.../...&show=proof&step=3&line=4-2&tried-o=4-8-6")
	want := h.Link
	if h.visit(link.ExercisesView).visit(link.BoardView); h.Link != want {
		t.Errorf("the proof is now %s", h.Link.Encode())
	}
}

func TestAGameOutlivesALookAtAnImageOfItsBoard(t *testing.T) {
	h := open(t, gameUnderWay).do(Follow{"?board=.XO/.../...&show=symmetry"}, SetMode{link.Play})
	if h.Link.Moves != "0-1" {
		t.Errorf("the game is now %s", h.Link.Encode())
	}
}
