package notation

import (
	"errors"
	"flag"
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"pgregory.net/rapid"

	"tictac/engine"
)

// A style writes a board, given as rows of cells.
type style struct {
	name   string
	blanks []string
	// square is set for a style that does not show where rows end.
	square bool
	write  func(rows [][]string) string
}

func joined(open, between, end, betweenRows string) func([][]string) string {
	return func(rows [][]string) string {
		var texts []string
		for _, row := range rows {
			texts = append(texts, open+strings.Join(row, between)+end)
		}
		return strings.Join(texts, betweenRows)
	}
}

func framed(before string, write func([][]string) string, after string) func([][]string) string {
	return func(rows [][]string) string { return before + write(rows) + after }
}

var (
	anyBlank   = []string{".", "-", "_", " "}
	fieldBlank = []string{".", "-", "_", " ", "", "b"}
)

var styles = []style{
	{"line", anyBlank, true, joined("", "", "", "")},
	{"quoted line", anyBlank, true, framed(`"`, joined("", "", "", ""), `"`)},
	{"slashes", anyBlank, false, joined("", "", "", "/")},
	{"bars", anyBlank, false, joined("", "", "", "|")},
	{"commas", anyBlank, false, joined("", "", "", ",")},
	{"commas and spaces", anyBlank[:3], false, joined("", "", "", ", ")},
	{"grid", anyBlank, false, framed("", joined("", "", "", "\n"), "\n")},
	{"spaced line", anyBlank[:3], true, joined("", " ", "", " ")},
	{"spaced grid", anyBlank[:3], false, framed("", joined("", " ", " ", "\n"), "\n")},
	{"drawn", anyBlank, false, framed("", joined(" ", " | ", " ", "\n---+---+---\n"), "\n")},
	{"drawn tight", anyBlank, false, framed("", joined("", "|", "", "\n-+-+-\n"), "\n")},
	{"drawn with bars", anyBlank, false, framed("", joined("| ", " | ", " |", "\n"), "\n")},
	{"boxed", anyBlank, false, framed("┌───┐\n", joined("│ ", " │ ", " │", "\n├───┤\n"), "\n└───┘\n")},
	{"strings", anyBlank, false, framed("{", joined(`"`, "", `"`, ", "), "}")},
	{"matrix", []string{".", "-", " ", ""}, false, framed("[", joined("['", "', '", "']", ",\n "), "]")},
	{"flat list", []string{".", " ", ""}, true, framed("[", joined(`"`, `","`, `"`, ","), "]")},
	{"printed array", anyBlank, false, framed("[", joined("[", ", ", "]", ", "), "]")},
	{"CSV", fieldBlank, true, joined("", ",", "", ",")},
	{"labelled CSV", fieldBlank, true, framed("", joined("", ";", "", ";"), ";draw")},
	{"named CSV", fieldBlank, true, framed("game,", joined(`"`, `","`, `"`, ","), "")},
	{"spreadsheet grid", fieldBlank, false, framed("", joined("", "\t", "", "\n"), "\n")},
	{"board column", anyBlank, false, framed("", joined("", "", "", "/"), ",FIRST,3,4,8")},
}

func encodeUTF16(text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		data = append(data, byte(unit), byte(unit>>8))
	}
	return string(data)
}

var savings = []func(string) string{
	func(text string) string { return text },
	func(text string) string { return text + "\n" },
	func(text string) string { return "All my boards\n" + text + "\nend\n" },
	func(text string) string { return encodeUTF16(strings.ReplaceAll(text+"\n", "\n", "\r\n")) },
	strings.NewReplacer("X", "Х", "O", "о", " ", "\u00a0", `"`, "”", "...", "…").Replace,
}

// written is some boards and a text that holds them.
type written struct{ text, boards string }

