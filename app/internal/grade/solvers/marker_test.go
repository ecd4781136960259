package solvers

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tictac/app/internal/grade"
	"tictac/app/internal/grade/solvers/cases"
	"tictac/engine"
)

var perfect = student{hurries: true, tie: tieBreaks(1)["last"]}

func sampleClass(t *testing.T, kind cases.Kind) *class {
	return newClass(t, ticTacToe, kind, cases.Choice{N: cases.ExposingSize})
}

// lines writes each board and its answer in a format.
func (c *class) lines(format string, answers []string) (lines []string) {
	for i, board := range c.boards {
		lines = append(lines, fmt.Sprintf(format, board, answers[i]))
	}
	return lines
}

func TestEachWayToWriteAnswers(t *testing.T) {
	verdicts, moves := sampleClass(t, cases.Verdicts), sampleClass(t, cases.Moves)
	move := func(format string, base int) func(string) string {
		return func(answer string) string {
			cell, _ := strconv.Atoi(answer)
			return fmt.Sprintf(format, cell+base, cell/3+base, cell%3+base)
		}
	}
	for _, c := range []struct {
		class *class
		write func(string) string
		how   string
	}{
		{verdicts, strings.ToLower, "verdicts"},
		{verdicts, strconv.Quote, "verdicts"},
		{verdicts, func(word string) string { return "\x1b[32m" + word + "\x1b[0m" }, "verdicts"},
		{moves, move("%[1]d.0", 0), "moves, each a cell counted from 0"},
		{moves, move("%[1]d", 0), "moves, each a cell counted from 0"},
		{moves, move("%[1]d", 1), "moves, each a cell counted from 1"},
		{moves, move("%[2]d,%[3]d", 0), "moves, each a row and a column counted from 0"},
		{moves, move("%[2]d %[3]d", 1), "moves, each a row and a column counted from 1"},
		{moves, move("(%[2]d, %[3]d)", 0), "moves, each a row and a column counted from 0"},
		{moves, move(`"[%[2]d, %[3]d]"`, 1), "moves, each a row and a column counted from 1"},
		{moves, move("(np.int64(%[2]d), np.int64(%[3]d))", 0), "moves, each a row and a column counted from 0"},
	} {
		answers := c.class.answers(perfect)
		for i := range answers {
			answers[i] = c.write(answers[i])
		}
		if r := c.class.mark(answers); !r.Correct || r.How != c.how+", in the order of the cases" {
			t.Errorf("%s alone: %s Read as %s", answers[0], r.Summary, r.How)
		}
		for _, format := range []string{"%s,%s", "%s, %s\r", "%s\t%s", "%s;%s", "%s %s"} {
			lines := c.class.lines(format, answers)
			slices.Reverse(lines)
			if r := c.class.mark(lines); !r.Correct || r.How != c.how+", beside their boards" {
				t.Errorf("%q: %s Read as %s", lines[0], r.Summary, r.How)
			}
		}
	}
}

func TestFaultsOfAFileAreFindingsThatFailIt(t *testing.T) {
	c := sampleClass(t, cases.Moves)
	alone := c.answers(perfect)
	right, last := c.lines("%s,%s", alone), c.boards[59]
	taken := strings.IndexAny(strings.ReplaceAll(last, "/", ""), "OX")
	for _, f := range []struct {
		name   string
		lines  []string
		detail string
		kind   string
		line   int
	}{
		{"a crash", right[:20], "20 of 60 moves right; 40 missing.", Missing, 0},
		{"a crash, alone", alone[:20], "20 of 60 moves right; 40 missing.", Missing, 0},
		{"a repeat", append(right[:60:60], right[3]), "60 of 60 moves right; 1 repeated line.", Repeated, 61},
		{"one too many", append(alone[:60:60], "4"), "60 of 60 moves right; 1 extra line.", Extra, 61},
		{"no move", append(right[:59:59], last+",None"),
			"59 of 60 moves right; 1 wrong.", Unreadable, 60},
		{"no move, alone", append([]string{"None"}, alone[1:]...),
			"59 of 60 moves right; 1 wrong.", Unreadable, 1},
		{"chatter", slices.Insert(slices.Clone(right), 9, "depth 3"),
			"60 of 60 moves right; 1 unreadable line.", Unreadable, 10},
		{"a taken cell", append(right[:59:59], fmt.Sprint(last, ",", taken)),
			"59 of 60 moves right; 1 wrong.", Illegal, 60},
		{"off the board", append(right[:59:59], last+",-1"), "59 of 60 moves right; 1 wrong.", Illegal, 60},
	} {
		r := c.mark(f.lines)
		group := r.Groups[slices.IndexFunc(r.Groups, func(g grade.Group) bool { return g.Kind == f.kind })]
		if r.Correct || r.Score >= 1 || r.Bug != nil || r.Detail() != f.detail || group.Findings[0].Line != f.line {
			t.Errorf("%s: %s %+v", f.name, r.Summary, group.Findings[0])
		}
	}
}

