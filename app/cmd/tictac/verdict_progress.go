package main

import (
	"fmt"
	"time"

	"tictac/app/internal/words"
)

// searchTicker says on a terminal, once a second, how far a long search has come.
// Nobody knows how many positions a proof will take, so it gives no share and no time left.
type searchTicker struct {
	line  *progress
	now   func() time.Time
	start time.Time
	shown time.Duration
	// before is the solver's count at the start.
	before uint64
}

func (t *searchTicker) tick(visited uint64) {
	if t.start.IsZero() {
		t.start, t.before = t.now(), visited
	}
	if elapsed := t.now().Sub(t.start).Truncate(time.Second); elapsed > t.shown {
		t.shown = elapsed
		positions := words.Number(visited - t.before)
		_ = t.line.aside(func() (err error) {
			t.line.passing, err = fmt.Fprintf(t.line.w, "Searching: %s positions in %v", positions, elapsed)
			return err
		})
	}
}

// finish rubs the line out, so that what is printed next starts on a clean one.
func (t *searchTicker) finish() {
	t.start, t.shown = time.Time{}, 0
	_ = t.line.aside(func() error { return nil })
}
