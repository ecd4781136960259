package lists

import (
	"encoding/json"
	"fmt"
	"math/bits"
	"os"
	"slices"
	"strings"
	"testing"

	"tictac/app/internal/grade"
	"tictac/engine"
)

// imageOrders are the eight images under their names, the board itself first.
var imageOrders = [][2]string{
	{"", "012345678"}, {"rotate 90°", "630741852"}, {"rotate 180°", "876543210"}, {"rotate 270°", "258147036"},
	{engine.FlipLeftRight.String(), "210543876"}, {engine.FlipTopBottom.String(), "678345012"},
	{engine.FlipDiagonal.String(), "036147258"}, {engine.FlipAntidiagonal.String(), "852741630"},
}

// Whatever is said of a program that tries only some images must be true of it.
func TestEverySubsetOfTheImages(t *testing.T) {
	checker, everyBoard := standardChecker(t), program{starters: "X"}.run()
	for subset := 1; subset < 255; subset++ {
		var lines, missed []string
		for i, image := range imageOrders {
			if subset>>i&1 == 0 {
				missed = append(missed, image[0])
			}
		}
		for _, board := range everyBoard {
			least := "Z"
			for i, image := range imageOrders {
				if subset>>i&1 == 1 {
					least = min(least, permute(board, image[1]))
				}
			}
			lines = append(lines, least)
		}
		slices.Sort(lines)
		report := checkLines(t, checker, slices.Compact(lines))
		if report.Bug == nil || len(report.Bug.Causes) != 1 || !isTrueOfImages(*report.Bug, subset, missed) {
			t.Errorf("without %q: %+v", missed, report.Bug)
		}
		if len(missed) == 1 && (report.Boards != 1377 || !strings.Contains(report.Bug.Explanation, "any one")) {
			t.Errorf("without %q: %d boards, %s", missed, report.Boards, report.Bug.Explanation)
		}
	}
}

func isTrueOfImages(bug grade.Bug, subset int, missed []string) bool {
	const rotations, reflections = 0x0f, 0xf0
	switch bug.Causes[0] {
	case "no symmetry":
		return bits.OnesCount(uint(subset)) == 1
	case "rotations only":
		twin := len(missed) == 2 && (subset&1 == 0 || strings.Contains(bug.Explanation, strings.Join(missed, " and ")))
		return subset == rotations || subset == reflections || twin
	}
	var fewest, most int
	if n, _ := fmt.Sscanf(bug.Explanation, "The program leaves out %d to %d", &fewest, &most); n == 1 {
		most = fewest
	}
	_, choices, named := strings.Cut(bug.Explanation, "itself, it leaves out ")
	isOwn := func(choice string) bool {
		parts := strings.Split(strings.Replace(strings.TrimSuffix(choice, "."), " and ", ", ", 1), ", ")
		return slices.Equal(parts, missed)
	}
	return fewest <= len(missed) && len(missed) <= most &&
		(!named || subset&1 == 0 || slices.ContainsFunc(strings.Split(choices, "; or else "), isOwn))
}

func stoppingAt(cause, marks string, lines ...string) mistake {
	return mistake{cause, func(p *program) {
		p.stops = func(board string) bool {
			return slices.ContainsFunc(lines, func(line string) bool {
				cells := permute(board, line+"000000")[:3]
				return strings.Contains(marks, cells[:1]) && strings.Count(cells, cells[:1]) == 3
			})
		}
	}}
}

