package notation

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tictac/engine"
)

func TestMarginsAreNotCells(t *testing.T) {
	for _, text := range []string{
		// Borders.
		"---------\n| X O   |\n|   X   |\n|     O |\n---------", "+-----+\n|X O  |\n|  X  |\n|    O|\n+-----+",
		"#########\n# X O . #\n# . X . #\n# . . O #\n#########",
		"=====\nX O .\n. X .\n. . O\n=====",
		"-----\nX O -\n- X -\n- - O\n-----", "XO.\n---\n.X.\n---\n..O", "[X O  ]\n[  X  ]\n[    O]",
		"    ---------\n    | X O   |\n    |   X   |\n    |     O |\n    ---------",
		"╔═══════╗\n║ X O · ║\n║ · X · ║\n║ · · O ║\n╚═══════╝",
		// Indentation and padding.
		"  XO \n   X \n    O", "        XO\n         X\n          O", "\tXO \n\t X \n\t  O", "> XO \n>  X \n>   O",
		"  X O  \n    X  \n      O", "X O   \n  X   \n    O ", "XO    \n X    \n  O   ", " X  O\n    X\n       O",
		"    XO  X   O", fmt.Sprintf("%-80s", "XO  X   O"), "\t| X | O |   |\n\t|   | X |   |\n\t|   |   | O |",
		"    XO.,.X.,..O,draw", "  XO / X /  O,FIRST,3,4,8", `    game,"X","O"," "," ","X"," "," "," ","O"`,
		// A separator after each cell, or before it.
		"X|O|.|\n.|X|.|\n.|.|O|", "X | O |   | \n  | X |   | \n  |   | O | ", "X,O,,\n,X,,\n,,O,", "1,2,0,\n0,1,0,\n0,0,2,",
		"|X|O|.\n|.|X|.\n|.|.|O", "X\tO\t.\t\n.\tX\t.\t\n.\t.\tO\t", "XO..X...O,",
		// A label before cells with commas, or before code.
		"1. X,O,.,.,X,.,.,.,O", "Board 1: X, O,  ,  , X,  ,  ,  , O", "1) [[1,2,0],[0,1,0],[0,0,2]]",
		"1: ['X','O',' ',' ','X',' ',' ',' ','O']", "Board 1: ('X','O',' ',' ','X',' ',' ',' ','O')\nBest: ('O', 3)",
		// Coordinates.
		"0 1 2\n1 2 0\n0 1 0\n0 0 2", "1,2,3\nX,O,\n,X,\n,,O", "  0 1 2\n0 X O  \n1   X  \n2     O",
		"3 X O .\n2 . X .\n1 . . O\n  a b c",
		"   a   b   c\n1  X | O |  \n  ---+---+---\n2    | X |  \n  ---+---+---\n3    |   | O", "A X O .\nB . X .\nC . . O",
		"    1 2 3\n  +-------+\n1 | X O . |\n2 | . X . |\n3 | . . O |\n  +-------+", " 123\n1 XO.\n2 .X.\n3 ..O",
		"   0  1  2\n0  1 -1  0\n1  0  1  0\n2  0  0 -1", "  A B C\n1 X O .\n2 . X .\n3 . . O\n  A B C",
		",0,1,2\n0,1,2,0\n1,0,1,0\n2,0,0,2", "0: X O .\n1: . X .\n2: . . O", "Row 1: XO.\nRow 2: .X.\nRow 3: ..O",
		"\tA\tB\tC\n1\tX\tO\t\n2\t\tX\t\n3\t\t\tO", "  1 2 3\n\nA X O .\nB . X .\nC . . O",
		"c0,c1,c2\n1,2,0\n0,1,0\n0,0,2",
		// Notes.
		"X O .\n. X .\n. . O  O to move", "X O .  <- top\n. X .\n. . O", "XO.\n.X.  # the centre\n..O",
		"XO \n X \n  O  X to move",
		" X | O |   \n   | X |   \n   |   | O   (X's turn)", "1 2 0\n0 1 0\n0 0 2   player 1 moves",
		"XO.\n.X.\n..O // last",
		"XO..X...O DRAW", "XO..X...O  X to move", "XO  X   O  <- mine", "XO./.X./..O O",
		"XO_,_X_,__O,draw  # last", "XO.,.X.,..O,draw   X wins", "0,1,2  O to move\nX,O,.\n.,X,.\n.,.,O",
		// Index columns and other labels.
		",a,b,c,d,e,f,g,h,i\n1000,x,o,b,b,x,b,b,b,o", "2048,1,-1,0,0,1,0,0,0,-1", "1 -1 0 0 1 0 0 0 -1 7",
		"   TL TM TR ML MM MR BL BM BR  class\n120  x  o  b  b  x  b  b  b  o  negative",
		"\"\",\"V1\",\"V2\",\"V3\",\"V4\",\"V5\",\"V6\",\"V7\",\"V8\",\"V9\",\"V10\"\n" +
			"\"1\",\"x\",\"o\",\"b\",\"b\",\"x\",\"b\",\"b\",\"b\",\"o\",\"no\"",
		"% Endgames, 1991\n@RELATION t\n@ATTRIBUTE 'top-left' {b,o,x}\n\n@DATA\n" +
			"'x','o','b','b','x','b','b','b','o','no'\n%\n%",
		// Code.
		"* XO./.X./..O", `'XO \n X \n  O'`, `board = "XO.\n.X.\n..O\n"`, "Board([1, 2, 0, 0, 1, 0, 0, 0, 2])",
		">>> b = [['X','O',''],['','X',''],['','','O']]\n>>> ",
		">>> b = ['XO.',\n...      '.X.',\n...      '..O']", ">>> b = [[1, 2, 0],\n... [0, 1, 0],\n... [0, 0, 2]]",
		"Out[4]: \narray([[1, 2, 0],\n       [0, 1, 0],\n       [0, 0, 2]])",
		"tensor([[ 1, -1,  0],\n        [ 0,  1,  0],\n        [ 0,  0, -1]])",
		"12)\n{\"XO.\", \".X.\", \"..O\"}\nReturns: \"DRAW\"",
	} {
		expectBoards(t, text, Options{}, sample)
	}
}