// drawWritten puts stray, unless it is empty, in the place of one cell.
func drawWritten(t *rapid.T, stray string) written {
	s := styles[rapid.IntRange(0, len(styles)-1).Draw(t, "style")]
	size := rapid.SampledFrom([][2]int{{3, 3}, {4, 4}, {3, 4}, {4, 3}, {5, 5}, {6, 5}, {8, 8}}).Draw(t, "size")
	if s.square {
		size[1] = size[0]
	}
	spelling := map[engine.Mark]string{engine.X: "X", engine.O: "O", engine.Empty: rapid.SampledFrom(s.blanks).Draw(t, "blank")}
	if rapid.IntRange(0, 5).Draw(t, "numbers") == 5 {
		spelling = map[engine.Mark]string{engine.X: "1", engine.O: "2", engine.Empty: "0"}
	}
	game, _ := engine.NewGame(engine.Standard(size[0], size[1], engine.X))
	var texts, boards []string
	count := rapid.IntRange(1, 4).Draw(t, "boards")
	spoilt := rapid.IntRange(0, count*size[0]*size[1]-1).Draw(t, "spoilt")
	for range count {
		var board engine.Board
		rows := make([][]string, size[0])
		for cell := range size[0] * size[1] {
			mark := engine.Mark(rapid.IntRange(0, 2).Draw(t, "mark"))
			board = board.With(engine.Cell(cell), mark)
			text := spelling[mark]
			if spoilt--; spoilt == -1 && stray != "" {
				text = stray
			}
			rows[cell/size[1]] = append(rows[cell/size[1]], text)
		}
		texts, boards = append(texts, s.write(rows)), append(boards, game.Format(board))
	}
	save := savings[rapid.IntRange(0, len(savings)-1).Draw(t, "saving")]
	t.Log(s.name)
	return written{save(strings.Join(texts, "\n")), strings.Join(boards, " ")}
}

// TestMain fixes the seed. Flags on the command line are parsed later, and win.
func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "500"), flag.Set("rapid.nofailfile", "true")); err != nil {
		panic(err)
	}
	m.Run()
}

func TestWhatIsWrittenIsRead(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := drawWritten(t, "")
		if got, err := boardsOf(w.text, Options{}); err != nil || got != w.boards {
			t.Fatalf("%q: got %q, %v; want %q", w.text, got, err, w.boards)
		}
	})
}

func TestAStrayCharacterIsAnError(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := drawWritten(t, rapid.SampledFrom(strings.Fields("? Z * # é + =")).Draw(t, "stray"))
		if got, err := boardsOf(w.text, Options{}); err == nil {
			t.Fatalf("%q: got %q, want an error", w.text, got)
		}
	})
}

// FuzzRead checks that any bytes give boards or a placed error, and that strict
// and lenient reading agree.
func FuzzRead(f *testing.F) {
	for i, s := range styles {
		f.Add([]byte(savings[i%len(savings)](s.write([][]string{{"X", "O", " "}, {" ", "X", " "}, {" ", " ", "O"}}))), uint8(i%2*3))
	}
	f.Add([]byte("a,b,c,board\n1,\"x\"\"\",-1,XO.\n"), uint8(0))
	f.Add([]byte("int[][] b = {{1,-1,None}, /* c */ {\"board\": [Mark.X]}};"), uint8(0))
	f.Fuzz(func(t *testing.T, data []byte, side uint8) {
		options := Options{Rows: int(side % 5), Cols: int(side % 5)}
		var strict, lenient []Entry
		damaged := 0
		_, err := Read(data, options, func(e Entry) error {
			marks := e.Board.Cells(engine.X) | e.Board.Cells(engine.O)
			if checkSize(e.Rows, e.Cols) != nil || marks>>(e.Rows*e.Cols) != 0 || e.Line < 1 || options.Rows != 0 && (e.Rows != options.Rows || e.Cols != options.Cols) {
				t.Fatalf("a board that cannot be: %+v", e)
			}
			strict = append(strict, e)
			return nil
		})
		if _, placed := errors.AsType[*Error](err); err != nil && !placed && options.Rows != 1 {
			t.Fatalf("an error without a place: %v", err)
		}
		_, lenientErr := ReadLeniently(data, options,
			func(e Entry) error { lenient = append(lenient, e); return nil },
			func(*Error) error { damaged++; return nil })
		if err == nil && (lenientErr != nil || damaged > 0 || len(strict) == 0 || fmt.Sprint(strict) != fmt.Sprint(lenient)) {
			t.Fatalf("strictly %v, but leniently %v, %v and %d damaged", strict, lenient, lenientErr, damaged)
		}
	})
}
