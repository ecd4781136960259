package explain

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	oracle "tictac/app/internal/dev/naive"
	"tictac/engine"
)

func TestReasons(t *testing.T) {
	for _, c := range []struct {
		misere      bool
		board, want string
	}{
		{false, "OX./.../...", "O, the first player, wins in 3 moves (5 plies)."},
		{false, "XO./.../.OX", "O, the first player, wins in 1 move (1 ply)."},
		{false, "XXX/OO./O..", "X has already won."},
		{false, ".../.../...", "With best play from both sides, nobody wins."},
		{false, "OXO/OXX/XOO", "The board is full and nobody has a line."},
		{false, "O../XX./...", "X has 2 marks and O has 1, but X moves second. It is legal if X moves first."},
		{false, "OO./.../...", "O has 2 marks and X has 0, but players take turns."},
		{false, "XXX/OO./OO.", "X has a line, but the counts show O moved after it."},
		{false, "XXX/OOO/...", "Both players have a line, but the game ends at the first one."},
		{true, "OOO/XX./...", "X has already won: O completed a line."},
		{true, "OO./XXO/OXX", "X, the second player, wins: O must complete a line within 1 move (1 ply)."},
	} {
		solver := classic(t, c.misere)
		if got := must(Judge(t.Context(), solver, must(solver.Game().Parse(c.board)))).Reason; got != c.want {
			t.Errorf("%s: %q, want %q", c.board, got, c.want)
		}
	}
	solver := solverFor(t, engine.Rules{Rows: 4, Cols: 4, K: 3, First: engine.X})
	if got := must(Judge(t.Context(), solver, must(solver.Game().Parse("XXXO/OO../O.../XXXO")))); got.Value.Verdict != engine.Invalid || !strings.HasPrefix(got.Reason, "No cell is on all of X's lines") {
		t.Errorf("separate lines: %v", got)
	}
}