func TestASpreadsheetKeepsBothNumbersOfAMove(t *testing.T) {
	c := sampleClass(t, cases.Moves)
	var moves []string
	for _, answer := range c.answers(perfect) {
		cell, _ := strconv.Atoi(answer)
		moves = append(moves, fmt.Sprintf("%d,%d", cell/3, cell%3))
	}
	plain := c.lines("%s,%s", moves)
	turned := slices.Clone(moves)
	for i, move := range moves {
		turned[i] = move[2:] + "," + move[:1]
	}
	under := func(heading, format string, moves []string) []string {
		return append([]string{heading}, c.lines(format, moves)...)
	}
	for _, lines := range [][]string{
		slices.Concat([]string{"Week 3,,", ",,"}, plain),
		slices.Concat(plain, []string{"Total,48,56"}),
		c.lines("%s,%s,looks fine", moves),
		under("name,board,row,col", "Student A,%s,%s", moves),
		under("row,col,board", "%[2]s,%[1]s", moves),
		under("board,col,row", "%s,%s", turned),
		under("Board,Row,Col,Remarks", "%s,%s,\"2 tries,\nthen “right”\"", moves),
		under("Remarks;Board;Move", "7;%s;%s", moves),
		under("board,move,Remarks", "%s,(%s),fine", moves),
		under("board,down,across", "%s,%s", moves),
		under("row,board,move", "9,%s,%s", moves),
		under("board,move,,Remarks", "%s,%s,3", moves),
		under("board\tmove\tseconds", "%s\t(%s)\t1", moves),
	} {
		if r := c.mark(lines); !r.Correct || !strings.Contains(r.How, "a row and a column") {
			t.Errorf("%q: %s %q", lines[:2], r.Summary, r.Notes)
		}
	}
}

func TestEachWayToWriteABoard(t *testing.T) {
	rules := engine.Standard(3, 3, engine.X)
	game, _ := engine.NewGame(rules)
	for line, want := range map[string]string{
		"XO./.X./..O,DRAW": "DRAW", "XO..X...O 1 2": "1,2", "XO  X   O, 4": "4", `"XO./.X./..O";"1,2"`: "1,2",
		"XO.,.X.,..O,DRAW": "DRAW", "x,o,b,b,x,b,b,b,o,6": "6", "X O . . X . . . O -> (2, 0)": "2,0",
		"XO./.X./..O\tFIRST": "FIRST", "XO./.X./..O: 2": "2", "120010002,2": "2", "XO./.X./..O,-1": "-1",
		"XO./.X./..O,DRAW,a remark": "DRAW", `["XO.", ".X.", "..O"] DRAW`: "DRAW",
	} {
		for _, heading := range []string{"", "board,answer\n"} {
			s, err := surveyFile([]byte(heading+line), rules)
			if err != nil {
				t.Fatalf("%q: %v", line, err)
			}
			if e := s.filled[len(s.filled)-1]; game.Format(e.board) != "XO./.X./..O" || e.answer.String() != want {
				t.Errorf("%q: got %s and %v", heading+line, game.Format(e.board), e.answer)
			}
		}
	}
	for _, line := range []string{"XO./.X./..,1,2", "XO../.X./.O,DRAW", "XO..X...O.,DRAW", "X0./.X./..0,1"} {
		if board, _, ok := cutBoard(line, rules); ok {
			t.Errorf("%q is read as %s", line, game.Format(board))
		}
	}
}

func TestReadingStopsOnceAFileCannotBeAnswers(t *testing.T) {
	c := newClass(t, ticTacToe, cases.Moves, cases.Choice{})
	for line, want := range map[string]string{
		"1\n":             "too many to be the answers to 4,520 cases",
		".../.../...,4\n": "too many to be the answers to 4,520 cases",
		"no answer\n":     "no answer can be read",
	} {
		_, err := c.marker.Mark(t.Context(), "answers", bytes.Repeat([]byte(line), 4<<20/len(line)))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", line, err, want)
		}
	}
}

func TestACaseThatIsListedTwiceMayBeAnsweredTwice(t *testing.T) {
	c := sampleClass(t, cases.Verdicts)
	listed, err := ReadCases([]byte("OOO/XX./...\n.../.../...\nOOO/XX./...\n"), ticTacToe)
	if err != nil {
		t.Fatal(err)
	}
	c.marker.task.Listed = listed
	if r := c.mark([]string{"FIRST", "DRAW", "FIRST"}); !r.Correct || r.Cases != 2 {
		t.Error(r.Summary)
	}
	if r := c.mark([]string{"FIRST", "DRAW", "DRAW"}); r.Wrong != 1 || r.Smallest.Line != 3 {
		t.Error(r.Summary)
	}
}

