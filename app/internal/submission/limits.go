package submission

import (
	"cmp"
	"strings"
	"time"

	"tictac/app/internal/grade/solvers"
)

// The limits on time. They count what [sandbox.End] does, so a busy machine costs a program nothing.
const (
	// DefaultBoardLimit is for one board.
	DefaultBoardLimit = 10 * time.Second
	// DefaultWholeLimit is for all the boards together.
	DefaultWholeLimit = 5 * time.Minute
	// openingLimit is for a board with at most one mark, where plain minimax in Python may take half of it.
	openingLimit = time.Minute
	compileLimit = time.Minute
	// hastyLimit is for a board with three marks or more, once a program has hung again and again.
	hastyLimit = 250 * time.Millisecond
)

// A loss is a call that the program did not survive.
const (
	// lossesToHurry brings in the hastyLimit, and mixes the calls that are left.
	lossesToHurry = 3
	// lossesToGiveUp in a row end the calls to a function. By then each of the 55 tallies has had a turn.
	lossesToGiveUp = 60
)

// The limits on what a program prints.
const (
	maxPrints = 8 << 10
	maxLines  = 60
	maxList   = 16 << 20
)

// Limits are the times that a user can set. Zero is the default.
type Limits struct{ Board, Whole time.Duration }

func (l Limits) whole() time.Duration { return cmp.Or(l.Whole, DefaultWholeLimit) }

// start is the limit for loading a program, and for all of a main program.
func (l Limits) start() time.Duration {
	return min(max(cmp.Or(l.Board, openingLimit), DefaultBoardLimit), l.whole())
}

func (l Limits) call(call solvers.Call, hurried bool) time.Duration {
	limit := cmp.Or(l.Board, DefaultBoardLimit)
	switch t := tallyOf(call); {
	case t.o+t.x <= 1:
		return cmp.Or(l.Board, openingLimit)
	case t.o+t.x >= 3 && hurried:
		return min(limit, hastyLimit)
	}
	return limit
}

// duration writes 5m0s as 5m.
func duration(d time.Duration) string {
	if d >= time.Minute && d%time.Minute == 0 {
		return strings.TrimSuffix(d.String(), "0s")
	}
	return d.String()
}
