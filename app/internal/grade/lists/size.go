package lists

import (
	"bytes"
	"errors"
	"fmt"

	"tictac/app/internal/notation"
	"tictac/engine"
)

// Size is the rows and columns of a board.
type Size struct {
	Rows int `json:"rows"`
	Cols int `json:"cols"`
}

func (s Size) String() string { return fmt.Sprintf("%dx%d", s.Rows, s.Cols) }

// So much of a list is tried at other sizes. The result is only an offer.
const sampleLines, longestSampled = 3000, 500

// fit is how a list reads at one size.
type fit struct {
	boards, canonical int
	// fills is whether most lines are boards, and one of them has a mark in the last cell.
	fills bool
}

// mayBeOtherSize spares a class's near misses, and its README files, from being read at every size.
func mayBeOtherSize(r Report, err error) bool {
	const nearMiss = 0.8
	refusal, refused := errors.AsType[*notation.Error](err)
	return r.Bug == nil && r.Score < nearMiss && !(refused && refusal.Seems == notation.NoBoards)
}

// otherSize returns the size that a wrong list seems to be for, or nil.
func otherSize(data []byte, rules engine.Rules) *Size {
	sample := sampleOf(data)
	own := Size{rules.Rows, rules.Cols}
	best := fitAt(sample, own, rules.First)
	sameCellsOnly := best.fills
	var found *Size
	for _, size := range checkedSizes() {
		if size == own || sameCellsOnly && size.Rows*size.Cols != rules.Size() {
			continue
		}
		other := fitAt(sample, size, rules.First)
		// Lines that are boards at both sizes differ only in which images are the smallest.
		reshaped := other.canonical == other.boards && other.canonical > best.canonical+strayLines
		if other.fills && (!best.fills || reshaped) {
			best, found = other, &size
		}
	}
	return found
}

// checkedSizes lists the squares, and then the oblongs, that a list may be for.
func checkedSizes() []Size {
	return []Size{
		{3, 3}, {4, 4}, {2, 2}, {3, 4}, {4, 3}, {3, 5}, {5, 3}, {2, 3}, {3, 2}, {2, 4}, {4, 2},
		{2, 5}, {5, 2}, {2, 6}, {6, 2}, {2, 7}, {7, 2}, {2, 8}, {8, 2},
	}
}

// sampleOf returns lines from all through a list.
func sampleOf(data []byte) (sample []byte) {
	lines, err := notation.Lines(data)
	if err != nil {
		return nil
	}
	step := bytes.Count(data, []byte{'\n'})/sampleLines + 1
	for line := range lines {
		if line.Number%step == 0 && line.Number/step <= sampleLines && len(line.Written) <= longestSampled {
			sample = append(append(sample, line.Written...), '\n')
		}
	}
	return sample
}

func fitAt(sample []byte, size Size, first engine.Mark) (f fit) {
	game, err := engine.NewGame(engine.Standard(size.Rows, size.Cols, first))
	if err != nil {
		return f
	}
	var used engine.Cells
	damaged := 0
	_, err = notation.ReadLeniently(sample, notation.Options{Rows: size.Rows, Cols: size.Cols, First: first},
		func(e notation.Entry) error {
			f.boards++
			used |= e.Board.Cells(engine.X) | e.Board.Cells(engine.O)
			if canonical, _ := game.Canonical(e.Board); canonical == e.Board {
				f.canonical++
			}
			return nil
		},
		func(*notation.Error) error { damaged++; return nil })
	// A sorted list starts with marks in the last cells, and a padded one never has any there.
	lastCell := engine.CellsOf(engine.Cell(size.Rows*size.Cols - 1))
	f.fills = err == nil && f.boards > damaged && f.boards > strayLines && used&lastCell != 0
	return f
}
