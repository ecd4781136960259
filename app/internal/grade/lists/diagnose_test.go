package lists

import (
	"slices"
	"strings"
	"testing"

	"tictac/engine"
)

func leastBy(key func(string) string) func([]string) string {
	return func(images []string) string {
		return slices.MinFunc(images, func(a, b string) int { return strings.Compare(key(a), key(b)) })
	}
}

func backwards(board string) string { return permute(board, "876543210") }

func bitboard(board string) string {
	return strings.ReplaceAll(backwards(board), "O", " ") + strings.ReplaceAll(backwards(board), "X", " ")
}

type mistake struct {
	cause string
	make  func(*program)
}

var (
	none            = mistake{"", func(*program) {}}
	otherStarter    = mistake{"O moved first", func(p *program) { p.starters = "O" }}
	eitherStarter   = mistake{"either player starts", func(p *program) { p.starters = "XO" }}
	pastWins        = mistake{"play after a win", func(p *program) { p.pastWins = true }}
	withoutSymmetry = mistake{"no symmetry", func(p *program) { p.images = nil }}
	withoutMirrors  = mistake{"rotations only", func(p *program) { p.images = rotations }}
	largest         = mistake{"wrong representative", func(p *program) { p.pick = slices.Max[[]string] }}
	repeats         = mistake{"duplicates kept", func(p *program) { p.keepRepeats = true }}
	withoutDoubles  = printing("double wins rejected",
		func(b string) bool { return linesOf(b, 'X') < 2 && linesOf(b, 'O') < 2 })
	withoutFinished  = printing("finished boards left out", func(b string) bool { return !isFinished(b) })
	onlyFinished     = printing("finished boards only", isFinished)
	withoutBothLines = printing("", func(b string) bool { return linesOf(b, 'X') == 0 || linesOf(b, 'O') == 0 })
)

func printing(cause string, prints func(string) bool) mistake {
	return mistake{cause, func(p *program) { p.prints = prints }}
}

func picking(pick func([]string) string) mistake {
	return mistake{"wrong representative", func(p *program) { p.pick = pick }}
}

// diagnosed checks that a program with some mistakes is accused of just those.
func diagnosed(t *testing.T, checker *Checker, mistakes ...mistake) Report {
	t.Helper()
	p := rightProgram()
	var want []string
	for _, m := range mistakes {
		if m.make(&p); m.cause != "" {
			want = append(want, m.cause)
		}
	}
	report := checkLines(t, checker, p.run())
	switch bug := report.Bug; {
	case want == nil && report.Correct && bug == nil:
	case report.Correct || bug == nil || !slices.Equal(bug.Causes, want) || len(bug.Board) != 11 ||
		bug.BoardNote.String() == "":
		t.Fatalf("want the causes %q; got %+v: %s", want, bug, report.Summary)
	}
	return report
}

func TestEveryCombinationOfMistakes(t *testing.T) {
	checker := standardChecker(t)
	for _, start := range []mistake{none, otherStarter} {
		for _, end := range [][]mistake{{}, {pastWins}, {withoutDoubles}, {withoutFinished}, {pastWins, withoutDoubles}} {
			for _, images := range [][]mistake{{}, {withoutSymmetry}, {withoutMirrors}, {largest},
				{withoutMirrors, largest}} {
				for _, repeat := range []mistake{none, repeats} {
					diagnosed(t, checker, slices.Concat([]mistake{start}, end, images, []mistake{repeat})...)
				}
			}
		}
	}
}

func TestKnownTotals(t *testing.T) {
	checker := standardChecker(t)
	for _, c := range []struct {
		boards, classes int
		mistakes        []mistake
	}{
		{8533, 1192, []mistake{eitherStarter}},
		{6046, 850, []mistake{pastWins}},
		{5890, 826, []mistake{pastWins, withoutBothLines}},
		{5456, 759, []mistake{withoutDoubles}},
		{4520, 627, []mistake{withoutFinished}},
		{958, 138, []mistake{onlyFinished}},
		{5478, 765, nil},
	} {
		classes := diagnosed(t, checker, c.mistakes...).Boards
		boards := diagnosed(t, checker, append(c.mistakes, withoutSymmetry)...).Boards
		if boards != c.boards || classes != c.classes {
			t.Errorf("got %d and %d boards, want %d and %d", boards, classes, c.boards, c.classes)
		}
	}
}