func TestHedgingGainsNothing(t *testing.T) {
	c := sampleClass(t, cases.Verdicts)
	var lines []string
	for _, verdict := range verdicts {
		lines = append(lines, c.lines("%s,%s", slices.Repeat([]string{verdict.String()}, 60))...)
	}
	if r := c.mark(lines); r.Right != 0 || r.Score != 0 || r.Bug != nil {
		t.Errorf("every verdict for every board: %s %+v", r.Summary, r.Bug)
	}
}

func TestFilesThatCannotBeMarkedSayWhy(t *testing.T) {
	c := sampleClass(t, cases.Verdicts)
	coded := strings.Join(c.lines("%s,%s", slices.Repeat([]string{"0", "1", "2", "3"}, 15)), "\n")
	for text, want := range map[string]string{
		"\n":                              "the file is empty",
		strings.Join(c.boards, "\n"):      "boards but no answers",
		"XO./.../.OX,win\n":               `line 1 has "win"`,
		"XO../..../..../....,DRAW\n":      "3x3",
		strings.Repeat("1\n0\n-1\n", 20):  "look like scores",
		coded:                             "look like scores",
		"Case #1: DRAW\nCase #2: DRAW\n":  `line 1 is "Case #1: DRAW", but each line should be`,
		"1 DRAW\n2 DRAW\n3 FIRST\n":       `line 1 is "1 DRAW"`,
		"board,row,col\nXO./.../.OX,1,\n": `line 2 has "1"`,
		"board,row\nXO./.../.OX,1\n":      `line 2 has "1"`,
		"XO./.../.OX,4\n":                 "the cases are for verdicts",
	} {
		_, err := c.marker.Mark(t.Context(), "answers", []byte(text))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %q", text, err, want)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := c.marker.Mark(ctx, "answers", []byte("XO./.../.OX,FIRST")); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled marking gave %v", err)
	}
}

// treeSize counts the boards of a game tree by playing every game.
func treeSize(board string) int {
	s := student{}.ready(3, 3, 3)
	var below func(b []byte) int
	below = func(b []byte) int {
		nodes := 1
		if _, over := s.end(b, 'O'); over {
			return nodes
		}
		for i := range b {
			if b[i] == '.' {
				b[i] = s.turn(b)
				nodes += below(b)
				b[i] = '.'
			}
		}
		return nodes
	}
	return below([]byte(strings.ReplaceAll(board, "/", "")))
}

func TestTheSimplestFailuresAreShownOneForEachClassOfImages(t *testing.T) {
	c := newClass(t, ticTacToe, cases.Verdicts, cases.Choice{})
	said, truth := c.answers(student{depth: 2}), c.answers(student{})
	r, game := c.mark(said), c.marker.solver.Game()
	classes, smallest := map[engine.Board]bool{}, math.MaxInt
	classOf := func(text string) engine.Board {
		board, _ := game.Parse(text)
		canonical, _ := game.Canonical(board)
		return canonical
	}
	for i, board := range c.boards {
		if said[i] != truth[i] {
			classes[classOf(board)], smallest = true, min(smallest, treeSize(board))
		}
	}
	if r.Classes != len(classes) || treeSize(r.Smallest.Board) != smallest || len(r.More) != mostFailures-1 {
		t.Errorf("%d classes of %d, and first %+v", r.Classes, len(classes), r.Smallest)
	}
	for _, f := range append(r.More, *r.Smallest) {
		i := f.Line - 1
		if f.Board != c.boards[i] || f.Got != said[i] || f.Want != truth[i] || !classes[classOf(f.Board)] {
			t.Errorf("%+v is untrue, or an image of another", f)
		}
		delete(classes, classOf(f.Board))
	}
	first, second := r.Table.Rows[0].Counts, r.Table.Rows[1].Counts
	if first[2]+second[2] != 602 || first[0]+first[2] != 2936 {
		t.Errorf("the table is %+v", r.Table)
	}
}

func TestTheGameIsPlayedByTheProgramAndLost(t *testing.T) {
	c := newClass(t, ticTacToe, cases.Moves, cases.Choice{})
	game := c.marker.solver.Game()
	for _, s := range []student{{depth: 1}, {depth: 2}, {bothMaximise: true}, {skipsLine: isColumn}} {
		s.tie = tieBreaks(3)["random"]
		answers := c.answers(s)
		r, p := c.mark(answers), game.Start()
		for i, cell := range r.Game {
			said := answers[slices.Index(c.boards, game.Format(p.Board()))]
			if p.Turn().String() == r.Beaten.Player && said != strconv.Itoa(int(cell)) {
				t.Errorf("move %d of %v is not the program's", i+1, r.Game)
			}
			p, _ = p.Play(cell)
		}
		result, over := p.Outcome()
		if winner := ticTacToe.Winner(result); !over || winner == engine.Empty || winner.String() == r.Beaten.Player {
			t.Errorf("the program does not lose %v", r.Game)
		}
	}
}

