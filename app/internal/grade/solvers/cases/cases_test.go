package cases

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"tictac/app/internal/explain"
	"tictac/engine"
)

func solverOf(t *testing.T, rows, cols int) *engine.Solver {
	t.Helper()
	game, err := engine.NewGame(engine.Standard(rows, cols, engine.O))
	if err != nil {
		t.Fatal(err)
	}
	return engine.NewSolver(game)
}

func written(t *testing.T, solver *engine.Solver, kind Kind, choice Choice) string {
	t.Helper()
	var text strings.Builder
	if err := Write(t.Context(), &text, solver, kind, choice, false); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestCasesAreDistinctSortedAndAsManyAsAsked(t *testing.T) {
	solver := solverOf(t, 3, 3)
	for kind, all := range map[Kind]int{Verdicts: 19683, Moves: 4520} {
		for _, n := range []int{0, 1, 7, 60, 4000, all, all + 1} {
			want := min(n, all)
			if n == 0 {
				want = all
			}
			boards := strings.Fields(written(t, solver, kind, Choice{N: n}))
			if len(boards) != want || !slices.IsSorted(boards) || len(slices.Compact(boards)) != want {
				t.Errorf("%d %s: got %d boards, or they repeat or are out of order", n, kind, len(boards))
			}
		}
	}
}

func TestSamplesAreBalanced(t *testing.T) {
	for _, solver := range []*engine.Solver{solverOf(t, 3, 3), solverOf(t, 3, 4)} {
		for _, n := range []int{ExposingSize, 200} {
			boards, err := Sample(t.Context(), solver, Verdicts, Choice{N: n, Seed: "week3"})
			if err != nil {
				t.Fatal(err)
			}
			verdicts, faults := map[engine.Verdict]int{}, map[engine.Fault]int{}
			for _, board := range boards {
				value, _ := explain.Value(t.Context(), solver, board)
				verdicts[value.Verdict]++
				if illegal := explain.Illegality(solver.Game(), board); illegal != nil {
					faults[illegal.Fault]++
				}
			}
			byVerdict, byFault := slices.Sorted(maps.Values(verdicts)), slices.Sorted(maps.Values(faults))
			if len(byVerdict) != 4 || byVerdict[0] < n/5 || len(byFault) < 3 || byFault[0] < n/30 {
				t.Errorf("%d of %+v: verdicts %v, faults %v", n, solver.Game().Rules(), verdicts, faults)
			}
		}
	}
}

// A course keeps a seed from one year to the next.
func TestASeedKeepsItsBoards(t *testing.T) {
	solver := solverOf(t, 3, 3)
	for _, c := range []struct {
		kind Kind
		Choice
		want string
	}{
		{Verdicts, Choice{N: 60}, "21952b5aa247"},
		{Verdicts, Choice{N: 60, Seed: "week3"}, "83fd1796a4a8"},
		{Moves, Choice{N: 200, Seed: "week3"}, "24e5dbcd953f"},
	} {
		if got := fmt.Sprintf("%.6x", sha256.Sum256([]byte(written(t, solver, c.kind, c.Choice)))); got != c.want {
			t.Errorf("%s %+v: got %s, want %s", c.kind, c.Choice, got, c.want)
		}
	}
}

func TestSamplesAreAsReleased(t *testing.T) {
	pins, err := os.ReadFile("testdata/released-samples.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, pin := range strings.Split(strings.TrimSpace(string(pins)), "\n")[1:] {
		var (
			rules       = engine.Rules{First: engine.O}
			first, want string
			kind        Kind
			choice      Choice
		)
		_, err := fmt.Sscan(pin, &rules.Rows, &rules.Cols, &rules.K, &first, &rules.Misere,
			&kind, &choice.N, &choice.Seed, &want)
		if first == "X" {
			rules.First = engine.X
		}
		game, refused := engine.NewGame(rules)
		if err != nil || refused != nil {
			t.Fatal(pin, err, refused)
		}
		sample := written(t, engine.NewSolver(game), kind, choice)
		if got := fmt.Sprintf("%.6x", sha256.Sum256([]byte(sample))); got != want {
			t.Errorf("%s: got %s", pin, got)
		}
	}
}
