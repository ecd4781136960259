package solvers

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tictac/app/internal/grade/solvers/cases"
	"tictac/engine"
)

// A slip gives a student one bug.
type slip struct {
	cause string
	make  func(*student)
	// wrong is the number of wrong verdicts on 3x3 in the first style, where that is published.
	wrong int
	// says is part of the explanation.
	says string
}

func goesDownLeft(line []int) bool { return line[0] == 2 && line[1] == 4 }
func isLastRow(line []int) bool    { return line[0] == 6 && line[1] == 7 }
func anyLine([]int) bool           { return true }
func isColumn(line []int) bool     { return line[1]-line[0] == 3 }

var (
	checkSlips = []slip{
		{"move-after-win", func(s *student) { s.skipsLastMover = true }, 412, "moved last"},
		{"both-lines", func(s *student) { s.skipsBoth = true }, 156, ""},
		{"counts-unchecked", func(s *student) { s.skipsCounts = true }, 0, ""},
		{"double-win", func(s *student) { s.rejectsDouble = true }, 22, ""},
	}
	sharedSlips = []slip{
		{"full-board-draw", func(s *student) { s.fullFirst = true }, 392, ""},
		{"line-missed", func(s *student) { s.skipsLine = goesDownLeft }, 807,
			"diagonal from the top right to the bottom left"},
		{"line-missed", func(s *student) { s.skipsLine = isLastRow }, 0, "row from the bottom left to the bottom right"},
		{"line-missed", func(s *student) { s.skipsLine = isColumn }, 0, "the columns"},
		{"wrong-first-player", func(s *student) { s.xStarts = true }, 7046, ""},
		{"shallow-search", func(s *student) { s.depth = 2 }, 602, "only 2 plies"},
		{"shallow-search", func(s *student) { s.depth = 4 }, 0, "only 4 plies"},
		{"wrong-side", func(s *student) { s.bothMaximise = true }, 0, ""},
	}
	verdictSlips = slices.Concat(checkSlips, sharedSlips, []slip{
		{"no-search", func(s *student) { s.noSearch = true }, 3468, ""},
	})
	moveSlips = slices.Concat(sharedSlips, []slip{
		{"shallow-search", func(s *student) { s.depth, s.guesses = 2, true }, 0, "only 2 plies"},
		{"wrong-side", func(s *student) { s.rootPicksWorst = true }, 0, "worst"},
		{"wrong-side", func(s *student) { s.sameSideAgain = true }, 0, "again"},
	})
)

func causesOf(r Report) []string {
	if r.Bug == nil {
		return nil
	}
	return slices.Sorted(slices.Values(r.Bug.Causes))
}

// wantCauses requires just the causes of the slips, and their words in the explanation.
func wantCauses(t *testing.T, who string, r Report, slips ...slip) {
	t.Helper()
	var want []string
	for _, s := range slips {
		want = append(want, s.cause)
		if r.Bug != nil && !strings.Contains(r.Bug.Explanation, s.says) {
			t.Errorf("%s: %q does not say %q", who, r.Bug.Explanation, s.says)
		}
	}
	if slices.Sort(want); !slices.Equal(causesOf(r), want) {
		t.Errorf("%s: got %+v, want %q: %s", who, r.Bug, want, r.Summary)
	}
}

// wantNoFalseCause reports whether all of the true causes were named.
func wantNoFalseCause(t *testing.T, who string, r Report, truth ...string) bool {
	t.Helper()
	for _, cause := range causesOf(r) {
		if !slices.Contains(truth, cause) {
			t.Errorf("%s has %q, but was blamed for %s: %s", who, truth, cause, r.Bug.Explanation)
		}
	}
	return len(causesOf(r)) == len(truth)
}

var noHurry = slip{cause: "no-hurry"}

