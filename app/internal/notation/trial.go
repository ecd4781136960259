package notation

import (
	"cmp"
	"errors"
	"fmt"

	"tictac/engine"
)

// trial is how a text reads in one format. It keeps no boards, so a text of any length takes little memory.
type trial struct {
	format format
	ledger ledger
	// limit is the most damaged lines before it gives up.
	limit, lines int
	// used has the symbols of all the boards, and misfits counts what each spelling does not fit.
	used    symbolSet
	misfits [len(spellings)]struct{ boards, cells int }
	// digest stands for all the boards.
	digest    uint64
	firstZero *token
}

func try(t *text, f format, limit int) *trial {
	result := &trial{format: f, limit: limit}
	result.ledger = ledger{text: t, sink: result}
	f.read(&result.ledger)
	result.ledger.close()
	return result
}

func (t *trial) damage(f *fault) error {
	if t.lines += max(f.lines, 1); t.lines > t.limit {
		return errGaveUp
	}
	return nil
}

func (t *trial) board(m matrix, _ string) error {
	used := m.symbols()
	t.used |= used
	fewest := t.ledger.boards
	for i := range spellings {
		// One that is past the limit can no longer be chosen.
		if misfits := &t.misfits[i]; misfits.boards <= t.limit {
			_, cells := spellings[i].misfits(m, used)
			misfits.boards, misfits.cells = misfits.boards+min(cells, 1), misfits.cells+cells
			fewest = min(fewest, misfits.boards)
		}
	}
	t.addToDigest(m)
	if t.lines+fewest > t.limit {
		return errGaveUp
	}
	return nil
}

func (t *trial) addToDigest(m matrix) {
	const prime = 0x100000001b3 // as in FNV
	for _, row := range m {
		for i := range row {
			s := row[i].symbol
			if s == zero && t.firstZero == nil {
				t.firstZero = new(row[i])
			}
			if s.in(blanks) {
				s = space
			}
			t.digest = (t.digest ^ uint64(s)) * prime
		}
		t.digest *= prime
	}
}

// spelling returns the first that fits every board, or else the one that fits the most.
func (t *trial) spelling() int {
	best := 0
	for i := range spellings {
		these, fewest := t.misfits[i], t.misfits[best]
		if cmp.Or(these.boards-fewest.boards, these.cells-fewest.cells) < 0 && spellings[i].suits(t.used) {
			best = i
		}
	}
	return best
}

// damaged counts the lines that are neither a board nor an aside.
func (t *trial) damaged() int { return t.lines + t.misfits[t.spelling()].boards }
func (t *trial) boards() int  { return t.ledger.boards - t.misfits[t.spelling()].boards }

// refusal is why no format can read the text, if this one has found that out.
func (t *trial) refusal() *Error {
	refusal, _ := errors.AsType[*Error](t.ledger.err)
	return refusal
}

// doubt says why boards that can be spelt may still mean something else, or returns nil.
func (t *trial) doubt() *Error {
	if t.used == 1<<letterX|nought {
		return t.firstZero.fault("0 may be a blank or the letter O: " + writeDots + ", or use O").error()
	}
	return nil
}

// delivery reads a text once more, now that its spelling is known, and hands on what it finds.
type delivery struct {
	*trial
	spelling    *spelling
	out         ledger
	each        func(Entry) error
	damaged     func(*Error) error
	lastDamaged int
}

func (t *trial) deliver(each func(Entry) error, damaged func(*Error) error) (Reading, error) {
	d := &delivery{trial: t, spelling: &spellings[t.spelling()], each: each, damaged: damaged}
	d.out = ledger{text: t.ledger.text, sink: d}
	t.format.read(&d.out)
	if d.out.close(); d.out.err != nil {
		return Reading{}, d.out.err
	}
	return d.out.describe(d.spelling, t.used), nil
}

func (d *delivery) board(m matrix, label string) error {
	if cell, _ := d.spelling.misfits(m, m.symbols()); cell != nil {
		return d.damage(cell.content().fault(d.spelling.whyMisfit(cell.symbol, d.used)))
	}
	d.out.noteLooks(m, label)
	board := d.spelling.board(m, d.out.First)
	return d.each(Entry{Line: m.firstLine().number, Rows: len(m), Cols: m.cols(), Board: board, Label: label})
}

func (d *delivery) damage(f *fault) error {
	if f.at.line.number == d.lastDamaged {
		return nil
	}
	d.lastDamaged = f.at.line.number
	return d.damaged(f.error())
}

func (t *trial) firstDamage() error {
	_, err := t.deliver(func(Entry) error { return nil }, func(e *Error) error { return e })
	return err
}

// String shows the boards, for an error that gives two readings.
func (t *trial) String() string {
	var first string
	// The error is the one that stops it after a board.
	_, _ = t.deliver(func(e Entry) error {
		game, err := engine.NewGame(engine.Standard(e.Rows, e.Cols, engine.X))
		if err == nil {
			first = game.Format(e.Board)
		}
		return errGaveUp
	}, func(e *Error) error { return e })
	if t.boards() == 1 {
		return first
	}
	return fmt.Sprintf("%d boards that start with %s", t.boards(), first)
}
