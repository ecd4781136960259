package notation

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tictac/engine"
)

const textsPerProperty = 1000

func forTexts(r recipe, check func(w written, got string, err error)) {
	random := rand.New(rand.NewPCG(1, 1))
	for range textsPerProperty {
		w := r.write(random)
		got, err := boardsOf(w.text, Options{})
		check(w, got, err)
	}
}

func TestBoardsThatShowTheirBlanksAreRead(t *testing.T) {
	forTexts(recipe{}, func(w written, got string, err error) {
		if (err != nil && !w.spaced) || err == nil && got != w.boards {
			t.Errorf("%s: %.300q: got %.80q, %v", w.how, w.plain, got, err)
		}
	})
}

func TestDressGivesTheBoardsOrAnErrorAndNeverOthers(t *testing.T) {
	read := 0
	forTexts(recipe{margin: true}, func(w written, got string, err error) {
		if err == nil && got != w.boards && !standsAsWritten(got, w.plain) {
			t.Errorf("%s: %.300q: got %.80q", w.how, w.plain, got)
		} else if err == nil {
			read++
		}
	})
	if read < textsPerProperty*9/10 {
		t.Errorf("only %d of %d texts were read", read, textsPerProperty)
	}
}

func TestGridsSideBySideGiveTheirBoardsOrAnError(t *testing.T) {
	forTexts(recipe{sideBySide: true}, func(w written, got string, err error) {
		// One space between spaced cells makes one wide grid, and between plain grids a line of rows.
		mustRead := len(w.gutter) > 1 && (!w.spaced || strings.HasPrefix(w.how, "drawn"))
		if err != nil && mustRead && slices.Contains(readSideBySide, w.how) {
			t.Errorf("%s: %.300q: %v", w.how, w.plain, err)
		}
		if err == nil && got != w.boards && !standsAsWritten(got, w.plain) && !isOneWideGrid(w) {
			t.Errorf("%s: %.300q: got %.80q", w.how, w.plain, got)
		}
	})
}

// readSideBySide are the styles that the manual promises to read side by side.
var readSideBySide = []string{
	"grid", "spaced grid", "grid with a space after each cell", "padded cells", "ruled grid", "drawn",
	"drawn with dashes", "drawn tight", "drawn in full", "boxed", "box of spaced cells", "tight box", "boxes",
}

// isOneWideGrid reports whether nothing sets the grids apart, since the gutter is like the spaces within them.
func isOneWideGrid(w written) bool {
	plain := strings.Contains(w.how, "grid") || w.how == "padded cells"
	return w.gutter == " " && w.how == "spaced grid" || w.spaced && plain
}

// standsAsWritten reports whether boards are lines of a text to the letter. Spaces that make a row as long
// as a board give just the text that those boards would, and nothing can tell the two apart.
func standsAsWritten(boards, text string) bool {
	lines := strings.Split(text, "\n")
	for board := range strings.FieldsSeq(boards) {
		if !slices.Contains(lines, strings.NewReplacer("/", "", ".", " ").Replace(board)) {
			return false
		}
	}
	return true
}

func TestOblongsAreReadAtTheSizeThatIsSet(t *testing.T) {
	forTexts(recipe{oblong: true}, func(w written, _ string, _ error) {
		first, _, _ := strings.Cut(w.boards, " ")
		got, err := boardsOf(w.text, Options{Rows: strings.Count(first, "/") + 1, Cols: strings.Index(first, "/")})
		if err == nil && got != w.boards || err != nil && !w.spaced && strings.ContainsAny(w.boards, "XO") {
			t.Errorf("%s: %.300q: got %.80q, %v", w.how, w.plain, got, err)
		}
	})
}

func TestAStrayCharacterIsAnError(t *testing.T) {
	forTexts(recipe{strays: strings.Fields("? Z * # é + =")}, func(w written, got string, err error) {
		if err == nil {
			t.Errorf("%s: %.300q: got %.80q", w.how, w.plain, got)
		}
	})
}

// FuzzRead checks that any bytes give boards or a placed error, and that strict
// and lenient reading agree.
func FuzzRead(f *testing.F) {
	for i, s := range styles {
		f.Add([]byte(savings[i%len(savings)](s.write([][]string{{"X", "O", " "}, {" ", "X", " "}, {" ", " ", "O"}}))),
			uint8(i%2*3))
	}
	f.Add([]byte("a,b,c,board\n1,\"x\"\"\",-1,XO.\n"), uint8(0))
	f.Add([]byte("int[][] b = {{1,-1,None}, /* c */ {\"board\": [Mark.X]}};"), uint8(0))
	f.Fuzz(func(t *testing.T, data []byte, side uint8) {
		options := Options{Rows: int(side % 5), Cols: int(side % 5)}
		var strict, lenient []Entry
		damaged := 0
		_, err := Read(data, options, func(e Entry) error {
			marks := e.Board.Cells(engine.X) | e.Board.Cells(engine.O)
			if checkSize(e.Rows, e.Cols) != nil || marks>>(e.Rows*e.Cols) != 0 || e.Line < 1 ||
				options.Rows != 0 && (e.Rows != options.Rows || e.Cols != options.Cols) {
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
		if err == nil && (lenientErr != nil || damaged > 0 || len(strict) == 0 ||
			fmt.Sprint(strict) != fmt.Sprint(lenient)) {
			t.Fatalf("strictly %v, but leniently %v, %v and %d damaged", strict, lenient, lenientErr, damaged)
		}
	})
}
