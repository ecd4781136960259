package main

import (
	"strings"
	"testing"
	"time"
)

func TestALongSearchShowsItsProgressEachSecond(t *testing.T) {
	var screen strings.Builder
	now := time.Unix(1, 0)
	ticker := searchTicker{line: &progress{w: &screen}, now: func() time.Time { return now }}
	search := func(from uint64, ticks int) {
		for i := range uint64(ticks) {
			ticker.tick(from + 1000*i)
			now = now.Add(400 * time.Millisecond)
		}
		ticker.finish()
	}
	if search(0, 3); screen.Len() != 0 {
		t.Errorf("a search of under a second showed %q", &screen)
	}
	search(3000, 6)
	const first, second = "Searching: 3,000 positions in 1s", "Searching: 5,000 positions in 2s"
	rubbedOut := "\r" + strings.Repeat(" ", len(first)) + "\r"
	if want := first + rubbedOut + second + rubbedOut; screen.String() != want {
		t.Errorf("got %q, want %q", &screen, want)
	}
}

func TestTheFlagForCores(t *testing.T) {
	board := strings.Repeat("/....", 8)[1:]
	for _, cores := range []string{"1", "1000"} {
		if got := tictac(board, "verdict -size 8x4 -cores "+cores); got != (outcome{exitOK, "DRAW\n", ""}) {
			t.Errorf("-cores %s: got %+v", cores, got)
		}
	}
	for _, cores := range []string{"0", "-1", "all"} {
		got := tictac(board, "verdict -cores "+cores)
		if got.exit != exitError || !strings.Contains(got.stderr, "1 or more") {
			t.Errorf("-cores %s: got %+v", cores, got)
		}
	}
}
