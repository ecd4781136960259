package engine

import (
	"context"
	"iter"

	"tictac/engine/internal/prove"
)

const (
	// pliesBudget is the most nodes that Solve spends on the length of a proved win.
	pliesBudget = 2000
	// mostPromises caps the lengths that a solver remembers having given out.
	mostPromises = 1 << 12
)

// Bound is a proved limit on the length of a win.
type Bound struct {
	// Plies is the most moves, by both players, that the winner needs.
	Plies int
	// Exact is whether the loser can also hold out that long.
	Exact bool
}

// Bounds works out the length of a win. It yields ever tighter bounds, the last
// of them exact, and nothing for a draw. If ctx ends, the last pair yielded
// holds the error, and the bounds before it stand.
func (s *Solver) Bounds(ctx context.Context, p Position) iter.Seq2[Bound, error] {
	return func(yield func(Bound, error) bool) {
		value, err := s.Solve(ctx, p)
		switch {
		case err != nil:
			yield(Bound{}, err)
		case value.Plies != NoPlies:
			s.promise(p, s.game.rules.Winner(value.Verdict), value.Plies)
			yield(Bound{value.Plies, true}, nil)
		case value.Verdict != Draw:
			if err := s.tighten(ctx, p, s.game.rules.Winner(value.Verdict), yield); err != nil {
				yield(Bound{}, err)
			}
		}
	}
}

// tighten closes in on a win's length from both ends by turns. From below the
// questions are cheaper, but only those from above give a better bound.
func (s *Solver) tighten(ctx context.Context, p Position, winner Mark, yield func(Bound, error) bool) error {
	most, err := s.provedLength(ctx, p, winner)
	if err != nil {
		return err
	}
	b, budget := p.bracket(winner, most), uint64(firstBudget)
	var last Bound
	for fromAbove := false; ; fromAbove = !fromAbove {
		if bound := (Bound{b.most, b.exact()}); bound != last {
			s.promise(p, winner, b.most)
			if last = bound; !yield(bound, nil) || bound.Exact {
				return nil
			}
		}
		plies := b.least
		if fromAbove {
			plies = b.most - 2
		}
		answer, err := s.ask(ctx, b.question.Within(plies), budget)
		if err != nil {
			return err
		}
		if !b.narrow(plies, answer) {
			budget += budget / 2
		}
	}
}

// bracket holds the plies of a proved win between two limits.
type bracket struct {
	question    prove.Question
	least, most int
}

func (p Position) bracket(winner Mark, most int) bracket {
	if moverEnds := (winner == p.turn) != p.game.rules.Misere; moverEnds {
		return bracket{p.question(winner), 1, most}
	}
	return bracket{p.question(winner), 2, most}
}

func (b *bracket) exact() bool { return b.least == b.most }

// narrow takes in whether the win comes within so many plies, and reports if that is settled.
func (b *bracket) narrow(plies int, answer prove.Answer) bool {
	switch answer.Result {
	case prove.Wins:
		b.most = answer.Plies
	case prove.Fails:
		b.least = plies + 2
	}
	return answer.Result != prove.Open
}

// cheapPlies returns the plies of a win that is proved to take at most so many, or
// NoPlies if they are not cheap to find. It is too brief to be worth stopping.
func (s *Solver) cheapPlies(p Position, winner Mark, most int) int {
	b := p.bracket(winner, most)
	s.allow(context.Background(), pliesBudget)
	for !b.exact() {
		if !b.narrow(b.least, s.prover.Ask(b.question.Within(b.least))) {
			return NoPlies
		}
	}
	return b.most
}

// provedLength returns a length within which winner, who is proved to win, can do
// so. It is never more than is left of one that the solver has given out.
func (s *Solver) provedLength(ctx context.Context, p Position, winner Mark) (int, error) {
	answer, err := s.ask(ctx, p.question(winner), noBudget)
	if err != nil {
		return 0, err
	}
	plies := answer.Plies
	if promised, found := s.promises[promise{p.board, winner}]; found {
		plies = min(plies, promised)
	}
	if winner != p.turn {
		return plies, nil
	}
	// Whichever move the loser made last, it used up a ply.
	for cell := range p.board.Cells(winner.Other()).All() {
		if promised, found := s.promises[promise{p.board.With(cell, Empty), winner}]; found {
			plies = min(plies, promised-1)
		}
	}
	return plies, nil
}

// promise names a win whose length the solver has given out.
type promise struct {
	board  Board
	winner Mark
}

// promise notes a proved length. The table may forget it, or hold a longer proof
// of a later position, and a winner must still be seen to make progress.
func (s *Solver) promise(p Position, winner Mark, plies int) {
	if s.promises == nil || len(s.promises) >= mostPromises {
		s.promises = map[promise]int{}
	}
	s.promises[promise{p.board, winner}] = plies
}
