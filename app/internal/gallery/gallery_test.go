package gallery

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"tictac/app/internal/explain"
	"tictac/engine"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func quiet(string, int, int) {}

func catalogOf(t *testing.T, rules engine.Rules, scope engine.Scope) *Catalog {
	return must(NewCatalog(t.Context(), engine.NewSolver(must(engine.NewGame(rules))), scope, quiet))
}

var assignment = engine.Standard(3, 3, engine.X)

func exported(t *testing.T, c *Catalog, query Query, format Format) string {
	var out bytes.Buffer
	selection := must(c.Select(t.Context(), query, quiet))
	if err := selection.Export(t.Context(), &out, format, selection.Len(), quiet); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestTheDefaultExportIsTheAssignmentsList(t *testing.T) {
	c := catalogOf(t, assignment, engine.Scope{})
	list := exported(t, c, Query{}, Spaces)
	sum := fmt.Sprintf("%x", sha256.Sum256([]byte(list)))
	if sum != "2ca20e98a6190ab6ac2cc08bd68ceaedaecebc0d4497a3381353307955d4619d" {
		t.Errorf("SHA-256 %s", sum)
	}
	for options, want := range map[ListOptions]string{
		{}: list, {NoEmpty: true, Blank: '.'}: exported(t, c, Query{NoEmpty: true}, Dots),
	} {
		var out bytes.Buffer
		if err := WriteList(t.Context(), &out, c.game, options); err != nil || out.String() != want {
			t.Errorf("WriteList with %+v differs from the export: %v", options, err)
		}
	}
	const want = "board,verdict,plies,marks,images\n" +
		".../.../...,DRAW,,0,1\n.../.../..X,DRAW,,1,4\n.../.../.OX,FIRST,5,2,8\n"
	if csv := exported(t, c, Query{}, CSV); !strings.HasPrefix(csv, want) {
		t.Errorf("the CSV starts %q", csv[:len(want)])
	}
}

func allItems(t *testing.T, selection *Selection) (items []Item) {
	for number := 1; ; number++ {
		page := must(selection.Page(t.Context(), number))
		items = append(items, page.Items...)
		if page.Number == page.Pages {
			return items
		}
	}
}

func TestEveryQueryMatchesAPlainFilterAndSort(t *testing.T) {
	marks := func(item Item) int { return item.Board.Marks() }
	keys := map[SortKey]func(Item) int{
		ByMarks:   marks,
		ByVerdict: func(item Item) int { return int(item.Value.Verdict) },
		ByPlies:   func(item Item) int { return item.Value.Plies },
		ByImages:  func(item Item) int { return item.Images },
	}
	for _, scope := range []engine.Scope{{}, {PastWins: true}} {
		c := catalogOf(t, assignment, scope)
		all := allItems(t, must(c.Select(t.Context(), Query{}, quiet)))
		for _, item := range all {
			if want := len(explain.Images(c.game, item.Board)); item.Images != want {
				t.Fatalf("%+v, want %d images", item, want)
			}
		}
		for _, query := range []Query{
			{}, {NoEmpty: true}, {Marks: Exactly(0)}, {Marks: Exactly(6), Verdict: engine.Second}, {Verdict: engine.Invalid},
		} {
			for i := range 10 {
				query.Sort, query.Descending = SortKey(i/2), i%2 == 1
				want := slices.DeleteFunc(slices.Clone(all), func(item Item) bool {
					return query.NoEmpty && marks(item) == 0 ||
						query.Marks.Chosen && marks(item) != query.Marks.Marks ||
						query.Verdict != 0 && item.Value.Verdict != query.Verdict
				})
				slices.SortStableFunc(want, func(a, b Item) int {
					if query.Sort == ByPlies && (a.Value.Plies < 0) != (b.Value.Plies < 0) {
						return cmp.Compare(b.Value.Plies, a.Value.Plies)
					}
					if query.Descending {
						a, b = b, a
					}
					if query.Sort == ByText {
						return cmp.Compare(c.game.Format(a.Board), c.game.Format(b.Board))
					}
					return cmp.Compare(keys[query.Sort](a), keys[query.Sort](b))
				})
				selection := must(c.Select(t.Context(), query, quiet))
				if got := allItems(t, selection); fmt.Sprint(got) != fmt.Sprint(want) || selection.Len() != len(want) {
					t.Fatalf("%+v in %+v: the pages differ from a plain sort", query, scope)
				}
				for place := 0; place < len(want); place += 95 {
					if page := selection.PageOf(want[place].Board); page != place/PageSize+1 {
						t.Fatalf("%+v: board %d is said to be on page %d", query, place, page)
					}
				}
			}
		}
	}
}

func TestSelectionSizes(t *testing.T) {
	for query, want := range map[Query]int{
		{}: 765, {NoEmpty: true}: 764,
		{Verdict: engine.First}: 412, {Verdict: engine.Second}: 202, {Verdict: engine.Draw}: 151,
		{Scope: engine.Scope{AllImages: true}}:                          5478,
		{Scope: engine.Scope{PastWins: true}}:                           850,
		{Scope: engine.Scope{AllImages: true, PastWins: true}}:          6046,
		{Scope: engine.Scope{AllImages: true}, Fixed: engine.Rotate180}: 42,
	} {
		if got := must(catalogOf(t, assignment, query.Scope).Select(t.Context(), query, quiet)).Len(); got != want {
			t.Errorf("%+v selects %d, want %d", query, got, want)
		}
	}
}

func TestCensus(t *testing.T) {
	census := must(Count(t.Context(), must(engine.NewGame(assignment)), quiet))
	for _, c := range [][2]any{
		{census.Total, "{986409 6045 849 5477 764}"},
		{census.ByMarks, "[{1 1 1 1 1} {9 9 3 9 3} {72 72 12 72 12} {504 252 38 252 38} " +
			"{3024 756 108 756 108} {15120 1260 174 1260 174} " +
			"{60480 1680 228 1520 204} {181440 1260 174 1140 153} {362880 630 89 390 57} {362880 126 23 78 15}]"},
		{[]uint64{census.FirstWins, census.SecondWins, census.Draws}, "[131184 77904 46080]"},
	} {
		if got := fmt.Sprint(c[0]); got != c[1] {
			t.Errorf("got %s, want %s", got, c[1])
		}
	}
	for i, want := range []uint64{5478, 6, 42, 6, 136, 136, 158, 158} {
		if census.Fixed[i].Count != want {
			t.Errorf("%+v, want %d", census.Fixed[i], want)
		}
	}
}

// The census counts games by formula, so here they are played out one by one.
func TestCensusAgreesWithPlayingEveryGame(t *testing.T) {
	for _, rules := range []engine.Rules{
		{Rows: 2, Cols: 4, K: 2, First: engine.O}, {Rows: 2, Cols: 4, K: 3, First: engine.X, Misere: true},
		{Rows: 1, Cols: 2, K: 2, First: engine.X}, {Rows: 7, Cols: 1, K: 3, First: engine.X},
	} {
		game := must(engine.NewGame(rules))
		games, boards := map[engine.Verdict]uint64{}, map[engine.Board]bool{}
		var play func(engine.Position)
		play = func(p engine.Position) {
			boards[p.Board()] = true
			if result, over := p.Outcome(); over {
				games[result]++
			}
			for cell := range p.Moves().All() {
				play(must(p.Play(cell)))
			}
		}
		play(game.Start())
		c, fixed := must(Count(t.Context(), game, quiet)), uint64(0)
		for _, term := range c.Fixed {
			fixed += term.Count
		}
		if c.FirstWins != games[engine.First] || c.SecondWins != games[engine.Second] || c.Draws != games[engine.Draw] ||
			int(c.Total.Legal)+1 != len(boards) || fixed != 4*(c.Total.Canonical+1) {
			t.Errorf("%+v: %+v, want games %v and %d boards", rules, c, games, len(boards))
		}
	}
}

func TestTheEstimateLeavesRoomFor4x4(t *testing.T) {
	c := catalogOf(t, engine.Standard(4, 4, engine.X), engine.Scope{PastWins: true})
	if cap(c.boards) != c.estimate() {
		t.Errorf("%d boards outgrew the estimate of %d", len(c.boards), c.estimate())
	}
}
