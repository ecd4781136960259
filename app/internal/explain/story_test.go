package explain

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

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
	for _, step := range must(Tell(t.Context(), solver, positionOf(t, solver, "OX./.../..."))).Argument() {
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
	solver := classic(t, false)
	seen := map[Tactic]bool{}
	everyLegalBoard(t, solver, func(b naive, p engine.Position) {
		me := b.turn()
		for _, cell := range b.moves() {
			claim, next := ClaimFor(p, engine.Cell(cell)), b.with(cell, me)
			faced, left, made, score := b.completions(rival(me)), next.completions(rival(me)), next.completions(me), b.scoreOfMove(cell, false)
			blocks, safe := faced.Has(engine.Cell(cell)), left == 0 && !next.hasLine(me)
			holds := map[Tactic]bool{
				WinsNow:    next.hasLine(me) && score == 99,
				BlocksOne:  blocks && left != 0 && claim.Cells == left && score == -98,
				AllowsWin:  !blocks && left != 0 && claim.Cells == left && score == -98,
				BlocksFork: safe && blocks && made.Len() > 1 && claim.Cells == made && score == 97,
				Blocks:     safe && blocks && made.Len() < 2 && claim.Cells == made,
				Forks:      safe && !blocks && made.Len() > 1 && claim.Cells == made && score == 97,
				Threatens:  safe && !blocks && made.Len() == 1 && claim.Cells == made,
				Quiet:      safe && !blocks && made == 0,
			}
			if !holds[claim.Tactic] || (claim.Tactic == Quiet) != (claim.Lines == nil) {
				t.Fatalf("%s, cell %d: false claim %+v", b, cell, claim)
			}
			for _, line := range claim.Lines {
				if line&(claim.Cells|1<<cell) == 0 {
					t.Fatalf("%s, cell %d: line %b has nothing to do with the claim", b, cell, line)
				}
			}
			seen[claim.Tactic] = true
		}
	})
	if len(seen) != 8 {
		t.Errorf("only the tactics %v came up", seen)
	}
}

func TestEveryStoryIsBestPlayAndItsWordsAreTrue(t *testing.T) {
	for _, misere := range []bool{false, true} {
		solver := classic(t, misere)
		everyLegalBoard(t, solver, func(b naive, p engine.Position) {
			story := must(Tell(t.Context(), solver, p))
			if story.Summary == "" || (story.Steps == nil) != (b.moves() == nil) {
				t.Fatalf("%s: %+v", b, story)
			}
			if story.Steps != nil {
				checkWords(t, b, misere, int(story.Steps[0].Cell), story.Summary)
				checkNotes(t, b, misere, story.Notes)
			}
			for _, step := range story.Steps {
				if b.scoreOfMove(int(step.Cell), misere) != b.score(misere) || int(step.Prospect) != sign(b.score(misere)) {
					t.Fatalf("%s: %+v is not best play", b, step)
				}
				if step.Keeping != keeping(b, misere) || step.Choices != len(b.moves()) {
					t.Fatalf("%s: %+v miscounts the moves", b, step)
				}
				checkWords(t, b, misere, int(step.Cell), step.Sentence)
				if b = b.with(int(step.Cell), b.turn()); b != naiveOf(step.Board) {
					t.Fatalf("%+v does not show %s", step, b)
				}
			}
			if b.moves() != nil {
				t.Fatalf("the story stops at %s", b)
			}
		})
	}
}

func keeping(b naive, misere bool) (count int) {
	for _, cell := range b.moves() {
		if sign(b.scoreOfMove(cell, misere)) == sign(b.score(misere)) {
			count++
		}
	}
	return count
}

