package play

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"tictac/app/internal/dev/naive"
	"tictac/app/internal/explain"
	"tictac/app/internal/position"
	"tictac/engine"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func solverFor(g *naive.Game) *engine.Solver {
	rules := engine.Rules{Rows: g.Rows, Cols: g.Cols, K: g.K, First: engine.O, Misere: g.Misere}
	return engine.NewSolver(must(engine.NewGame(rules)))
}

func positionOf(solver *engine.Solver, b naive.Board) engine.Position {
	return must(solver.Game().Position(must(solver.Game().Parse(b.String()))))
}

func TestOpponentsOnEveryClassicBoard(t *testing.T) {
	for _, misere := range []bool{false, true} {
		game, blunders := naive.NewGame(3, 3, 3, misere), 0
		solver := solverFor(game)
		for i, b := range game.Every() {
			if b.Moves() == nil {
				continue
			}
			p := positionOf(solver, b)
			perfect := must(Opponent{Seed: uint64(i)}.Reply(t.Context(), solver, p))
			if perfect.Guess || b.ScoreOf(int(perfect.Cell)) != b.Score() {
				t.Fatalf("%v: the perfect opponent plays %+v", b, perfect)
			}
			cell := int(must(Opponent{Fallible: true, Seed: uint64(i)}.Reply(t.Context(), solver, p)).Cell)
			if !slices.Contains(b.Moves(), cell) || b.Score() == naive.Won-1 && b.ScoreOf(cell) != b.Score() {
				t.Fatalf("%v: the fallible opponent plays %d", b, cell)
			}
			if naive.Sign(b.ScoreOf(cell)) < naive.Sign(b.Score()) {
				blunders++
			}
		}
		if blunders == 0 {
			t.Error("the fallible opponent never errs")
		}
	}
}

// A rival chooses a move for the other side.
type rival func(b naive.Board, dice *rand.Rand) int

func randomRival(b naive.Board, dice *rand.Rand) int { return b.Moves()[dice.IntN(len(b.Moves()))] }

// searchingRival plays perfectly once the oracle can see to the end, and before that looks two plies ahead.
func searchingRival(b naive.Board, dice *rand.Rand) int {
	moves, me := b.Moves(), b.Turn()
	dice.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	worth := func(cell int) int {
		switch next := b.Play(cell); {
		case len(moves) <= 8:
			return b.ScoreOf(cell)
		case next.Moves() == nil:
			return next.Result(me) * naive.Won
		case b.Misere:
			return -len(next.Completions(me))
		default:
			return len(next.Completions(me)) - 10*len(next.Completions(naive.Rival(me)))
		}
	}
	worths := make([]int, len(moves))
	for i, cell := range moves {
		worths[i] = worth(cell)
	}
	return moves[slices.Index(worths, slices.Max(worths))]
}

func TestThePerfectOpponentNeverDoesWorseThanItsVerdict(t *testing.T) {
	for _, c := range []struct {
		rows, cols, k int
		misere        bool
		// empty is how many cells are left when the game starts.
		empty int
	}{
		{3, 6, 3, false, 18}, {5, 5, 4, false, 25}, {5, 6, 4, false, 30}, {6, 6, 5, false, 36}, {8, 8, 5, false, 30},
		{3, 6, 3, true, 14}, {5, 5, 4, true, 14}, {8, 8, 5, true, 13},
	} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			game, dice := naive.NewGame(c.rows, c.cols, c.k, c.misere), rand.New(rand.NewPCG(1, 2))
			solver := solverFor(game)
			for _, start := range game.Late(2, c.empty) {
				for _, other := range []rival{randomRival, searchingRival} {
					playOut(t, solver, start, engine.O, other, dice)
					playOut(t, solver, start, engine.X, other, dice)
				}
			}
		})
	}
}

// playOut wants the computer's prospect never to fall, and the game to end no worse than the last of them.
func playOut(t *testing.T, solver *engine.Solver, b naive.Board, computer engine.Mark, other rival, dice *rand.Rand) {
	promised := explain.Loss
	for b.Moves() != nil {
		p := positionOf(solver, b)
		now := explain.ProspectOf(p.Game().Rules(), computer, must(solver.Solve(t.Context(), p)).Verdict)
		if now < promised {
			t.Fatalf("%v: the computer's %v has become a %v", b, promised, now)
		}
		promised = now
		if p.Turn() == computer {
			b = b.Play(int(must(Opponent{Seed: dice.Uint64()}.Reply(t.Context(), solver, p)).Cell))
		} else {
			b = b.Play(other(b, dice))
		}
	}
	if result := explain.Prospect(b.Result(computer.String()[0])); result < promised {
		t.Fatalf("%v: the computer's %v ended as a %v", b, promised, result)
	}
}