func TestAnyFilling(t *testing.T) {
	fillings := []string{""}
	for range 9 {
		var longer []string
		for _, f := range fillings {
			longer = append(longer, f+" ", f+"O", f+"X")
		}
		fillings = longer
	}
	bug := checkLines(t, standardChecker(t), fillings).Bug
	if bug == nil || !slices.Equal(bug.Causes, []string{"any filling", "no symmetry"}) {
		t.Errorf("got %+v", bug)
	}
}

func TestWrongRepresentativesAreNamed(t *testing.T) {
	checker := standardChecker(t)
	for want, pick := range map[string]func([]string) string{
		"the largest string":      slices.Max[[]string],
		"the first that it meets": nil,
		"the smallest bitboard":   leastBy(bitboard),
		"blank before X before O": leastBy(strings.NewReplacer("X", "1", "O", "2").Replace),
		"O before X before blank": leastBy(strings.NewReplacer(" ", "_").Replace),
		"last cell backwards":     leastBy(backwards),
		"not always the right":    leastBy(func(b string) string { return permute(b, "417053862") }),
	} {
		report := diagnosed(t, checker, picking(pick))
		if !strings.Contains(report.Bug.Explanation, want) || report.Group(Missing).Count != 0 {
			t.Errorf("want %q and nothing missing; got %q, %s", want, report.Bug.Explanation, report.Summary)
		}
	}
}

func TestOtherMistakes(t *testing.T) {
	checker := standardChecker(t)
	diagnosed(t, checker, mistake{"not sorted", func(p *program) { p.unsorted = true }})
}

func TestTheShownBoardShowsTheBug(t *testing.T) {
	checker := standardChecker(t)
	shown := func(m mistake) string {
		return strings.NewReplacer("/", "", ".", " ").Replace(diagnosed(t, checker, m).Bug.Board)
	}
	if b := shown(withoutDoubles); linesOf(b, 'X') != 2 {
		t.Errorf("%q is no double win", b)
	}
	if b := shown(withoutFinished); !isFinished(b) {
		t.Errorf("%q is not finished", b)
	}
	if b := shown(pastWins); !isWon(b) || slices.Contains(rightProgram().run(), b) {
		t.Errorf("%q has no move after a win", b)
	}
	if b := shown(withoutMirrors); b == slices.Min(allImages(b)) {
		t.Errorf("%q is canonical", b)
	}
}

func TestTheRightTotalIsNotEnough(t *testing.T) {
	checker, right := standardChecker(t), rightProgram().run()
	p := rightProgram()
	p.pastWins = true
	almost := p.run()
	almost[400] = "XXXXXXXXX"
	for name, lines := range map[string][]string{
		"759 boards":   right[:759],
		"627 boards":   right[138:],
		"850 boards":   almost,
		"a stray line": append(slices.Clone(right), "XO       "),
		"a repeat":     append(slices.Clone(right), right[5]),
		"only empty":   right[:1],
	} {
		if report := checkLines(t, checker, lines); report.Correct || report.Bug != nil {
			t.Errorf("%s: got %+v: %s", name, report.Bug, report.Summary)
		}
	}
}

func TestOtherRules(t *testing.T) {
	for _, rules := range []engine.Rules{
		{Rows: 3, Cols: 3, K: 3, First: engine.O},
		{Rows: 2, Cols: 4, K: 2, First: engine.X, Misere: true},
		{Rows: 1, Cols: 7, K: 3, First: engine.X},
		{Rows: 3, Cols: 4, K: 3, First: engine.O},
	} {
		checker, swapped := newChecker(t, rules), rules
		swapped.First = rules.First.Other()
		for want, data := range map[string][]byte{
			"":                                      engineList(t, rules, engine.Scope{}),
			"play after a win":                      engineList(t, rules, engine.Scope{PastWins: true}),
			"no symmetry":                           engineList(t, rules, engine.Scope{AllImages: true}),
			swapped.First.String() + " moved first": engineList(t, swapped, engine.Scope{}),
		} {
			report, got := check(t, checker, data), ""
			if report.Bug != nil {
				got = strings.Join(report.Bug.Causes, ", ")
			}
			if got != want || report.Correct != (want == "") || len(report.Notes) > 0 {
				t.Errorf("%+v: got %q, want %q: %s %q", rules, got, want, report.Summary, report.Notes)
			}
		}
	}
}
