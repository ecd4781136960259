package engine_test

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"tictac/engine"
)

func TestABoardSurvivesJSON(t *testing.T) {
	rolls := rand.New(rand.NewPCG(1, 2))
	for i := range 1000 {
		board := engine.NewBoard(engine.Cells(rolls.Uint64()>>(i%65)), engine.Cells(rolls.Uint64()>>(i%65)))
		var read engine.Board
		text, _ := json.Marshal(board)
		if err := json.Unmarshal(text, &read); err != nil || read != board {
			t.Fatalf("%s reads as %v, %v", text, read, err)
		}
	}
	for _, bad := range []string{"XO/..", strings.Repeat(".", engine.MaxCells+1)} {
		if new(engine.Board).UnmarshalText([]byte(bad)) == nil {
			t.Errorf("%q was read", bad)
		}
	}
}