func TestOutOfTimeItGuessesAndSaysSo(t *testing.T) {
	game := naive.NewGame(8, 8, 5, false)
	solver := solverFor(game)
	late, cancel := context.WithDeadline(t.Context(), time.Now())
	defer cancel()
	reply := must(Opponent{}.Reply(late, solver, positionOf(solver, game.Start().Play(27))))
	if !reply.Guess || reply.Cell == 27 {
		t.Errorf("%+v", reply)
	}
	threat := game.Parse("OOOO..../......../XXX...../......../......../......../......../........")
	if reply := must(Opponent{}.Reply(late, solver, positionOf(solver, threat))); reply != (Reply{Cell: 4}) {
		t.Errorf("a forced block is no guess: %+v", reply)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := (Opponent{}).Reply(cancelled, solver, solver.Game().Start()); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled search gives %v", err)
	}
}

func review(t *testing.T, solver *engine.Solver, start engine.Position, played []engine.Cell) Review {
	return must(ReviewGame(t.Context(), solver, start, played, func(Review) {}))
}

func TestReviewNamesTheMoveThatChangedTheVerdict(t *testing.T) {
	solver := solverFor(naive.NewGame(3, 3, 3, false))
	got := review(t, solver, solver.Game().Start(), []engine.Cell{0, 1, 4, 8, 6, 2, 3})
	want := Mistake{2, position.MustParse(solver.Game(), "OX./.../..."), 1, engine.CellsOf(4),
		"Move 2, X at the top edge, turned a draw into a loss. " +
			"Better was the centre, which keeps the draw."}
	if !slices.Equal(got.Mistakes, []Mistake{want}) || got.Remark() != "" {
		t.Errorf("%+v", got)
	}
}

func TestReviewNamesEveryMistakeAndNothingElse(t *testing.T) {
	dice, found := rand.New(rand.NewPCG(3, 4)), 0
	for _, game := range []*naive.Game{
		naive.NewGame(3, 3, 3, false), naive.NewGame(3, 4, 3, true), naive.NewGame(5, 5, 4, false),
		naive.NewGame(5, 5, 4, true), naive.NewGame(8, 8, 5, false),
	} {
		solver := solverFor(game)
		for _, start := range game.Late(12, 8) {
			boards, played, want := []naive.Board{start}, []engine.Cell{}, []int{}
			for b := start; b.Moves() != nil; b = boards[len(played)] {
				cell := randomRival(b, dice)
				boards, played = append(boards, b.Play(cell)), append(played, engine.Cell(cell))
				if naive.Sign(b.ScoreOf(cell)) != naive.Sign(b.Score()) {
					want = append(want, len(played))
				}
			}
			var got []int
			for _, mistake := range review(t, solver, positionOf(solver, start), played).Mistakes {
				got = append(got, mistake.Number)
				for cell := range mistake.Better.All() {
					if b := boards[mistake.Number-1]; naive.Sign(b.ScoreOf(int(cell))) != naive.Sign(b.Score()) {
						t.Fatalf("%v: %+v", b, mistake)
					}
				}
			}
			if !slices.Equal(got, want) {
				t.Fatalf("%v, then %v: the mistakes are %v, not %v", start, played, want, got)
			}
			found += len(got)
		}
	}
	if found < 40 {
		t.Errorf("only %d mistakes came up", found)
	}
}

func TestAReviewCutShortOwnsUpToIt(t *testing.T) {
	solver := solverFor(naive.NewGame(8, 8, 5, false))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	played := []engine.Cell{0, 56, 1, 57, 2, 58, 3, 59, 4}
	got, err := ReviewGame(ctx, solver, solver.Game().Start(), played, func(sofar Review) {
		if len(sofar.Unjudged) < len(played) {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || got.Mistakes != nil ||
		!slices.Equal(got.Unjudged, []int{1, 2, 3, 4, 5, 6, 7, 8}) {
		t.Errorf("%+v, %v", got, err)
	}
	want := "Moves 1 to 4, 6 and 7 are not solved yet, so they may or may not be mistakes."
	if remark := (Review{Unjudged: []int{1, 2, 3, 4, 6, 7}}).Remark(); remark != want {
		t.Error(remark)
	}
}
