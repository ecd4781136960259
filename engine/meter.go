package engine

import (
	"context"
	"time"
)

// stopped returns the error of a context that has ended. It reads the clock
// too, because under WebAssembly no timer fires while a loop is busy.
func stopped(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if deadline, ok := ctx.Deadline(); ok && !time.Now().Before(deadline) {
		return context.DeadlineExceeded
	}
	return nil
}

// report counts a slice of work, tells Progress, and says whether to stop.
func (s *Solver) report(ctx context.Context, visited int) error {
	s.visited += uint64(visited)
	if s.Progress != nil {
		s.Progress(s.visited)
	}
	return stopped(ctx)
}