func TestMarginsAreTheSameForEveryBoardAndRow(t *testing.T) {
	for text, want := range map[string]string{
		"___|___|___\n___|___|___\n X | O |   ":                            ".../.../XO.",
		"___|___|___\n___|___|___\n   |   |   ":                            ".../.../...",
		" X | O |   \n___|___|___\n   | X |   \n___|___|___\n   |   | O ":  sample,
		"___|___|___\nXO_|_X_|__O":                                         ".../.../... " + sample,
		`{"OX O ", "X OX ", "X  OX"}`:                                      "OX.O./X.OX./X..OX",
		" -  -  X  X \n -  -  -  O \n -  X  -  - ":                         "..XX/...O/.X..",
		"  XXO/OOX/XOX,FIRST\n  XO./.X./..O,DRAW":                          "XXO/OOX/XOX " + sample,
		"\t,,\n\tX,,\n\t,,":                                                ".../X../...",
		"> \t\t\n> \tO\t\n> X\t\t":                                         ".../.O./X..",
		"  [X][O][.]\n  [.][X][.]\n  [.][.][O]\n  That's it":               sample,
		"X O X O X O X O X O X O X O X O\nX O X O X O X O X              ": "XOXO/XOXO/XOXO/XOXO XOXO/XOXO/X.../....",
	} {
		expectBoards(t, text, Options{}, want)
	}
}

func TestGridsSideBySide(t *testing.T) {
	const three = sample + " X../.O./... .../.X./..."
	const drawn = " X | O |      X |   |        |   |   \n---+---+---  ---+---+---  ---+---+---\n" +
		"   | X |        | O |        | X |   \n---+---+---  ---+---+---  ---+---+---\n" +
		"   |   | O      |   |        |   |   \n"
	const plain = "XO.   X..   ...\n.X.   .O.   .X.\n..O   ...   ...\n"
	for text, want := range map[string]string{
		drawn: three, plain: three,
		regexp.MustCompile(" +\n").ReplaceAllString(drawn, "\n"): three,
		drawn + drawn:                                 three + " " + three,
		plain + "\n" + "XO.\n.X.\n..O\n":              three + " " + sample,
		"Before  After   Later\n" + plain:             three,
		"(a)   (b)   (c)\n" + plain:                   three,
		"X,O,,,X,,,,,,\n,X,,,,O,,,,X,\n,,O,,,,,,,,\n": three,
		"XO. X..\n.X. .O.\n..O ...\n":                 sample + " X../.O./...",
		"X O .\tX . .\n. X .\t. O .\n. . O\t. . .\n":  sample + " X../.O./...",
	} {
		expectBoards(t, text, Options{}, want)
		expectBoards(t, text, Options{Rows: 3, Cols: 3}, want)
	}
	expectBoards(t, "XO..  X...\n.X..  .O..\n", Options{Rows: 2, Cols: 4}, "XO../.X.. X.../.O..")
}