func TestFaultsInTheTestForAWin(t *testing.T) {
	checker := standardChecker(t)
	without := func(missed ...string) mistake {
		tested := slices.DeleteFunc(slices.Clone(everyLine),
			func(line string) bool { return slices.Contains(missed, line) })
		return stoppingAt("lines not tested", "XO", tested...)
	}
	for _, c := range []struct {
		want     string
		mistakes []mistake
	}{
		{"leaves out the diagonals; or the diagonal from", []mistake{without("246")}},
		{"leaves out the diagonals; or the diagonal from", []mistake{without("048", "246"), largest}},
		{"leaves out the rows; or the columns", []mistake{without("036", "147", "258")}},
		{"cannot show which", []mistake{without("678")}},
		{"never tests the diagonal from the top right to the bottom left for", []mistake{without("246"), withoutSymmetry}},
		{"never tests the columns for", []mistake{without("036", "147", "258"), withoutSymmetry, repeats}},
		{"goes on when O has one", []mistake{stoppingAt("only X's wins stop play", "X", everyLine...)}},
		{"goes on when X has one", []mistake{stoppingAt("only O's wins stop play", "O", everyLine...), withoutSymmetry}},
	} {
		if bug := diagnosed(t, checker, c.mistakes...).Bug; !strings.Contains(bug.Explanation, c.want) {
			t.Errorf("want %q in %q", c.want, bug.Explanation)
		}
	}
}

func TestBoardsLeftOutByTheirMarks(t *testing.T) {
	marks := func(board string) int { return 9 - strings.Count(board, " ") }
	const numbers, turns = "numbers of marks left out", "one player's turns only"
	for _, c := range []struct {
		causes, want string
		boards       int
		prints       func(string) bool
	}{
		{numbers, "with 8 or 9 marks.", 693, func(b string) bool { return marks(b) < 8 }},
		{numbers, "with 1 mark.", 761, func(b string) bool { return marks(b) > 1 }},
		{turns, "only when it is X's turn", 382, func(b string) bool { return marks(b)%2 == 0 }},
		{turns, "only when it is O's turn", 383, func(b string) bool { return marks(b)%2 == 1 }},
		{turns + ", " + numbers + ", won boards left out", "with 8 marks.", 304,
			func(b string) bool { return marks(b)%2 == 0 && marks(b) < 8 && !isWon(b) }},
		{"won boards left out", "that is won, but", 630, func(b string) bool { return !isWon(b) }},
		{"full boards left out", "one move early", 750, func(b string) bool { return marks(b) < 9 }},
	} {
		p := rightProgram()
		p.prints = c.prints
		report := checkLines(t, standardChecker(t), p.run())
		if bug := report.Bug; bug == nil || report.Boards != c.boards || strings.Join(bug.Causes, ", ") != c.causes ||
			!strings.Contains(bug.Explanation, c.want) || strings.Contains(bug.Explanation, "finished") {
			t.Errorf("want %s: got %d boards and %+v", c.causes, report.Boards, bug)
		}
	}
}

func TestMistakesInPrinting(t *testing.T) {
	p := rightProgram()
	p.pastWins = true
	nul := func(lines []string) string { return strings.ReplaceAll(strings.Join(lines, "\n"), " ", "\x00") }
	addresses := func(format string) string {
		return strings.Join(rewritten(func(i int, _ string) string { return fmt.Sprintf(format, 0x1b6d3586+i*977) }), "\n")
	}
	for text, want := range map[string]string{
		addresses("[C@%x"):                       "array printed as an address",
		"$ java Main\n" + addresses("[[C@%x"):    "array printed as an address",
		"765 boards\n" + addresses("Board@%x\r"): "array printed as an address",
		nul(rightProgram().run()):                "NUL for blanks",
		nul(p.run()):                             "NUL for blanks, play after a win",
	} {
		report := check(t, standardChecker(t), []byte(text))
		if report.Correct || report.Bug == nil || strings.Join(report.Bug.Causes, ", ") != want {
			t.Errorf("%.30q: %s %+v", text, report.Summary, report.Bug)
		}
	}
}