func TestEachBugOfVerdictsIsNamed(t *testing.T) {
	c := newClass(t, ticTacToe, cases.Verdicts, cases.Choice{})
	for style := range 3 {
		if r := c.mark(c.answers(student{style: style})); !r.Correct || r.Bug != nil || r.Right != 19683 {
			t.Errorf("a right program in style %d: %s %+v", style, r.Summary, r.Bug)
		}
		for _, s := range verdictSlips {
			if s.cause == "wrong-first-player" && style == 1 {
				continue // that student has a second bug, in its search
			}
			r := c.mark(c.answers(student{style: style}, s))
			wantCauses(t, fmt.Sprint(s.cause, " in style ", style), r, s)
			if style == 0 && s.wrong != 0 && r.Wrong != s.wrong {
				t.Errorf("%s: %d wrong, want %d", s.cause, r.Wrong, s.wrong)
			}
		}
	}
	r := c.mark(c.answers(student{boundsInTable: true, keepsTable: true}))
	wantCauses(t, "a table of bounds", r, slip{cause: "bounds-as-values"})
}

// pairs yields the slips two by two, but for those of which one replaces the other.
func pairs(slips []slip, each func(a, b slip)) {
	for i, a := range slips {
		for _, b := range slips[:i] {
			hidden := a.cause == "no-search" && (b.cause == "shallow-search" || b.cause == "wrong-side")
			if a.cause != b.cause && !hidden {
				each(a, b)
			}
		}
	}
}

func TestPairsOfBugsOfVerdictsAreNamed(t *testing.T) {
	c := newClass(t, ticTacToe, cases.Verdicts, cases.Choice{})
	style := 0
	pairs(verdictSlips, func(a, b slip) {
		style = 2 - style
		wantCauses(t, fmt.Sprint(a.cause, " and ", b.cause, " in style ", style),
			c.mark(c.answers(student{style: style}, a, b)), a, b)
	})
}

func TestEachBugOfMovesIsNamed(t *testing.T) {
	c := newClass(t, ticTacToe, cases.Moves, cases.Choice{})
	ties := tieBreaks(1)
	for i, name := range slices.Sorted(maps.Keys(ties)) {
		hurried := student{tie: ties[name], hurries: true}
		if r := c.mark(c.answers(hurried)); !r.Correct || r.Slow != 0 || r.Bug != nil || r.Game != nil || r.Right != 4520 {
			t.Errorf("a perfect player: %s %+v", r.Summary, r.Bug)
		}
		r := c.mark(c.answers(student{tie: ties[name]}))
		if wantCauses(t, "dawdling "+name, r, noHurry); !r.Correct || r.Slow == 0 || r.Slowest == nil {
			t.Errorf("a dawdler should pass with a note: %s", r.Summary)
		}
		for j, s := range moveSlips {
			if (i+j)%2 == 0 {
				wantCauses(t, s.cause+" "+name, c.mark(c.answers(hurried, s)), s)
			}
		}
		bounds := slip{cause: "bounds-as-values"}
		if name != "first" {
			r := c.mark(c.answers(student{tie: ties[name], alphaAtRoot: true}))
			wantCauses(t, "alpha at the root "+name, r, bounds, noHurry)
		}
		for _, keeps := range []bool{false, true} {
			r := c.mark(c.answers(student{tie: ties[name], hurries: true, boundsInTable: true, keepsTable: keeps}))
			wantCauses(t, fmt.Sprint("bounds in a table ", name, " ", keeps), r, bounds)
		}
	}
}

// blockingFirst returns the moves of a player who blocks, else completes a line, and else falls back on a move.
func (c *class) blockingFirst(fallBack func(i int, board []byte) int) (answers []string) {
	s := student{}.ready(3, 3, 3)
	for n, board := range c.boards {
		b := []byte(strings.ReplaceAll(board, "/", ""))
		move := fallBack(n, b)
		for _, mark := range []byte{s.turn(b), other(s.turn(b))} {
			for i := len(b) - 1; i >= 0; i-- {
				if b[i] == '.' && s.wins(slices.Concat(b[:i], []byte{mark}, b[i+1:]), mark) > 0 {
					move = i
				}
			}
		}
		answers = append(answers, strconv.Itoa(move))
	}
	return answers
}