func TestGridsSideBySideWithSpacesForBlanksAreNotTakenForAList(t *testing.T) {
	const band = "XO    X  \n X     O \n  O      \n"
	for _, text := range []string{
		band, band + "\n" + band, "XO    X\n X      O\n  O\n", "X O   X    \n  X     O  \n    O      \n",
		"X O   X     O X  \n  X     O   X O  \n    O           X\n", "XO \tX  \tOX \n X \t O \tXO \n  O\t   \t  X\n",
		"XO    X     O   \n X     O     X  \n  O             \n               X\n",
	} {
		if _, err := Read([]byte(text), Options{}, ignore); err == nil || !strings.Contains(err.Error(), writeDots) {
			t.Errorf("%q: %v", text, err)
		}
	}
	for text, want := range map[string]string{
		band + "X        \n":                "XO./.../X.. .X./.../.O. ..O/.../... X../.../...",
		"XO  X    \n X     O \n  O      \n": "XO./.X./... .X./.../.O. ..O/.../...",
		"         \n        X\n       OX\n": ".../.../... .../.../..X .../.../.OX",
	} {
		expectBoards(t, text, Options{}, want)
	}
}

func TestBoardsAmongOtherThings(t *testing.T) {
	const two = sample + " .../.X./..."
	for text, want := range map[string]string{
		"X__\n_O_\n__X\nO\n": "X../.O./..X", "O\nX__\n_O_\n__X\n": "X../.O./..X",
		"XO  X   O 8\n    X     1\n": two, "XO..X...O 8\n....X.... 1\n": two, "120010002 8\n000010000 1\n": two,
		`{"board": "XO..X...O", "next": {"board": "....X...."}}`:                   two,
		`{"games": [{"state": "XO..X...O"}, {"state": "....X...."}], "turn": "O"}`: two,
		"0)\n    \n{\"XO.\",\n \".X.\",\n \"..O\"}\n":                              sample,
		"     |     |     \n  X  |  O  |  -  \n_____|_____|_____\n     |     |     \n  -  |  X  |  -  \n" +
			"_____|_____|_____\n     |     |     \n  -  |  -  |  O  \n     |     |     \n": sample,
		"| X || O ||   |\n---------------\n|   || X ||   |\n---------------\n|   ||   || O |\n": sample,
	} {
		expectBoards(t, text, Options{}, want)
	}
}

// Both releases wrote these, so they must always read.
func TestDownloadsReadBack(t *testing.T) {
	const two = sample + " .../.../..."
	for _, text := range []string{
		"XO  X   O\n         \n", "XO..X...O\n.........\n",
		"board,verdict,plies,marks,images\nXO./.X./..O,DRAW,,4,8\n.../.../...,DRAW,,0,1\n",
		"\ufeffboard,verdict,plies,label,line,file\nXO./.X./..O,FIRST,3,\"X../.../..., \"\"a\"\"\",1,a (1).txt\n" +
			".../.../...,DRAW,,'=1+1,2,a (1).txt\n",
	} {
		expectBoards(t, text, Options{}, two)
	}
}

func TestDigitsThatCannotBeMovesAreABoard(t *testing.T) {
	for text, want := range map[string]string{
		"1 2 2\n0 1 0\n0 2 2\n0 1 2  O to move":           "XOO/.X./.OO/.XO",
		"1,1,1\n2,0,1\n1,1,1\n2,2,1":                      "XXX/O.X/XXX/OOX", // a cell would be taken twice
		"1|0|0\n-+-+-\n2|1|1\n-+-+-\n1|0|1\n-+-+-\n2|2|2": "X../OXX/X.X/OOO",
	} {
		expectBoards(t, text, Options{}, want)
	}
}