func expectCorrectWithANote(t *testing.T, name, before, after string) {
	right := strings.Join(rightProgram().run(), "\n") + "\n"
	var padded, stripped strings.Builder
	for line := range strings.Lines(before + right + after) {
		line = strings.TrimRight(line, "\r\n")
		fmt.Fprintf(&padded, "%-120s\r\n", line)
		stripped.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	crlf := strings.ReplaceAll(right, "\n", "\r\n")
	for i, text := range []string{
		before + right + after, before + crlf + after, before + right[10:] + after, padded.String(), stripped.String(),
	} {
		report := check(t, standardChecker(t), []byte(text))
		if !report.Correct || report.Boards < 764 || i < 2 && report.Boards != 765 || len(report.Notes) == 0 {
			t.Errorf("%s, form %d: %s %q %+v", name, i, report.Summary, report.Notes, report.Groups)
		}
	}
}

func TestAListCopiedFromAConsoleIsCorrect(t *testing.T) {
	for name, around := range map[string][2]string{
		"cmd": {"Microsoft Windows [Version 10.0.22000.100]\n\nC:\\Users\\Xiao>java TicTac\n", "\nC:\\Users\\Xiao>"},
		"IntelliJ": {"/opt/jdk-21.0.1/bin/java -javaagent:/opt/idea/rt.jar=40121:/opt -cp out Main\n",
			"\nProcess finished\n"},
		"Eclipse":  {"<terminated> TicTac [Java Application] (2 Jan 2026, 10:01:02)\n", ""},
		"NetBeans": {"run:\n", "BUILD SUCCESSFUL (total time: 0 seconds)\n"},
		"Gradle":   {"> Task :compileJava UP-TO-DATE\n> Task :run\n", "\nBUILD SUCCESSFUL in 1s\n2 actionable tasks\n"},
		"Git Bash": {"ox@PC MINGW64 ~/xo (main)\n$ java -Xmx1g -XX:+UseG1GC XO\n", "\nox@PC MINGW64 ~/xo (main)\n$\n"},
		"conda":    {"(base) [ada@node01 hw2]$ python xox.py\n", "(base) [ada@node01 hw2]$ "},
		"fish":     {"ada@lab ~/hw> ./xo\n", "ada@lab ~/hw> "},
		"starship": {"➜  hw2 git:(main) ✗ java TicTac.java\n", "❯ "},
		"Python":   {"Python 3.12.0 (main, Oct  2 2023) on linux\n>>> main()\n", ">>> exit()\n"},
		"runner": {"[Running] cd \"c:\\hw\\\" && javac XO.java && java XO\n",
			"\n[Done] exited with code=0 in 1.02 seconds\n"},
		"jGRASP":    {" ----jGRASP exec: java TicTac\n", "\n ----jGRASP: operation complete.\n"},
		"Dev-C++":   {"", "\n--------------------------------\nProcess exited after 0.1 seconds\nPress any key . . .\n"},
		"time":      {"bash-5.2$ time ./a.out\n", "\nreal\t0m0.012s\nuser\t0m0.010s\nsys\t0m0.002s\n"},
		"root":      {"# ./boards\n", "# "},
		"9 columns": {"$ go run .\n$ ./x.out\n", "sh-3.2$  \n"},
	} {
		expectCorrectWithANote(t, name, around[0], around[1])
	}
	unended := strings.Join(rightProgram().run(), "\n") + "ada@lab:~$ "
	if report := check(t, standardChecker(t), []byte(unended)); !report.Correct || len(report.Notes) != 1 {
		t.Errorf("a prompt on the last line: %s %q", report.Summary, report.Notes)
	}
}

func TestSharedConsoles(t *testing.T) {
	data, err := os.ReadFile("../../../../../shared/consoles.jsonl")
	if err != nil {
		t.Skip("../shared/consoles.jsonl is absent")
	}
	for line := range strings.Lines(string(data)) {
		var c struct{ Console, Before, After string }
		if err := json.Unmarshal([]byte(line), &c); err != nil {
			t.Fatal(err)
		}
		expectCorrectWithANote(t, c.Console, c.Before, c.After)
	}
}
