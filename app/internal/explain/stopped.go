package explain

import (
	"context"
	"time"
)

// Stopped returns the error of a context that has ended. It reads the clock too, because under WebAssembly no
// timer fires while a loop is busy.
func Stopped(ctx context.Context) error {
	if deadline, ok := ctx.Deadline(); ok && ctx.Err() == nil && !time.Now().Before(deadline) {
		return context.DeadlineExceeded
	}
	return ctx.Err()
}
