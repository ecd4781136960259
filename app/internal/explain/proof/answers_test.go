package proof

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	oracle "tictac/app/internal/dev/naive"
	"tictac/app/internal/dev/sample"
	"tictac/app/internal/position"
	"tictac/engine"
)

// checkEveryCoveredMove plays out each move that a try speaks for, with the answer that it is given.
func checkEveryCoveredMove(t *testing.T, b oracle.Board, try AnsweredTry) {
	check := func(moves engine.Cells, answer []engine.Cell) {
		for move := range moves.All() {
			end := b.Play(int(move))
			for _, cell := range answer {
				if !slices.Contains(end.Moves(), int(cell)) {
					t.Fatalf("%v: after %d, the answer %d is no move: %+v", b, move, cell, try)
				}
				end = end.Play(int(cell))
			}
			if end.Result(b.Turn()) > 0 || len(answer) == 0 && len(end.Moves()) > 0 {
				t.Fatalf("%v: %d is not met by %v: %+v", b, move, answer, try)
			}
		}
	}
	check(engine.CellsOf(try.Moves[0])|try.Alike, try.Moves[1:])
	for _, mirror := range try.Mirrors {
		check(engine.CellsOf(mirror.Try)|mirror.Alike, []engine.Cell{mirror.Answer})
		if drawn := b.Play(int(mirror.Try)).Play(int(mirror.Answer)); drawn.String() != mirror.Board {
			t.Fatalf("%v: %+v is drawn wrongly", b, mirror)
		}
	}
}

var namedAnswer = regexp.MustCompile(`(?:If . plays|after) the ([a-z ]+), . answers at the ([a-z ]+)\.`)

func TestEachAnswerThatASentenceNamesHolds(t *testing.T) {
	named := 0
	for _, misere := range []bool{false, true} {
		solver, game := sample.Classic(t, misere), oracle.NewGame(3, 3, 3, misere)
		cells := map[string]int{}
		for cell := range 9 {
			cells[position.CellName(solver.Game().Rules(), engine.Cell(cell))] = cell
		}
		for _, b := range game.Every() {
			for _, d := range why(t, solver, sample.Position(t, solver, b.String())).Defences {
				for _, try := range d.Tries {
					moved := slices.ContainsFunc(try.Mirrors, func(m Mirror) bool { return m.Answer != try.Moves[1] })
					if moved != strings.Contains(try.Sentence, "turned too") {
						t.Fatalf("%v: %s", b, try.Sentence)
					}
					for _, names := range namedAnswer.FindAllStringSubmatch(try.Sentence, -1) {
						named++
						if game.Parse(d.Board).Play(cells[names[1]]).Play(cells[names[2]]).Result(letter(d.Attacker)) > 0 {
							t.Fatalf("%v: %s", b, try.Sentence)
						}
					}
				}
			}
		}
	}
	if named < 100 {
		t.Errorf("only %d answers were named", named)
	}
}

func TestAMirroredMoveGetsAMirroredAnswer(t *testing.T) {
	solver := sample.Classic(t, false)
	for _, d := range why(t, solver, sample.Position(t, solver, "O../.../...")).Defences {
		if d.Attacker != engine.O {
			continue
		}
		said := d.Tries[0].Sentence
		if !strings.HasPrefix(said, "If O plays the top edge, X answers at the top right.") ||
			!strings.HasSuffix(said, "after the left edge, X answers at the bottom left.") {
			t.Error(said)
		}
	}
}

func TestPairsAreExplainedOnceWhereverTheyAreShown(t *testing.T) {
	for _, misere := range []bool{false, true} {
		solver, shown := sample.Classic(t, misere), 0
		for _, b := range oracle.NewGame(3, 3, 3, misere).Every() {
			for _, d := range why(t, solver, sample.Position(t, solver, b.String())).Defences {
				want := 0
				if d.Pairs != nil || slices.ContainsFunc(d.Tries, func(try AnsweredTry) bool { return try.Pairs != nil }) {
					want = 1
				}
				if shown += want; strings.Count(d.Sentence, " letter") != want {
					t.Fatalf("%v: %s", b, d.Sentence)
				}
			}
		}
		if shown == 0 {
			t.Error("no pairs were shown")
		}
	}
}
