package main

import (
	"fmt"
	"io"
	"os"
	"sync"

	"tictac/app/internal/grade"
	"tictac/app/internal/words"
)

// progress has a line for each student of a class and, on a terminal, a passing one for the program being tried.
type progress struct {
	mu          sync.Mutex
	w           io.Writer
	onTerminal  bool
	done, total int
	// passing is the width of the line to write over.
	passing int
}

func newProgress(c console, students int) *progress {
	p := &progress{w: c.errors, total: students}
	if file, ok := c.errors.(*os.File); ok {
		info, err := file.Stat()
		p.onTerminal = err == nil && isTerminal(info)
	}
	return p
}

// aside lets something else be printed.
func (p *progress) aside(print func() error) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.passing > 0 {
		fmt.Fprintf(p.w, "\r%*s\r", p.passing, "")
		p.passing = 0
	}
	return print()
}

func (p *progress) tried(name string, done, calls int) {
	if p.onTerminal {
		_ = p.aside(func() (err error) {
			p.passing, err = fmt.Fprintf(p.w, "%.40s: %s of %s",
				words.Printable(name), words.Number(done), words.Number(calls))
			return err
		})
	}
}

func (p *progress) finished(r marked) {
	score := grade.Percent(r.credit)
	if r.err != nil {
		score = "not marked"
	}
	_ = p.aside(func() (err error) {
		if p.done++; p.total > 1 {
			_, err = fmt.Fprintf(p.w, "[%d/%d] %s: %s\n", p.done, p.total, words.Printable(r.student.Label()), score)
		}
		return err
	})
}
