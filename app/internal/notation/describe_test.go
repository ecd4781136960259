package notation

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func ignore(Entry) error { return nil }

func TestHowATextWasRead(t *testing.T) {
	for text, want := range map[string]string{
		"XO..X...O":            "one line of cells, with dots for blanks",
		"XO./.X./..O":          "a line of rows, with dots for blanks",
		"XO..X...O\nX........": "one board a line, with dots for blanks",
		"Boards\nXO  X   O\nX\nend": "" +
			"one board a line, with spaces for blanks and short lines padded, leaving out the heading and the closing line",
		"X0.\n.X.\n..0":               "a grid, a row to a line, with dots for blanks and 0 for the letter O",
		"X O  \n  X  \n    O":         "a grid of spaced cells, with spaces for blanks",
		"X|O|3\n4|X|6\n7|8|O":         "a drawn grid, with cell numbers for blanks",
		"x,o,b,b,x,b,b,b,o,no":        "a table, a board to a row, with b for blanks",
		"[[1,-1,0],[0,1,0],[0,0,-1]]": "lists in source code, with 0 for blanks and 1 for X and -1 for O",
	} {
		if how, err := Read([]byte(text), Options{}, ignore); how != want || err != nil {
			t.Errorf("%q: got %q, %v; want %q", text, how, err, want)
		}
	}
}

func TestLinesAndLabels(t *testing.T) {
	var got []Entry
	_, err := Read([]byte("board;name\r\n\r\nXO./.X./..O;\"Zoë \"\"Z\"\"; 1\"\r\n..../..../....;=1+1\r\n"), Options{},
		func(e Entry) error {
			got = append(got, Entry{Line: e.Line, Rows: e.Rows, Cols: e.Cols, Label: e.Label})
			return nil
		})
	want := []Entry{{Line: 3, Rows: 3, Cols: 3, Label: `Zoë "Z"; 1`}, {Line: 4, Rows: 3, Cols: 4, Label: "=1+1"}}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestTheCallersErrorStopsReading(t *testing.T) {
	stop, calls := errors.New("stop"), 0
	for _, text := range []string{"X........\nX........", "X..\n...\n...\n\nX..\n...\n...",
		`["X........", "X........"]`} {
		if _, err := Read([]byte(text), Options{}, func(Entry) error { calls++; return stop }); err != stop {
			t.Errorf("%q: got %v", text, err)
		}
	}
	if calls != 3 {
		t.Errorf("%d calls", calls)
	}
}

func TestLenientReadingGoesOn(t *testing.T) {
	var boards, damaged []int
	reading, err := ReadLeniently([]byte("9\nX........\nX...?....\noops\nX......\nXO.......\ndone"),
		Options{Rows: 3, Cols: 3},
		func(e Entry) error { boards = append(boards, e.Line); return nil },
		func(e *Error) error { damaged = append(damaged, e.Line); return nil })
	if err != nil || !slices.Equal(boards, []int{2, 6}) || !slices.Equal(damaged, []int{3, 4, 5}) ||
		!slices.Equal(reading.LeftOut, []Omission{{Title, 1, 1}, {Closing, 7, 1}}) {
		t.Errorf("got boards on %v, damage on %v, %v and %v", boards, damaged, reading.LeftOut, err)
	}
}

func TestParseSize(t *testing.T) {
	for _, text := range []string{"3x4", "3X4", "3×4", " 3 x 4 "} {
		if rows, cols, err := ParseSize(text); rows != 3 || cols != 4 || err != nil {
			t.Errorf("%q: got %d, %d, %v", text, rows, cols, err)
		}
	}
	for _, text := range []string{"", "3", "x", "3x", "-3x-3", "3x4x5", "0x3", "1x1", "9x9", "4294967296x4294967296"} {
		if _, _, err := ParseSize(text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	for name, board := range map[string]string{
		"lines": "XO  X   O\n", "CSV": "x,o,b,b,x,b,b,b,o,negative\n", "grids": "XO.\n.X.\n..O\n\n",
		"code": "[[1,2,0],[0,1,0],[0,0,2]]\n",
	} {
		data := []byte(strings.Repeat(board, 100_000))
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(data)))
			b.ReportAllocs()
			for b.Loop() {
				if _, err := Read(data, Options{}, ignore); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkRefuseNesting(b *testing.B) {
	data := []byte(strings.Repeat("[", 50<<20))
	for b.Loop() {
		if _, err := Read(data, Options{}, ignore); err == nil {
			b.Fatal("it was read")
		}
	}
}
