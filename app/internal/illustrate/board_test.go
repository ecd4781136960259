package illustrate

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"tictac/app/internal/figure"
	"tictac/app/internal/link"
	"tictac/app/internal/state"
	"tictac/engine"
)

func drawn(query string) figure.Drawing { return Board(state.New(&pageless{}, query, 1)) }

func TestDrawsAndLossesAreLabelledCalmly(t *testing.T) {
	if notes := drawn("").Notes; notes != nil {
		t.Errorf("the empty board has the notes %+v", notes)
	}
	notes := drawn("?board=OX./O../...").Notes
	looksGood := func(note figure.Note) bool { return note.Strong || note.Tint != engine.Empty }
	if len(notes) != 6 || slices.ContainsFunc(notes, looksGood) {
		t.Errorf("a lost position has the notes %+v", notes)
	}
}

func TestAnOpenQuestionIsDrawnBare(t *testing.T) {
	for question := 1; question <= 14; question++ {
		drawing := drawn(fmt.Sprint("?mode=quiz&hints=1&show=why&question=", question))
		if !reflect.DeepEqual(drawing, figure.Drawing{Board: drawing.Board}) {
			t.Errorf("question %d gives something away: %+v", question, drawing)
		}
	}
}

func TestEveryFigureHasAPainter(t *testing.T) {
	for f := link.NoFigure + 1; f < link.FigureCount; f++ {
		if painters[f].paint == nil || Noun(f) == "" {
			t.Errorf("figure %d is missing from the table", f)
		}
	}
}