// checkWords holds each phrase of a text to what it means.
func checkWords(t *testing.T, b naive, misere bool, cell int, text string) {
	me, score, next := b.turn(), b.score(misere), b.with(cell, b.turn())
	othersLoseAtOnce := !slices.ContainsFunc(b.moves(), func(other int) bool { return other != cell && b.scoreOfMove(other, misere) != -98 })
	allComplete := b.completions(me).Len() == len(b.moves())
	for phrase, holds := range map[string]bool{
		"wins now":              score == 99,
		"and wins.":             score == 99,
		"must block":            !misere && othersLoseAtOnce && b.completions(rival(me)) == 1<<cell,
		"fork":                  score == 97 && next.completions(me).Len() > 1,
		"cannot stop both":      score == -98 && b.completions(rival(me)).Len() == 2,
		"cannot stop all 3":     score == -98 && b.completions(rival(me)).Len() == 3,
		"threatens to win":      !misere && next.completions(me) != 0,
		"still loses":           score < 0,
		"obody can force a win": score == 0,
		"goes on to win":        score > 0,
		"wins by playing":       score > 0,
		"can force a win. This": score < 0,
		"holds out longer":      score < 0,
		"only one move":         keeping(b, misere) == 1,
		"the only move":         keeping(b, misere) == 1,
		"any move would":        keeping(b, misere) == len(b.moves()),
		"plays, best play ends": keeping(b, misere) == len(b.moves()),
		"the draw":              score == 0,
		"the win":               score > 0,
		"last empty cell":       len(b.moves()) == 1,
		"no safe move":          misere && allComplete,
		"Every move left":       misere && allComplete,
	} {
		if strings.Contains(text, phrase) && !holds {
			t.Fatalf("%s (misère %v): %q is false", b, misere, text)
		}
	}
}

func checkNotes(t *testing.T, b naive, misere bool, notes []MoveNote) {
	covered, previous := 0, 1000
	for _, note := range notes {
		for cell := range note.Cells.All() {
			score := b.scoreOfMove(int(cell), misere)
			want := [...]string{"Lose", "Draw", "Win"}[sign(score)+1]
			if plies := 100 - max(score, -score); plies == 1 {
				want += " now"
			} else if score != 0 {
				want += []string{" in 1 move", " in 2 moves", " in 3 moves", " in 4 moves", " in 5 moves"}[(plies-1)/2]
			}
			if note.Outlook != want || score > previous {
				t.Fatalf("%s, cell %d: %+v, want %q and best first", b, cell, note, want)
			}
			covered, previous = covered+1, score
		}
	}
	if covered != len(b.moves()) {
		t.Fatalf("%s: the notes cover %d moves", b, covered)
	}
}

func TestHistoryReachesEveryBoard(t *testing.T) {
	everyLegalBoard(t, classic(t, false), func(want naive, p engine.Position) {
		b := naive(".........")
		for _, cell := range History(p) {
			if !slices.Contains(b.moves(), int(cell)) {
				t.Fatalf("%s: %d is no move on %s", want, cell, b)
			}
			b = b.with(int(cell), b.turn())
		}
		if b != want {
			t.Fatalf("the history of %s leads to %s", want, b)
		}
	})
}

func TestOpponents(t *testing.T) {
	dice := rand.NewPCG(1, 1)
	for _, misere := range []bool{false, true} {
		solver, blunders := classic(t, misere), 0
		everyLegalBoard(t, solver, func(b naive, p engine.Position) {
			if b.moves() == nil {
				return
			}
			moves := must(Moves(t.Context(), solver, p))
			if cell := PerfectMove(p, moves, dice); b.scoreOfMove(int(cell), misere) != b.score(misere) {
				t.Fatalf("%s: the perfect opponent plays %d", b, cell)
			}
			cell := int(FallibleMove(p, moves, dice))
			if !slices.Contains(b.moves(), cell) || b.score(misere) == 99 && b.scoreOfMove(cell, misere) != 99 {
				t.Fatalf("%s: the fallible opponent plays %d", b, cell)
			}
			if sign(b.scoreOfMove(cell, misere)) < sign(b.score(misere)) {
				blunders++
			}
		})
		if blunders == 0 {
			t.Error("the fallible opponent never errs")
		}
	}
}

func TestBestPrefersTheQuickerWin(t *testing.T) {
	solver := solverFor(t, engine.Standard(3, 3, engine.X))
	p := positionOf(t, solver, "XXO/OX./O..")
	if best := Best(p, must(Moves(t.Context(), solver, p))); best != engine.CellsOf(7, 8) {
		t.Errorf("best moves %b", best)
	}
}

func TestReviewNamesTheMoveThatChangedTheVerdict(t *testing.T) {
	solver := classic(t, false)
	mistakes := must(Review(t.Context(), solver, solver.Game().Start(), "0-1-4-8-6-2-3"))
	want := "Move 2, X at the top edge, changed the verdict from DRAW to FIRST. Better was the centre, which keeps the draw."
	if len(mistakes) != 1 || mistakes[0].Sentence != want || mistakes[0].Better != engine.CellsOf(4) {
		t.Errorf("%+v", mistakes)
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
