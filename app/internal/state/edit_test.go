package state

import (
	"slices"
	"strings"
	"testing"

	"tictac/app/internal/gallery"
	"tictac/app/internal/link"
	"tictac/engine"
)

func TestClickingPlaysALegalGameAndCycles(t *testing.T) {
	h := open(t, "")
	h.want(".../.../...", "DRAW")
	h.do(Click{0}, Click{1}).want("OX./.../...", "FIRST")
	h.do(Click{1}).want("OO./.../...", "INVALID")
	h.do(Click{1}).want("O../.../...", "DRAW")
	h.do(Put{4, engine.X}, Put{0, engine.Empty}).want(".../.X./...", "INVALID")
	h.do(SetRules{engine.Standard(3, 3, engine.X)}).want(".../.X./...", "DRAW")
}

func TestClicksReachEveryFilling(t *testing.T) {
	h := open(t, "?hints=0")
	for code := range 19683 {
		h.Link.Board = engine.Board{}
		for cell, rest := engine.Cell(0), code; cell < 9; cell, rest = cell+1, rest/3 {
			for clicks := 0; h.Link.Board.At(cell) != engine.Mark(rest%3); clicks++ {
				if (Click{cell}).apply(h.Model); clicks == 2 {
					t.Fatalf("filling %d: cell %d cannot be set", code, cell)
				}
			}
		}
	}
}

func TestUndoAndRedo(t *testing.T) {
	h := open(t, "").do(Click{0}, Click{1}, Clear{}, SetRules{engine.Standard(2, 2, engine.O)})
	h.do(Undo{}).want(".../.../...", "DRAW")
	h.do(Undo{}).want("OX./.../...", "FIRST")
	h.do(Undo{}, Undo{}, Undo{}, Redo{}).want("O../.../...", "DRAW")
	if h.do(Click{8}).CanRedo() {
		t.Error("a new change leaves something to redo")
	}
	h.do(Follow{"?view=gallery"}, Follow{"?board=.../.../..X&first=X"}, Undo{}).want("O../.../..X", "FIRST")
}

func TestBackAndForwardMoveAlongTheUndoHistory(t *testing.T) {
	h := open(t, "").do(Click{0}, Click{1}, Click{2})
	h.do(Arrive{h.history[2]}, Undo{}).want("O../.../...", "DRAW")
	h.do(Arrive{h.history[2]}, Redo{}).want("OXO/.../...", "DRAW")
}

func TestResizingKeepsAChosenLineLength(t *testing.T) {
	for query, want := range map[string]int{"?size=4x4&k=3": 3, "?size=5x4": 5, "?size=7x4&k=7": 5} {
		if k := open(t, query).do(Resize{5, 5}).Link.Rules.K; k != want {
			t.Errorf("%s resized has k=%d", query, k)
		}
	}
}

func TestExamplesSuitEitherFirstPlayer(t *testing.T) {
	for _, first := range []string{"O", "X"} {
		var verdicts []string
		for _, example := range Examples {
			verdicts = append(verdicts, open(t, "?first="+first).do(example).Verdict().Result.Value.Verdict.String())
		}
		if got := strings.Join(verdicts, " "); got != "FIRST DRAW DRAW FIRST INVALID" {
			t.Errorf("%s first: %s", first, got)
		}
	}
}

func (h *testHost) typeKeys(text string) *testHost {
	for i := range len(text) {
		h.Do(Type{text[:i+1], Typing})
	}
	return h
}

func TestTypingIsOneChange(t *testing.T) {
	h := open(t, "?board=O../.../...").typeKeys("XO./.../.OX")
	h.want("XO./.../.OX", "FIRST")
	h.do(Type{"XO./.../.OX", Committed}, Undo{}).want("O../.../...", "DRAW")
	if h.CanUndo() || h.Field.Edited || len(h.history) != 2 {
		t.Errorf("undo %v, field %+v, history %q", h.edits.past, h.Field, h.history)
	}
}

func TestMalformedTextLeavesTheBoardAsItWas(t *testing.T) {
	for text, cause := range map[string]string{"XO..X...OX": "10", "XO./.X./..Z": "Z", "XO./.X/..O": "ow 2"} {
		h := open(t, "?board=O../.../...").typeKeys(text)
		if h.Field.Error != "" {
			t.Errorf("%s: an error while typing: %s", text, h.Field.Error)
		}
		h.do(Type{text, Paused}).want("O../.../...", "DRAW")
		if !strings.Contains(h.Field.Error, cause) || h.CanUndo() {
			t.Errorf("%s: error %q, undo %v", text, h.Field.Error, h.edits.past)
		}
	}
}

