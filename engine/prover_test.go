package engine

import (
	"context"
	"testing"

	"tictac/engine/internal/prove"
)

var largeRules = []Rules{
	normal(3, 6, 3), normal(4, 5, 4), normal(5, 5, 4), normal(6, 5, 4), normal(6, 6, 4), normal(9, 4, 4),
	normal(3, 11, 4), normal(7, 7, 4), normal(7, 7, 5), normal(8, 8, 4), normal(8, 8, 5), normal(2, 12, 3),
}

// forLatePositions runs check on seeded late positions of each large game.
func forLatePositions(t *testing.T, count int, styles []bool, check func(*testing.T, Position)) {
	for _, rules := range largeRules {
		for _, rules.Misere = range styles {
			g := gameOf(t, rules)
			t.Run(nameOf(rules), func(t *testing.T) {
				t.Parallel()
				random := seeded(rules)
				for i := range count {
					check(t, tensePosition(g, 11+i%2, random))
				}
			})
		}
	}
}

func TestLatePositionsOfLargeBoards(t *testing.T) {
	forLatePositions(t, trimmed(12, 3), []bool{false, true}, func(t *testing.T, start Position) {
		g := start.game
		solver, cramped, measurer := NewSolver(g), bareProver(g, 1), bareProver(g, roomyBytes)
		values := map[Board]Value{}
		naiveWalk(start, func(b Board, want Value) {
			if b.Marks() <= start.board.Marks()+3 {
				values[b] = want
				p := positionOf(t, g, b)
				checkLength(t, measurer, p, want)
				checkProved(t, p, solved(t, solver, p), want)
			}
		})
		want := values[start.board]
		checkProved(t, start, proved(t, cramped, start), want)
		for cell, got := range moveValues(t, NewSolver(g), start) {
			checkProved(t, start.after(cell), got, values[start.after(cell).board])
		}
		interrupted := NewSolver(g)
		if err := interrupted.needProver(); err != nil {
			t.Fatal(err)
		}
		interrupted.meter.Exert(prove.Slice - 3) // so that even a short search is stopped
		got, _ := solveInSlices(t, interrupted, start)
		checkProved(t, start, got, want)
	})
}

// solveInSlices stops the search at every report and resumes it, until it ends.
func solveInSlices(t *testing.T, s *Solver, p Position) (value Value, stops int) {
	t.Helper()
	stops = inSlices(t, s, func(ctx context.Context) (err error) {
		if value, err = s.Solve(ctx, p); err != nil && value != (Value{}) {
			t.Fatalf("a stopped search gave %v, %v", value, err)
		}
		return err
	})
	return value, stops
}

// checkLength asks the proving search about the length of a win, on either side of the truth.
func checkLength(t *testing.T, prover *Solver, p Position, want Value) {
	if want.Plies <= 0 {
		return
	}
	q := p.question(p.game.rules.Winner(want.Verdict))
	for _, plies := range []int{want.Plies - 1, prove.Unlimited, want.Plies + 2, want.Plies} {
		answer, err := prover.ask(context.Background(), q.Within(plies), noBudget)
		fits := answer.Result == prove.Wins && want.Plies <= answer.Plies && answer.Plies <= plies
		if plies < want.Plies {
			fits = answer.Result == prove.Fails
		}
		if err != nil || !fits {
			t.Fatalf("%s: within %d plies got %+v, %v, want %v", p.game.Format(p.board), plies, answer, err, want)
		}
	}
}

// A zone that is too small would seldom show in a verdict, so this checks the
// zones themselves: the defence must hold with the attacker on every other cell.
func TestZonesOfDefences(t *testing.T) {
	forLatePositions(t, trimmed(30, 5), []bool{false}, func(t *testing.T, start Position) {
		prover := bareProver(start.game, roomyBytes)
		for _, attacker := range []Mark{O, X} {
			checkZone(t, prover, start, attacker)
			for cell := range start.Moves().All() {
				checkZone(t, prover, start.after(cell), attacker)
			}
		}
	})
}

func TestZonesOfDefencesOnSmallBoards(t *testing.T) {
	for _, rules := range []Rules{normal(3, 3, 3), normal(3, 4, 3), normal(2, 6, 3)} {
		g := gameOf(t, rules)
		prover := bareProver(g, roomyBytes)
		for b := range listed(t, g, Scope{}) {
			checkZone(t, prover, positionOf(t, g, b), O)
			checkZone(t, prover, positionOf(t, g, b), X)
		}
	}
}

func checkZone(t *testing.T, prover *Solver, p Position, attacker Mark) {
	if p.Moves() == 0 {
		return
	}
	defence, err := prover.ask(t.Context(), p.question(attacker), noBudget)
	if err != nil {
		t.Fatal(err)
	}
	if defence.Result == prove.Wins {
		return
	}
	g, b := p.game, p.board
	for cell := range (p.Moves() &^ Cells(defence.Zone)).All() {
		b = b.With(cell, attacker)
	}
	naive := naiveOf(g.rules)
	if g.hasLine(b.Cells(attacker)) || naive.solve(textOf(g, b), letterOf(p.turn), nil).winner == letterOf(attacker) {
		t.Fatalf("%s: %v wins when given all but the zone, as in %s", g.Format(p.board), attacker, g.Format(b))
	}
}

// Openings are beyond the naive solver, but a verdict must still be the best of
// the moves' verdicts, each proved with no cut-off at the root.
func TestOpeningsAgreeWithTheirMoves(t *testing.T) {
	for _, rules := range []Rules{
		normal(5, 5, 4), normal(5, 6, 4), normal(6, 6, 4), normal(7, 4, 4), normal(8, 8, 4), normal(6, 6, 5),
	} {
		t.Run(nameOf(rules), func(t *testing.T) {
			t.Parallel()
			g, random := gameOf(t, rules), seeded(rules)
			for i := range trimmed(12, 4) {
				p := tensePosition(g, rules.Size()-3-i%6, random)
				want := rules.winFor(p.turn.Other())
				for _, value := range moveValues(t, NewSolver(g), p) {
					if want != rules.winFor(p.turn) && value.Verdict != rules.winFor(p.turn.Other()) {
						want = value.Verdict
					}
				}
				if got := solved(t, NewSolver(g), p); got.Verdict != want {
					t.Errorf("%s: got %v, but the best move gives %v", g.Format(p.board), got, want)
				}
			}
		})
	}
}

func TestShortWinsComeWithPlies(t *testing.T) {
	g := gameOf(t, normal(6, 6, 4))
	for text, want := range map[string]Value{
		"XXX.../OOO.../....../....../....../......": {First, 1},
		"O....O/....../.XXX../....../....../......": {First, 2},
		"O....O/....../..XX../....../....../......": {First, 3},
		"X....X/....../..OO../....../....../X.....": {Second, 3},
	} {
		if got := solved(t, NewSolver(g), positionOf(t, g, parsed(t, g, text))); got != want {
			t.Errorf("%s: got %v, want %v", text, got, want)
		}
	}
}