func TestTheStatementsFirstExample(t *testing.T) {
	solver := classic(t, false)
	var got []string
	for _, step := range why(t, solver, positionOf(t, solver, "OX./.../...")).Steps {
		got = append(got, step.Sentence)
	}
	want := []string{
		"O plays the centre and threatens to win at the bottom right.",
		"X must block at the bottom right.",
		"O plays the bottom left and makes a fork: 2 ways to get 3 in a row, at the top right or the left edge.",
		"X cannot stop both threats. Blocking at the top right leaves the left edge.",
		"O plays the left edge and wins.",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

func TestEveryClaimIsTrue(t *testing.T) {
	seen := map[Tactic]bool{}
	everySample(t, func(t *testing.T, s sample) {
		b, me, rival := s.b, s.b.Turn(), oracle.Rival(s.b.Turn())
		for _, cell := range b.Moves() {
			claim, next, score := ClaimFor(s.p, engine.Cell(cell)), b.Play(cell), b.ScoreOf(cell)
			left, made := cellsOf(next.Completions(rival)), cellsOf(next.Completions(me))
			blocks, safe := slices.Contains(b.Completions(rival), cell), left == 0 && !next.HasLine(me)
			holds := map[Tactic]bool{
				WinsNow:    next.HasLine(me) && score == 99,
				BlocksOne:  blocks && left != 0 && claim.Cells == left && score == -98,
				AllowsWin:  !blocks && left != 0 && claim.Cells == left && score == -98,
				BlocksFork: safe && blocks && made.Len() > 1 && claim.Cells == made && score == 97,
				Blocks:     safe && blocks && made.Len() < 2 && claim.Cells == made,
				Forks:      safe && !blocks && made.Len() > 1 && claim.Cells == made && score == 97,
				Threatens:  safe && !blocks && made.Len() == 1 && claim.Cells == made,
				Quiet:      safe && !blocks && made == 0,
			}
			if b.Misere {
				holds = map[Tactic]bool{LosesNow: score == -99, Quiet: score != -99}
			}
			if !holds[claim.Tactic] {
				t.Fatalf("%v, cell %d: false claim %+v", b, cell, claim)
			}
			checkLines(t, next, claim)
			seen[claim.Tactic] = true
		}
	})
	if len(seen) != 9 {
		t.Errorf("only the tactics %v came up", seen)
	}
}

// checkLines wants the lines that are drawn to be those completed, or else just the threats that still stand.
func checkLines(t *testing.T, next oracle.Board, claim Claim) {
	var ends engine.Cells
	for _, line := range claim.Lines {
		marks := ""
		for cell := range line.All() {
			marks += next.Cells[cell : cell+1]
		}
		if strings.Contains(marks, "O") && strings.Contains(marks, "X") {
			t.Fatalf("%v: %+v draws a blocked line", next, claim)
		}
		ends |= line & cellsOf(next.Moves())
	}
	if ends != claim.Cells {
		t.Fatalf("%v: the lines of %+v are not its threats", next, claim)
	}
}

func TestEveryLineIsBestPlayAndItsWordsAreTrue(t *testing.T) {
	everySample(t, func(t *testing.T, s sample) {
		b, reasons := s.b, why(t, s.solver, s.p)
		if reasons.Summary == "" || (reasons.Steps == nil) != (b.Moves() == nil || b.Score() == 0) {
			t.Fatalf("%v: %+v", b, reasons)
		}
		line := mainLine(t, s.solver, s.p)
		if b.Moves() != nil {
			checkWords(t, b, int(append(reasons.Steps, line...)[0].Cell), reasons.Summary)
			checkNotes(t, b, Notes(s.p, must(Moves(t.Context(), s.solver, s.p))))
		}
		checkLine(t, b, line, exhaustive(s.p))
		if reasons.Steps != nil {
			checkLine(t, b, reasons.Steps, reasons.Shortest)
		}
	})
}

func checkLine(t *testing.T, b oracle.Board, steps []Step, shortest bool) {
	for _, step := range steps {
		score := b.ScoreOf(int(step.Cell))
		if oracle.Sign(score) != oracle.Sign(b.Score()) || shortest && score != b.Score() {
			t.Fatalf("%v: %+v is not best play", b, step)
		}
		checkWords(t, b, int(step.Cell), step.Sentence)
		b = b.Play(int(step.Cell))
		if b.String() != step.Board {
			t.Fatalf("%+v does not show %v", step, b)
		}
	}
	if b.Moves() != nil {
		t.Fatalf("the line stops at %v", b)
	}
}

// checkWords holds each phrase of a text about a move to what it means.
func checkWords(t *testing.T, b oracle.Board, cell int, text string) {
	me, best, score, choices := b.Turn(), b.Score(), b.ScoreOf(cell), len(b.Moves())
	keeping, othersLoseAtOnce := 0, true
	for _, other := range b.Moves() {
		if oracle.Sign(b.ScoreOf(other)) == oracle.Sign(best) {
			keeping++
		}
		othersLoseAtOnce = othersLoseAtOnce && (other == cell || b.ScoreOf(other) == -98)
	}
	faced := func() int { return len(b.Completions(oracle.Rival(me))) }
	made := func() int { return len(b.Play(cell).Completions(me)) }
	is := func(fact bool) func() bool { return func() bool { return fact } }
	for _, c := range []struct {
		phrase string
		holds  func() bool
	}{
		{"wins now", is(score == 99)},
		{"and wins.", is(score == 99)},
		{"and loses.", is(score == -99)},
		{"must block", func() bool { return !b.Misere && othersLoseAtOnce && faced() == 1 }},
		{"fork", func() bool { return score == 97 && made() > 1 }},
		{"cannot stop both", func() bool { return score == -98 && faced() == 2 }},
		{"cannot stop all 3", func() bool { return score == -98 && faced() == 3 }},
		{"free to complete", is(score == -98)},
		{"threatens to win", func() bool { return !b.Misere && made() > 0 }},
		{"still loses", is(best < 0)},
		{"obody can force a win", is(best == 0)},
		{"goes on to win", is(score > 0)},
		{"wins by playing", is(score > 0)},
		{"out of safe moves", is(b.Misere && score > 0)},
		{"plays, " + string(rune(oracle.Rival(me))) + " can force a win", is(best < 0)},
		{"longest defence", is(best < 0 && score == best)},
		{"holds out longer", is(best < 0 && score == best)},
		{"only one move", is(keeping == 1)},
		{"the only move", is(keeping == 1)},
		{"one of ", is(strings.Contains(text, fmt.Sprintf("one of %d moves", keeping)))},
		{"but only ", is(strings.Contains(text, fmt.Sprintf("only %d of %c's %d moves", keeping, me, choices)))},
		{"any move would", is(keeping == choices)},
		{"plays, best play ends", is(keeping == choices)},
		{"keep the draw", is(best == 0 && score == 0)},
		{"keeps the draw", is(best == 0 && score == 0)},
		{"keep the win", is(score > 0)},
		{"keeps the win", is(score > 0)},
		{"gives up the draw", is(best == 0 && score < 0)},
		{"gives up the win", is(best > 0 && score <= 0)},
		{"last empty cell", is(choices == 1)},
		{"no safe move", is(b.Misere && best == -99)},
		{"Every move left", is(b.Misere && best == -99)},
	} {
		if strings.Contains(text, c.phrase) && !c.holds() {
			t.Fatalf("%v: %q is false", b, text)
		}
	}
}

func checkNotes(t *testing.T, b oracle.Board, notes []MoveNote) {
	left, previous := cellsOf(b.Moves()), oracle.Won
	for _, note := range notes {
		for cell := range note.Cells.All() {
			score := b.ScoreOf(int(cell))
			want := [...]string{"Lose", "Draw", "Win"}[oracle.Sign(score)+1]
			switch plies := oracle.Won - max(score, -score); {
			case score == 0 || note.Outlook == want && len(b.Cells) > 16:
			case plies == 1:
				want += " now"
			case plies == 2:
				want += " in 1 move"
			default:
				want += fmt.Sprintf(" in %d moves", (plies+1)/2)
			}
			if note.Outlook != want || score > previous && len(b.Cells) <= 16 {
				t.Fatalf("%v, cell %d: %+v, want %q and best first", b, cell, note, want)
			}
			previous = score
		}
		left ^= note.Cells
		if strings.HasPrefix(note.Text, "Every") && left != 0 {
			t.Fatalf("%v: %+v leaves moves out", b, note)
		}
	}
	if left != 0 {
		t.Fatalf("%v: the notes do not cover each move once: %+v", b, notes)
	}
}

func TestSixteenDrawingMovesAreNotNamed(t *testing.T) {
	solver := solverFor(t, engine.Standard(4, 4, engine.O))
	start := solver.Game().Start()
	moves := must(Moves(t.Context(), solver, start))
	if notes := Notes(start, moves); len(notes) != 1 || notes[0].Text != "Every move draws." {
		t.Errorf("%+v", notes)
	}
	if notes := Notes(start, moves[:15]); notes[0].Text != "Any of the 15 shaded cells" {
		t.Errorf("with one move still unsolved: %+v", notes)
	}
}

func TestABoundIsNotWordedAsExact(t *testing.T) {
	normal, misere := engine.Standard(6, 6, engine.O), engine.Rules{First: engine.O, Misere: true}
	for want, got := range map[string]string{
		"O, the first player, wins in 6 moves (11 plies).":         WinReason(normal, engine.First, engine.Bound{Plies: 11, Exact: true}),
		"O, the first player, wins in at most 6 moves (11 plies).": WinReason(normal, engine.First, engine.Bound{Plies: 11}),
		"X, the second player, can force a win.":                   WinReason(normal, engine.Second, engine.Bound{Plies: engine.NoPlies}),
		"X, the second player, wins: O must complete a line in at most 10 moves (19 plies).": WinReason(
			misere, engine.Second, engine.Bound{Plies: 19}),
	} {
		if got != want {
			t.Errorf("%q, want %q", got, want)
		}
	}
}

func TestHistoryReachesEveryBoard(t *testing.T) {
	everySample(t, func(t *testing.T, s sample) {
		b := s.b.Start()
		for _, cell := range History(s.p) {
			if !slices.Contains(b.Moves(), int(cell)) {
				t.Fatalf("%v: %d is no move on %v", s.b, cell, b)
			}
			b = b.Play(int(cell))
		}
		if b != s.b {
			t.Fatalf("the history of %v leads to %v", s.b, b)
		}
	})
}

func TestBestPrefersTheQuickerWin(t *testing.T) {
	solver := solverFor(t, engine.Standard(3, 3, engine.X))
	p := positionOf(t, solver, "XXO/OX./O..")
	if best := Best(p, must(Moves(t.Context(), solver, p))); best != engine.CellsOf(7, 8) {
		t.Errorf("best moves %b", best)
	}
}

func TestImages(t *testing.T) {
	game := solverFor(t, engine.Standard(3, 3, engine.X)).Game()
	for board, want := range map[string]struct {
		count     int
		canonical string
	}{"XO./X../...": {8, ".../..O/.XX"}, "X../.../...": {4, ".../.../..X"}, ".../.X./...": {1, ".../.X./..."}} {
		images, named := Images(game, must(game.Parse(board))), 0
		for _, image := range images {
			named += len(image.By)
			if image.Canonical != (game.Format(image.Board) == want.canonical) {
				t.Errorf("%s: %s has Canonical %v", board, game.Format(image.Board), image.Canonical)
			}
		}
		if len(images) != want.count || named != 8 {
			t.Errorf("%s: %d images from %d symmetries", board, len(images), named)
		}
	}
}