func TestRightAnswersPassUnderAnyRules(t *testing.T) {
	for _, rules := range []engine.Rules{
		{Rows: 3, Cols: 3, K: 3, First: engine.X, Misere: true},
		{Rows: 2, Cols: 3, K: 2, First: engine.O},
		{Rows: 1, Cols: 5, K: 2, First: engine.X},
		{Rows: 4, Cols: 3, K: 3, First: engine.O},
	} {
		for _, kind := range []cases.Kind{cases.Verdicts, cases.Moves} {
			sample := cases.Choice{N: 300}
			c := newClass(t, rules, kind, sample)
			var text strings.Builder
			if err := cases.Write(t.Context(), &text, c.marker.solver, kind, sample, true); err != nil {
				t.Fatal(err)
			}
			r := c.mark(strings.Fields(text.String()))
			if !r.Correct || r.Slow > 0 || r.Bug != nil || r.Right != len(c.boards) {
				t.Errorf("%+v, %s: %s", rules, kind, r.Summary)
			}
		}
	}
}

func TestAnswersAloneThatMayBeToOtherCasesGetACaution(t *testing.T) {
	c := sampleClass(t, cases.Verdicts)
	other := newClass(t, ticTacToe, cases.Verdicts, cases.Choice{N: cases.ExposingSize, Seed: "other"})
	answers := c.answers(student{})
	for want, r := range map[string]Report{
		"many are wrong": other.mark(answers),
		"20 answers without boards, for 60 cases": c.mark(answers[:20]),
	} {
		if !strings.Contains(r.Caution, want) {
			t.Errorf("want %q in %q", want, r.Caution)
		}
		var table strings.Builder
		if err := WriteCSV(&table, []Report{r}); err != nil || !strings.Contains(table.String(), want) {
			t.Errorf("want %q in the class table %q (%v)", want, table.String(), err)
		}
	}
	for _, r := range []Report{c.mark(c.answers(student{depth: 2})), c.mark(c.lines("%s,%s", answers)[:20])} {
		if r.Caution != "" {
			t.Errorf("%s has the caution %q", r.Summary, r.Caution)
		}
	}
}

func TestAnswersThatFitOtherCasesSaySo(t *testing.T) {
	written := func(first engine.Mark, kind cases.Kind, n int) (beside, alone []string) {
		game, _ := engine.NewGame(engine.Standard(3, 3, first))
		var text strings.Builder
		if err := cases.Write(t.Context(), &text, engine.NewSolver(game), kind, cases.Choice{N: n}, true); err != nil {
			t.Fatal(err)
		}
		for _, line := range strings.Fields(text.String()) {
			beside, alone = append(beside, line), append(alone, line[len(".../.../...,"):])
		}
		return beside, alone
	}
	for _, kind := range []cases.Kind{cases.Verdicts, cases.Moves} {
		c := newClass(t, ticTacToe, kind, cases.Choice{})
		for _, f := range []struct {
			first engine.Mark
			n     int
			want  string
		}{{engine.X, 0, "X starts"}, {engine.O, 200, `for 200 cases with the seed "1"`}, {engine.X, 200, "X starts"}} {
			beside, alone := written(f.first, kind, f.n)
			for _, lines := range [][]string{beside, alone} {
				if r := c.mark(lines); !strings.Contains(r.Caution, f.want) {
					t.Errorf("%s %+v, %q: the caution is %q", kind, f, lines[0], r.Caution)
				}
			}
		}
	}
	c, other := sampleClass(t, cases.Verdicts), newClass(t, ticTacToe, cases.Verdicts, cases.Choice{N: 60, Seed: "other"})
	if r := c.mark(other.lines("%s,%s", other.answers(student{}))); !strings.Contains(r.Caution, "another sample") {
		t.Errorf("another seed has the caution %q", r.Caution)
	}
}

func TestNoneIsOneWrongAnswerAndRulesOutACause(t *testing.T) {
	c := newClass(t, ticTacToe, cases.Verdicts, cases.Choice{})
	answers := c.answers(student{skipsBoth: true})
	answers[2] = "None"
	r := c.mark(c.lines("%s,%s", answers))
	if r.Bug != nil || r.Missing != 0 || r.Groups.Of(Unreadable).Count != 1 ||
		strings.Contains(r.Summary, "unreadable") || r.Smallest.Got != "None" || r.Smallest.Line != 3 {
		t.Errorf("%s %+v %+v", r.Summary, r.Bug, r.Smallest)
	}
}