func TestWhatIsRefusedByName(t *testing.T) {
	for text, want := range map[string]string{
		"[[0,0],[2,0],[1,1],[2,1],[2,2]]": "list of moves",
		"[(1, 1), (0, 2)]":                "list of moves",
		"(0,0) (1,1) (2,2)":               "list of moves",
		"1 1\n0 0\n2 1":                   "list of moves",
		"1,1\n3,3\n2,1\n1,3":              "list of moves",
		"11 00 21":                        "list of moves",
		"[4, 0, 8, 2]":                    "list of moves",
		"5 1 9 3 2 8 7 4 6":               "list of moves",
		"1,2,3,4,5,6,7,8,9,Winner\n1,4,2,5,3,,,,,1\n":                                 "list of moves",
		"XO. X.. ...\n.X. .O. .X.\n..O ... ...\n":                                     "put grids one under another",
		"100 120 121\n000 000 000\n000 000 000\n":                                     "put grids one under another",
		"0,1,2\n2,1,2\n2,1,1\n1,1,1\n2,2,2":                                           "may name the columns or be a row",
		`{"220", "12*", "100"} <- here` + "\n" + `{"110", "121", "122"}`:              `"*" is not`,
		"XO..  X...\n.X..  .O..\n..O.  ....\n":                                        "set the size",
		"X | | | X | | | X |\n---+---+--- ---+---+--- ---+---+---\n| | | | | | | |\n": "line",
		"0,1,2,0,0,1,0,0,0,2\n1,1,0,0,0,2,0,0,0,0\n2,0,0,0,0,1,0,0,0,0\n":             "name the columns",
		"0 1 2 0 0 1 0 0 0 2\n1 1 0 0 0 2 0 0 0 0\n":                                  "name the columns",
		`{"board": "XO..X...O", "next": ["X..", "...", "..."]}`:                       `"next" seems to hold a board`,
		`[["X","O",""],["","X",""],["","","XO"]]`:                                     `"XO" is not`,
		"X\n    X    \nXO       \n":                                                   "line 1",
		"import java.util.*;\npublic class Main {\n  int x;\n}\n":                     "Java source code",
		"#include <iostream>\nint main() {\n}\n":                                      "C++ source code",
		"def wins(b):\n    return b[0] == 'X'\n":                                      "Python source code",
		`{"cells": [{"cell_type": "code", "source": []}], "nbformat": 4}`:             "notebook",
		"b2 a1 c3": "list of moves",
		"[[1,1,1],[0,0,2],[2,1,1],[0,1,2],[0,2,1],[2,0,2]]":     "list of moves",
		`[["X",1,1],["O",0,0],["X",2,1]]`:                       "list of moves",
		"[[[1,0,0],[0,0,0],[0,0,0]],[[0,0,0],[0,1,0],[0,0,0]]]": "a plane for each player",
		"[[1,0,0,0,0,0,0,0,0],[0,0,0,0,1,0,0,0,0]]":             "a plane for each player",
		"[1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0]":                 "a plane for each player",
		strings.Repeat("[0,0,1]\n", 8) + "[1,0,0]":              "a plane for each player",
		"    X  \n     O \n       ":                             "or X../.O./...: write",
		" X  O    \n    X    \n       O ":                       "or XO./.X./..O: write the blanks as dots",
		"x,o,b,b,x,b,b,b,o,x":                                   "may be XO./.X./..O or O../X../.OX: name the columns",
		"XO..X...O\n---------\nX........":                       "line 2: this may be a border or the empty board",
		"X| | |O|\n |O| | |\n | | |X|":                          "may be a border, or stand before an empty column",
		"Ada, X#      ,won\nBo,     X   ,won":                   "line 1, column 7",
		`"OO \nO  \n XX"` + "\n" + `" O \nXZ \nX O"`:            "line 2",
		"XO..X...O\n....YY...":                                  `line 2, column 5: "Y" is not`,
		"XO..X...O\nab.cd.ef.":                                  "line 2, column 1",
		"..ab.....\nXO..X...O":                                  `line 1, column 3: "a" is not`,
		"XO  X   O\n   who   ":                                  "line 2, column 4",
		"X O .\n. X .\n. . O and so on":                         "line 3",
		"XO \n X \n  O to move":                                 writeDots,
		"XO X\n X  \n  O ":                                      "or set the size",
		"|OX  |\n|O X |\n|    |":                                "or set the size",
		"---\nXO-\n-X-\n--O\n---":                               "the lines of dashes may be borders or rows",
		"  1 2 3\n1 X O .\n3 . X .\n2 . . O":                    "line",
		"  A B C D\n1 X O .\n2 . X .\n3 . . O":                  "line",
	} {
		if got, err := boardsOf(text, Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %q, %v; want an error with %q", text, got, err, want)
		}
	}
}

