package engine

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
)

// judged returns the value of any board, legal or not.
func judged(t fataler, s *Solver, b Board) Value {
	p, illegal := s.Game().Position(b)
	if illegal != nil {
		return Value{Invalid, NoPlies}
	}
	return solved(t, s, p)
}

func TestKnownBoards(t *testing.T) {
	for first, boards := range map[Mark]map[string]Value{
		O: {
			"XO./.../.OX": {First, 1},
			"OX./.../...": {First, 5},
			"O../.X./...": {Draw, NoPlies},
			"OXO/OOX/X.X": {Draw, NoPlies},
			"OOO/XX./...": {First, 0},
			".../.../...": {Draw, NoPlies},
			"O../XX./...": {Invalid, NoPlies},
			"XXX/OO./OO.": {Invalid, NoPlies},
		},
		X: {
			"XXX/OOX/OOX": {First, 0}, // two lines from one move
			"XXX/OO./O..": {Invalid, NoPlies},
			"XOO/XOX/XXO": {First, 0}, // a win on the last cell
		},
	} {
		g := gameOf(t, Standard(3, 3, first))
		for text, want := range boards {
			if got := judged(t, NewSolver(g), parsed(t, g, text)); got != want {
				t.Errorf("%s, %v first: got %v, want %v", text, first, got, want)
			}
		}
	}
}

