package proof

import (
	"fmt"
	"testing"

	"tictac/app/internal/dev/sample"
	"tictac/app/internal/position"
)

func TestALineReplacesThoseThatItContinues(t *testing.T) {
	for text, want := range map[string]Lines{
		"4-8_4-8-6":  "4-8-6",
		"4-8-6_4-8":  "4-8-6",
		"1_12_1-2":   "12_1-2",
		"04-8__4-08": "4-8",
	} {
		if got := must(ParseLines(text)); got != want {
			t.Errorf("%s is kept as %s, want %s", text, got, want)
		}
	}
	if _, err := ParseLines("4-8_x"); err == nil {
		t.Error("a letter passes for a cell")
	}
}

func TestTheOldestLineMakesRoom(t *testing.T) {
	var lines Lines
	const mostLines = longestLines / len("10-10_")
	for i := range mostLines + 1 {
		lines = lines.With(position.Path(fmt.Sprintf("%d-%d", 10+i/50, 10+i%50)))
	}
	paths := lines.Paths()
	if len(paths) != mostLines || paths[0] != "10-11" || must(ParseLines(string(lines))) != lines {
		t.Errorf("%d lines, from %s", len(paths), paths[0])
	}
	if _, err := ParseLines(string(lines) + "_63"); err == nil {
		t.Error("a link can hold any number of lines")
	}
}

func TestAProofServesAnotherLineAsFarAsTheyAgree(t *testing.T) {
	solver := sample.Classic(t, false)
	proof := prove(t, solver, sample.Position(t, solver, "OX./.../..."), Challenge{Line: "4-8"})
	for line, want := range map[position.Path]int{"4-8": 5, "4-8-6": 3, "4-2": 1, "3": 0, "": 0} {
		if got := proof.Reach(line); got != want {
			t.Errorf("it reaches %d moves of %q, want %d", got, line, want)
		}
	}
}