func TestTextChangesTheSizeOnlyWhenItLooksFinished(t *testing.T) {
	h := open(t, "?misere=1").typeKeys("XO./.X.").do(Type{"XO./.X.", Paused})
	if h.want(".../.../...", "DRAW"); h.Field.Offer != "2×3" {
		t.Errorf("the offer is %q", h.Field.Offer)
	}
	h.do(Type{"O./..", Left}).want(".../.../...", "DRAW")
	h.do(Type{"O./..", Paused}).want("O./..", "SECOND")
	h.do(Type{"O.../..../....", Committed})
	if want := (engine.Rules{Rows: 3, Cols: 4, K: 3, First: engine.O, Misere: true}); h.Link.Rules != want {
		t.Errorf("the rules are %+v", h.Link.Rules)
	}
	if h.do(Type{"OX..........", Committed}); h.shown() != "OX../..../...." {
		t.Errorf("twelve cells on a 3x4 board give %s: %s", h.shown(), h.Field.Error)
	}
}

func TestHistory(t *testing.T) {
	h := open(t, "").do(Click{0}, Set{link.ShowParam.To(link.ProofPanel)})
	h.do(Set{link.StepParam.To(1)}, Set{link.StepParam.To(2)})
	want := []string{"", "?board=O../.../...&first=O", "?board=O../.../...&show=proof&step=2&first=O"}
	if !slices.Equal(h.history, want) {
		t.Errorf("history %q", h.history)
	}
	if h.do(Arrive{""}).want(".../.../...", "DRAW"); len(h.history) != 3 {
		t.Errorf("Back wrote history: %q", h.history)
	}
	framed := open(t, "?view=gallery&sort=marks&embed=1").do(Follow{"?board=X../.../...&first=X"}, Click{4})
	framed.do(Return{})
	want = []string{"?view=gallery&sort=marks&embed=1&first=X"}
	if !slices.Equal(framed.history, want) || framed.CanReturn() {
		t.Errorf("a frame's history is %q", framed.history)
	}
}

func TestNavigationKeepsEachViewButSharesTheGame(t *testing.T) {
	h := open(t, "?board=O../.../...")
	h.do(Follow{h.LinkTo(link.GalleryView).Encode()}, Set{link.SortParam.To(gallery.ByMarks)})
	if got := h.LinkTo(link.BoardView).Encode(); got != "?board=O../.../...&first=O" {
		t.Errorf("the board tab leads to %s", got)
	}
	h.do(Follow{h.LinkTo(link.BoardView).Encode()}, SetRules{engine.Standard(2, 3, engine.O)})
	if got := h.LinkTo(link.GalleryView).Encode(); got != "?view=gallery&size=2x3&sort=marks&first=X" {
		t.Errorf("the gallery tab leads to %s", got)
	}
}

func TestAFrameGoesBackThroughEveryLinkThatWasFollowed(t *testing.T) {
	h := open(t, "?view=counts&embed=1").do(Follow{"?view=gallery&stop=0"}, Set{link.PageParam.To(2)})
	h.do(Follow{"?board=X../.../...&first=X"})
	for _, want := range []string{"?view=gallery&stop=0&page=2&embed=1&first=X", "?view=counts&embed=1&first=X"} {
		if got := h.do(Return{}).Link.Encode(); got != want {
			t.Errorf("Back leads to %s, want %s", got, want)
		}
	}
	if h.CanReturn() {
		t.Error("there is a step before the first")
	}
}

func TestAPastedBoardReplacesTextThatWasRefused(t *testing.T) {
	for _, pace := range []Pace{Left, Paused, Committed} {
		if h := open(t, "").do(Type{"OX/.../...", pace}); h.Field.Error == "" || !h.Replaces("OX./.../...") {
			t.Errorf("at pace %d the board would be spliced into %+v", pace, h.Field)
		}
	}
}

func TestAPastedBoardReplacesTheOneInTheField(t *testing.T) {
	h := open(t, "").do(Type{"XO./.../.OX", Committed})
	if !h.Replaces("OX./.../...") || h.Replaces("X") {
		t.Error("a whole board does not replace the last, or a single mark does")
	}
	if h.do(Type{"XO./.../.OX\nOX./.../...", Committed}).Replaces("O../.../...") {
		t.Error("a board replaces a list")
	}
	h.do(ShowBulk{Upload: h.upload("a", "XO./.../.OX\nOX./.../...").Number, Typed: true}, Clear{})
	if h.Bulk != (Bulk{}) || h.FieldText() != "" || h.CanClear() {
		t.Errorf("Clear leaves %+v and %q", h.Bulk, h.FieldText())
	}
}
