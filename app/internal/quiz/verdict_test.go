package quiz

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"tictac/app/internal/dev/naive"
	"tictac/app/internal/explain"
	"tictac/engine"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func solverFor(rules engine.Rules) *engine.Solver {
	return engine.NewSolver(must(engine.NewGame(rules)))
}

var usual = engine.Standard(3, 3, engine.O)

func topicNamed(name string) Topic {
	return Topic(slices.IndexFunc(Topics[:], func(about About) bool { return about.Name == name }))
}

func drawn(t *testing.T, topic string, rules engine.Rules, seed int) []Question {
	return must(Set{Topic: topicNamed(topic), Seed: fmt.Sprint(seed)}.Questions(t.Context(), solverFor(rules)))
}

func TestExercisesAreAFairMix(t *testing.T) {
	for _, first := range []engine.Mark{engine.O, engine.X} {
		solver := solverFor(engine.Standard(3, 3, first))
		for seed := range 100 {
			verdicts, faults, boards := map[engine.Verdict]int{}, map[engine.Fault]bool{}, map[engine.Board]bool{}
			for _, question := range must(Set{Seed: fmt.Sprint(seed), Number: seed % 3}.Questions(t.Context(), solver)) {
				board := question.Board
				verdicts[must(explain.Value(t.Context(), solver, board)).Verdict]++
				canonical, _ := solver.Game().Canonical(board)
				boards[canonical] = true
				if illegal := explain.Illegality(solver.Game(), board); illegal != nil {
					faults[illegal.Fault] = true
				}
			}
			if fmt.Sprint(verdicts) != "map[INVALID:3 FIRST:3 SECOND:3 DRAW:3]" ||
				len(faults) != 3 || len(boards) != SetSize {
				t.Fatalf("seed %d: verdicts %v, faults %v, %d different boards", seed, verdicts, faults, len(boards))
			}
		}
	}
}

// Links to exercises are kept by classes, so these boards must never change.
func TestASeedAlwaysGivesTheSameBoards(t *testing.T) {
	var boards []string
	solver := solverFor(engine.Standard(3, 3, engine.O))
	for _, question := range must(Set{Seed: "1"}.Questions(t.Context(), solver)) {
		boards = append(boards, solver.Game().Format(question.Board))
	}
	const want = "OXO/XXO/X.O .XO/OX./XO. XXO/O../... XOO/XXX/OOO .O./OXX/.O. .X./..O/.O. " +
		".../OXO/..X ..O/..O/..X OXX/XX./OO. O.X/.../... OXX/OOX/OXO .OX/OO./.X."
	if got := strings.Join(boards, " "); got != want {
		t.Errorf("got %s", got)
	}
}

func TestExercisesExistForAnyRules(t *testing.T) {
	for _, rules := range []engine.Rules{
		engine.Standard(1, 2, engine.O), engine.Standard(2, 2, engine.X), engine.Standard(1, 5, engine.X),
		{Rows: 3, Cols: 4, K: 3, First: engine.O, Misere: true},
	} {
		for topic, about := range Topics {
			questions := must(Set{Topic: Topic(topic), Seed: "any"}.Questions(t.Context(), solverFor(rules)))
			if len(questions) != SetSize {
				t.Errorf("%s, %+v: %d questions", about.Name, rules, len(questions))
			}
			for i, question := range questions {
				if !question.Accepts(question.Key()) || question.Accepts("") {
					t.Errorf("%s, %+v: question %d refuses its key, or takes no answer", about.Name, rules, i+1)
				}
			}
		}
	}
}

func TestTheVerdictsKeyAgreesWithANaiveSolver(t *testing.T) {
	game, oracle := solverFor(usual).Game(), naive.NewGame(3, 3, 3, false)
	want := map[string]Answer{}
	for _, board := range oracle.Every() {
		want[board.String()] = [...]Answer{"S", "D", "F"}[1+board.Result('O')]
	}
	for seed := range 20 {
		for _, question := range drawn(t, "verdict", usual, seed) {
			if board := game.Format(question.Board); question.Key() != cmp.Or(want[board], "I") {
				t.Errorf("the key to %s is %s", board, question.Key())
			}
		}
	}
}