func TestAReadingDoesNotDependOnHowManyBoardsComeFirst(t *testing.T) {
	const corner, empty = "X../.../...", ".../.../..."
	for _, c := range []struct{ repeated, last, want string }{
		{"XO..X...O\n", "---------\nX--------\n", empty + " " + corner},
		{"XO..X...O\n", "X        \n", corner},
		{"XO  X   O\n", "X\n", corner},
		{"XO.\n.X.\n..O\n\n", "---\n---\n---\n\nX--\n---\n---", empty + " " + corner},
		{"X O .\n. X .\n. . O\n-----\n", "X . .\n. . .\n. . .", corner},
		{"XO \n X \n  O\n---\n", "X  \n   \n   ", corner},
		{"x,o,b,b,x,b,b,b,o,no\n", "x,b,b,b,b,b,b,b,b,yes", corner},
		{"XO..X...O\n", "....YY...", ""},
		{"x,o,b,b,x,b,b,b,o,no\n", "b,b,b,b,zz,b,b,b,b,no", ""},
	} {
		for _, count := range []int{1, 2, 3, 9, 10, 85, 86, 998, 1000, 1001} {
			got, err := boardsOf(strings.Repeat(c.repeated, count)+c.last, Options{})
			want := strings.Repeat(sample+" ", count) + c.want
			if (err != nil) != (c.want == "") || err == nil && got != want {
				t.Errorf("%d of %q, then %q: %v, ending %q", count, c.repeated, c.last, err, got[max(len(got)-30, 0):])
			}
		}
	}
}

func TestLinesThatAreLeftOutAreNamed(t *testing.T) {
	text := "$ java Main\nMy boards\n# two of them\n  A B C\n1 X O .\n2 . X .\n3 . . O\n\nAgain\n\n" +
		"  A B C\n1 X O .\n2 . X .\n3 . . O\nDone.\n$ "
	reading, err := ReadStrictly([]byte(text), Options{}, ignore)
	slices.SortFunc(reading.LeftOut, func(a, b Omission) int { return a.Line - b.Line })
	want := []Omission{{Console, 1, 2}, {Title, 2, 1}, {Comment, 3, 1}, {Coordinates, 4, 2}, {Caption, 9, 1},
		{Closing, 15, 1}}
	if err != nil || !slices.Equal(reading.LeftOut, want) {
		t.Errorf("got %v, %v", reading.LeftOut, err)
	}
}

func TestSharedCases(t *testing.T) {
	for _, name := range []string{"board-texts.jsonl", "hard-texts.jsonl"} {
		data, err := os.ReadFile("../../../../shared/" + name)
		if err != nil {
			t.Skip("../shared/" + name + " is absent")
		}
		for line := range strings.Lines(string(data)) {
			var c struct {
				Text, Error string
				Boards      []string
				OrError     bool `json:"or_error"`
			}
			if err := json.Unmarshal([]byte(line), &c); err != nil {
				t.Fatal(err)
			}
			got, err := boardsOf(c.Text, Options{First: engine.X})
			refused := err != nil && (c.Error != "" || c.OrError)
			if !refused && (err != nil || c.Error != "" || got != strings.Join(c.Boards, " ")) {
				t.Errorf("%s: got %q, %v", line, got, err)
			}
		}
	}
}