func TestAPlayerThatBlocksFirstIsNotBlamedForItsTurn(t *testing.T) {
	c := newClass(t, ticTacToe, cases.Moves, cases.Choice{})
	firstEmpty := c.blockingFirst(func(_ int, b []byte) int { return slices.Index(b, '.') })
	wantCauses(t, "blocking first", c.mark(firstEmpty), slip{cause: "shallow-search", says: "blocks"})

	best := c.answers(perfect)
	searching := c.blockingFirst(func(i int, _ []byte) int { move, _ := strconv.Atoi(best[i]); return move })
	wantCauses(t, "blocking before a whole search", c.mark(searching))

	for _, seed := range []string{"3", "5", "10"} {
		c := newClass(t, ticTacToe, cases.Moves, cases.Choice{N: 200, Seed: seed})
		central := c.blockingFirst(func(_ int, b []byte) int {
			order := []int{4, 0, 2, 6, 8, 1, 3, 5, 7}
			return order[slices.IndexFunc(order, func(cell int) bool { return b[cell] == '.' })]
		})
		wantNoFalseCause(t, "blocking, then the centre", c.mark(central), "shallow-search")
	}
}

func TestPairsOfBugsOfMovesGetNoFalseCause(t *testing.T) {
	c := newClass(t, ticTacToe, cases.Moves, cases.Choice{})
	ties, tried, named := tieBreaks(2), 0, 0
	names := slices.Sorted(maps.Keys(ties))
	pairs(sharedSlips, func(a, b slip) {
		tried++
		s := student{tie: ties[names[tried%len(names)]], hurries: true}
		if wantNoFalseCause(t, names[tried%len(names)], c.mark(c.answers(s, a, b)), a.cause, b.cause) {
			named++
		}
	})
	if t.Logf("%d of %d pairs named", named, tried); named < tried*3/4 {
		t.Errorf("only %d of %d pairs were named", named, tried)
	}
}

func TestSamplesExposeEachBugAndBlameNoOther(t *testing.T) {
	for seed := range uint64(*seeds) {
		sample := cases.Choice{N: cases.ExposingSize, Seed: fmt.Sprint("week", seed)}
		verdicts, moves := newClass(t, ticTacToe, cases.Verdicts, sample), newClass(t, ticTacToe, cases.Moves, sample)
		var tried, named [3]int
		judge := func(set int, who string, r Report, truth ...string) {
			if r.Wrong == 0 {
				t.Errorf("%v does not expose %s with %q", sample, who, truth)
			}
			if tried[set]++; wantNoFalseCause(t, fmt.Sprint(sample, who), r, truth...) {
				named[set]++
			}
		}
		for _, s := range verdictSlips {
			for _, style := range []int{0, 2} {
				judge(0, "verdicts", verdicts.mark(verdicts.answers(student{style: style}, s)), s.cause)
			}
		}
		pairs(verdictSlips, func(a, b slip) {
			judge(1, "verdicts", verdicts.mark(verdicts.answers(student{}, a, b)), a.cause, b.cause)
		})
		ties := tieBreaks(seed)
		for _, name := range []string{"first", "last", "random"} {
			for _, s := range moveSlips {
				judge(2, name, moves.mark(moves.answers(student{tie: ties[name], hurries: true}, s)), s.cause)
			}
			if r := moves.mark(moves.answers(student{tie: ties[name]})); r.Slow == 0 {
				t.Errorf("%v does not expose a dawdler that takes the %s move", sample, name)
			}
		}
		t.Logf("%v: named %v of %v verdict bugs, pairs and move bugs", sample, named, tried)
		if named[0] < tried[0]*3/4 || named[2] < tried[2]/2 {
			t.Errorf("%v: too few bugs were named: %v of %v", sample, named, tried)
		}
	}
}

func TestSamplesOfLargerBoards(t *testing.T) {
	for _, rules := range []engine.Rules{engine.Standard(3, 4, engine.O), engine.Standard(2, 5, engine.O)} {
		c := newClass(t, rules, cases.Verdicts, cases.Choice{N: cases.ExposingSize})
		lastLine := slip{cause: "line-missed", make: func(s *student) {
			s.skipsLine = func(line []int) bool { return line[0] == rules.Size()-rules.K }
		}}
		shallow := slip{cause: "shallow-search", make: func(s *student) { s.depth = 2 }}
		for _, s := range append(slices.Clone(checkSlips), lastLine, shallow) {
			r := c.mark(c.answers(student{}, s))
			if wantNoFalseCause(t, fmt.Sprint(rules), r, s.cause); r.Wrong == 0 {
				t.Errorf("%+v: the sample does not expose %s", rules, s.cause)
			}
		}
	}
}

