package play

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"tictac/app/internal/explain"
	"tictac/app/internal/position"
	"tictac/app/internal/words"
	"tictac/engine"
)

// Mistake is a move that is proved to have changed the verdict.
type Mistake struct {
	// Number counts the game's moves from 1.
	Number int
	// Board is the board after the move.
	Board engine.Board
	Cell  engine.Cell
	// Better are moves that keep the verdict: all the best ones up to 16 cells, and one beyond.
	Better   engine.Cells
	Sentence string
}

// Review is what has been proved about a game's moves.
type Review struct {
	Mistakes []Mistake
	// Unjudged are the numbers of the moves that may or may not be mistakes.
	Unjudged []int
}

// firstShare is the time that each move of a large game gets in the first round. It grows from round to round, so
// that a move which is out of reach does not hold up the others.
const firstShare = 50 * time.Millisecond

// ReviewGame judges the moves played from start, and calls grown first and after each. If ctx ends, it returns
// the review so far with the context's error.
func ReviewGame(
	ctx context.Context, solver *engine.Solver, start engine.Position, played []engine.Cell, grown func(Review),
) (Review, error) {
	var review Review
	positions := []engine.Position{start}
	for i, cell := range played {
		next, err := positions[i].Play(cell)
		if err != nil {
			return Review{}, err
		}
		positions, review.Unjudged = append(positions, next), append(review.Unjudged, i+1)
	}
	grown(review)
	for share := firstShare; len(review.Unjudged) > 0; share *= 4 {
		// Late positions are the easy ones, and what they prove helps with the early ones.
		for _, number := range slices.Backward(slices.Clone(review.Unjudged)) {
			if err := ctx.Err(); err != nil {
				return review, err
			}
			turn, cancel := context.WithTimeout(ctx, share)
			mistake, err := judge(turn, solver, positions[number-1], played[number-1], number)
			cancel()
			switch {
			case err == nil:
				review = review.with(number, mistake)
				grown(review)
			case !errors.Is(err, context.DeadlineExceeded):
				return review, err
			}
		}
	}
	return review, nil
}

// with returns the review with one more move judged.
func (r Review) with(number int, mistake *Mistake) Review {
	r.Unjudged = slices.DeleteFunc(slices.Clone(r.Unjudged), func(other int) bool { return other == number })
	if mistake != nil {
		earlier := 0
		for earlier < len(r.Mistakes) && r.Mistakes[earlier].Number < number {
			earlier++
		}
		r.Mistakes = slices.Insert(slices.Clone(r.Mistakes), earlier, *mistake)
	}
	return r
}

// judge returns the mistake that a move was, or nil if it kept the verdict.
func judge(
	ctx context.Context, solver *engine.Solver, p engine.Position, cell engine.Cell, number int,
) (*Mistake, error) {
	rules, mover := p.Game().Rules(), p.Turn()
	next, err := p.Play(cell)
	if err != nil {
		return nil, err
	}
	after, err := solver.Solve(ctx, next)
	if err != nil || rules.Winner(after.Verdict) == mover {
		return nil, err
	}
	before, err := solver.Solve(ctx, p)
	if err != nil || before.Verdict == after.Verdict {
		return nil, err
	}
	better, err := bestMoves(ctx, solver, p)
	if err != nil {
		return nil, err
	}
	places := "any starred cell"
	if position.Nameable(better) {
		places = position.Places(rules, better, "or")
	}
	sentence := fmt.Sprintf("Move %d, %v at %s, turned a %v into a %v. Better was %s, which keeps the %[4]v.",
		number, mover, position.Place(rules, cell), explain.ProspectOf(rules, mover, before.Verdict),
		explain.ProspectOf(rules, mover, after.Verdict), places)
	return &Mistake{number, next.Board(), cell, better, sentence}, nil
}

// Remark says what the list of mistakes leaves unsaid: that there is none, or that some moves are not judged.
func (r Review) Remark() string {
	switch unjudged := len(r.Unjudged); {
	case unjudged == 0 && r.Mistakes == nil:
		return "No move changed the verdict: the game ended as best play said it would."
	case unjudged == 0:
		return ""
	case unjudged == 1:
		return fmt.Sprintf("Move %d is not solved yet, so it may or may not be a mistake.", r.Unjudged[0])
	}
	return fmt.Sprintf("Moves %s are not solved yet, so they may or may not be mistakes.", ranges(r.Unjudged))
}

// ranges words rising numbers, as in "1 to 4, 6 and 7".
func ranges(numbers []int) string {
	var parts []string
	for len(numbers) > 0 {
		run := 1
		for run < len(numbers) && numbers[run] == numbers[0]+run {
			run++
		}
		part := strconv.Itoa(numbers[0])
		if run > 2 {
			part += " to " + strconv.Itoa(numbers[run-1])
		} else {
			run = 1
		}
		parts, numbers = append(parts, part), numbers[run:]
	}
	return words.List(parts, "and")
}