func TestQuickerWinsHaveFewerPlies(t *testing.T) {
	g := gameOf(t, normal(3, 3, 3))
	got := moveValues(t, NewSolver(g), positionOf(t, g, parsed(t, g, "XXO/OX./O..")))
	if want := (map[Cell]Value{5: {First, 2}, 7: {First, 0}, 8: {First, 0}}); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestEveryFillingOf3x3(t *testing.T) {
	for _, first := range []Mark{O, X} {
		g := gameOf(t, Standard(3, 3, first))
		solver, reached, counts := NewSolver(g), map[Board]Value{}, map[Verdict]int{}
		naiveWalk(g.Start(), func(b Board, v Value) { reached[b] = v })
		for b := range everyFilling(g) {
			want, legal := reached[b]
			if !legal {
				want = Value{Invalid, NoPlies}
			}
			if got := judged(t, solver, b); got != want {
				t.Fatalf("%s, %v first: got %v, want %v", g.Format(b), first, got, want)
			}
			if first == O {
				if got, err := WhoWins(strings.Split(g.Format(b), "/")); got != want.Verdict || err != nil {
					t.Fatalf("WhoWins(%s) = %v, %v, want %v", g.Format(b), got, err, want.Verdict)
				}
			}
			counts[want.Verdict]++
		}
		if want := (map[Verdict]int{Invalid: 14205, First: 2936, Second: 1474, Draw: 1068}); !maps.Equal(counts, want) {
			t.Errorf("%v first: got %v, want %v", first, counts, want)
		}
	}
}

func TestCanonicalListOf3x3(t *testing.T) {
	g := gameOf(t, normal(3, 3, 3))
	solver, counts := NewSolver(g), map[Verdict]int{}
	var list []byte
	for b := range listed(t, g, Scope{}) {
		list = append(g.AppendCells(list, b, ' '), '\n')
		counts[judged(t, solver, b).Verdict]++
	}
	const digest = "2ca20e98a6190ab6ac2cc08bd68ceaedaecebc0d4497a3381353307955d4619d"
	if got := fmt.Sprintf("%x", sha256.Sum256(list)); got != digest {
		t.Errorf("the list's SHA-256 is %s", got)
	}
	if want := (map[Verdict]int{First: 412, Second: 202, Draw: 151}); !maps.Equal(counts, want) {
		t.Errorf("got %v, want %v", counts, want)
	}
}

func TestCountsByMarks(t *testing.T) {
	g := gameOf(t, normal(3, 3, 3))
	for scope, want := range map[Scope][10]int{
		{AllImages: true, PastWins: true}: {1, 9, 72, 252, 756, 1260, 1680, 1260, 630, 126},
		{PastWins: true}:                  {1, 3, 12, 38, 108, 174, 228, 174, 89, 23},
		{AllImages: true}:                 {1, 9, 72, 252, 756, 1260, 1520, 1140, 390, 78},
		{}:                                {1, 3, 12, 38, 108, 174, 204, 153, 57, 15},
	} {
		var got [10]int
		for b := range listed(t, g, scope) {
			got[b.Marks()]++
		}
		if got != want {
			t.Errorf("%+v: got %v, want %v", scope, got, want)
		}
	}
}

func TestBoardsThatEachSymmetryFixes(t *testing.T) {
	g := gameOf(t, normal(3, 3, 3))
	var got [symmetryCount]int
	for b := range listed(t, g, Scope{AllImages: true}) {
		for _, s := range g.Symmetries() {
			if g.Image(b, s) == b {
				got[s]++
			}
		}
	}
	if want := [...]int{5478, 6, 42, 6, 136, 136, 158, 158}; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestCountsUnderOtherRules(t *testing.T) {
	g, oFirst := gameOf(t, normal(3, 3, 3)), gameOf(t, Standard(3, 3, O))
	got := map[string][2]int{}
	for b := range everyFilling(g) {
		p, illegal := g.Position(b)
		_, illegalForO := oFirst.Position(b)
		xLines, oLines := len(g.Completed(b, X)), len(g.Completed(b, O))
		lead := b.Cells(X).Len() - b.Cells(O).Len()
		least, _ := g.Canonical(b)
		for rule, kept := range map[string]bool{
			"any filling":          true,
			"either player starts": illegal == nil || illegalForO == nil,
			"not both with a line": (lead == 0 || lead == 1) && min(xLines, oLines) == 0,
			"no two lines":         illegal == nil && xLines+oLines < 2,
			"unfinished":           illegal == nil && p.Moves() != 0,
			"finished":             illegal == nil && p.Moves() == 0,
		} {
			if counts := got[rule]; kept {
				if counts[0]++; least == b {
					counts[1]++
				}
				got[rule] = counts
			}
		}
	}
	want := map[string][2]int{
		"any filling": {19683, 2862}, "either player starts": {8533, 1192}, "not both with a line": {5890, 826},
		"no two lines": {5456, 759}, "unfinished": {4520, 627}, "finished": {958, 138},
	}
	if !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestCompleteGames(t *testing.T) {
	games, nodes := map[Verdict]int{}, 0
	var play func(Position)
	play = func(p Position) {
		nodes++
		if result, over := p.Outcome(); over {
			games[result]++
		}
		for cell := range p.Moves().All() {
			next, err := p.Play(cell)
			if err != nil {
				t.Fatal(err)
			}
			play(next)
		}
	}
	play(gameOf(t, normal(3, 3, 3)).Start())
	if want := (map[Verdict]int{First: 131184, Second: 77904, Draw: 46080}); !maps.Equal(games, want) || nodes != 549946 {
		t.Errorf("got %v in %d nodes, want %v in 549946", games, nodes, want)
	}
}

func TestCountsOfLargerBoards(t *testing.T) {
	for rules, want := range map[Rules][]int{
		misere(3, 3, 3): {5478, 765},
		normal(3, 4, 3): {111973, 28275},
		normal(4, 4, 3): {6036001, 756387},
		normal(4, 4, 4): {9722011, 1217977},
	} {
		got := make([]int, 2)
		for i, scope := range []Scope{{AllImages: true}, {}} {
			var last Board
			for b := range listed(t, gameOf(t, rules), scope) {
				if got[i]++; got[i] > 1 && last.Compare(b) >= 0 {
					t.Fatalf("%s %+v: board %d is out of order", nameOf(rules), scope, got[i])
				}
				last = b
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", nameOf(rules), got, want)
		}
	}
}

func TestCountsOfLines(t *testing.T) {
	for rules, want := range map[Rules]int{
		normal(3, 3, 3): 8, normal(4, 4, 4): 10, normal(2, 8, 3): 12, normal(8, 8, 4): 130,
	} {
		if got := len(gameOf(t, rules).Lines()); got != want {
			t.Errorf("%s: got %d lines, want %d", nameOf(rules), got, want)
		}
	}
}

func TestEmptyBoards(t *testing.T) {
	draw, win := Value{Draw, NoPlies}, Value{First, NoPlies}
	for rules, want := range map[Rules]Value{
		misere(3, 3, 3): draw, normal(3, 4, 3): {First, 7},
		normal(4, 4, 3): {First, 5}, misere(4, 4, 3): {Second, 15},
		normal(4, 4, 4): draw, misere(4, 4, 4): draw,
		normal(5, 5, 4): draw, normal(8, 4, 4): draw, normal(6, 6, 5): draw, normal(7, 7, 5): draw,
		normal(6, 5, 4): win, normal(5, 6, 4): win, normal(6, 6, 4): win, normal(9, 4, 4): win, normal(4, 9, 4): win,
		normal(1, 64, 3): draw, normal(64, 1, 64): draw, normal(8, 8, 2): {First, 3},
	} {
		t.Run(nameOf(rules), func(t *testing.T) {
			t.Parallel()
			g := gameOf(t, rules)
			got := solved(t, NewSolver(g), g.Start())
			if got.Verdict != want.Verdict || want != win && got != want {
				t.Errorf("got %v, want %v", got, want)
			}
		})
	}
}