func TestRandomDamageGetsNoCause(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 4))
	for _, kind := range []cases.Kind{cases.Verdicts, cases.Moves} {
		for sample, rounds := range []int{1, 3 * *seeds} {
			c := newClass(t, ticTacToe, kind, cases.Choice{N: sample * cases.ExposingSize})
			right := c.answers(student{hurries: true, tie: tieBreaks(5)["first"]})
			for round := range rounds * 8 {
				damaged := slices.Clone(right)
				for range []int{1, 2, 3, 4, 6, 10, 40, 3 * len(right)}[round%8] {
					i := dice.IntN(len(damaged))
					damaged[i] = c.anyAnswer(i, dice)
				}
				if r := c.mark(damaged); r.Bug != nil {
					t.Errorf("damage was blamed on %+v: %s", r.Bug, r.Summary)
				}
			}
		}
	}
}

func (c *class) anyAnswer(i int, dice *rand.Rand) string {
	if c.kind == cases.Verdicts {
		return []string{"FIRST", "SECOND", "DRAW", "INVALID"}[dice.IntN(4)]
	}
	for cells := strings.ReplaceAll(c.boards[i], "/", ""); ; {
		if cell := dice.IntN(len(cells)); cells[cell] == '.' {
			return strconv.Itoa(cell)
		}
	}
}

func TestAnswersThatNoBugGivesGetNoCause(t *testing.T) {
	verdicts := newClass(t, ticTacToe, cases.Verdicts, cases.Choice{})
	strayed := verdicts.answers(student{skipsLastMover: true})
	strayed[0] = "FIRST"
	moves, ties := newClass(t, ticTacToe, cases.Moves, cases.Choice{}), tieBreaks(6)
	// A player that sees every threat, and elsewhere errs far less than chance would.
	careless := moves.answers(student{tie: ties["random"], hurries: true})
	for i, shallow := range moves.answers(student{tie: ties["random"], hurries: true, depth: 2}) {
		if i%10 == 0 {
			careless[i] = shallow
		}
	}
	for name, r := range map[string]Report{
		"a bug and one stray answer": verdicts.mark(strayed),
		"always DRAW":                verdicts.mark(slices.Repeat([]string{"DRAW"}, 19683)),
		"always INVALID":             verdicts.mark(slices.Repeat([]string{"INVALID"}, 19683)),
		"the first empty cell":       moves.mark(moves.answers(student{tie: ties["first"], skipsLine: anyLine})),
		"the centre, then a corner":  moves.mark(moves.answers(student{tie: ties["centre"], skipsLine: anyLine})),
		"careless":                   moves.mark(careless),
	} {
		if r.Bug != nil || r.Correct || len(r.Patterns) < 3 {
			t.Errorf("%s: got %+v and %d patterns: %s", name, r.Bug, len(r.Patterns), r.Summary)
		}
	}
}

func TestAnUnfinishedProgramIsNotBlamedForWhatItNeverTries(t *testing.T) {
	for seed := range 6 * *seeds {
		c := newClass(t, ticTacToe, cases.Verdicts, cases.Choice{N: 60 + 140*(seed%2), Seed: strconv.Itoa(seed)})
		stub, checksOnly := slices.Repeat([]string{"DRAW"}, len(c.boards)), c.answers(student{})
		for i, verdict := range checksOnly {
			if verdict != "INVALID" {
				checksOnly[i] = "DRAW"
			}
		}
		wantCauses(t, "always DRAW", c.mark(stub))
		wantCauses(t, "DRAW unless invalid", c.mark(checksOnly))
		linesOnly := student{skipsCounts: true, skipsBoth: true, skipsLastMover: true, noSearch: true}
		wantNoFalseCause(t, "only a test for lines", c.mark(c.answers(linesOnly)),
			"counts-unchecked", "both-lines", "move-after-win", "no-search")
	}
}

var seeds = flag.Int("seeds", 1, "how many samples to try the bugs on")
