package notation

import (
	"errors"
	"strings"
	"testing"

	"tictac/app/internal/words"
	"tictac/engine"
)

// boardsOf returns the slashed boards of a text, joined by spaces.
func boardsOf(text string, options Options) (string, error) {
	var boards []string
	_, err := Read([]byte(text), options, func(e Entry) error {
		var board []byte
		for cell := range engine.Cell(e.Rows * e.Cols) {
			if cell > 0 && int(cell)%e.Cols == 0 {
				board = append(board, '/')
			}
			board = append(board, map[engine.Mark]byte{engine.Empty: '.', engine.O: 'O', engine.X: 'X'}[e.Board.At(cell)])
		}
		boards = append(boards, string(board))
		return nil
	})
	return strings.Join(boards, " "), err
}

func expectBoards(t *testing.T, text string, options Options, want string) {
	t.Helper()
	if got, err := boardsOf(text, options); err != nil || got != want {
		t.Errorf("%q: got %q, %v; want %q", text, got, err, want)
	}
}

const sample = "XO./.X./..O"

func TestOneBoardInManyNotations(t *testing.T) {
	for _, text := range []string{
		// Lines and rows.
		"Xo__x___O", "XO  X   O ", "  XO..X...O  ", "XO..X...O\t", `"XO  X   O"`, "`XO..X...O`", "|XO  X   O|",
		"XO. .X. ..O", "XO. / .X. / ..O", "XO / X /  O", "XO  /  X  /   O", "XO | X |  O", "|XO.|.X.|..O|",
		"XO.,.X.,..O", "XO., .X., ..O", "XO , X ,  O", "XO ,  X ,   O", "XO.;.X.;..O", "XO.\t.X.\t..O", "XO-|-X-|--O",
		"X O . . X . . . O", "X O . / . X . / . . O", "Board: XO..X...O", "1. XO./.X./..O",
		// Grids.
		"XO \n X \n  O", "XO\n X\n  O\n", "  XO.\n  .X.\n  ..O\n", "\n\nXO.\r.X.\r..O\r", "XO.\r\r\n.X.\r\r\n..O",
		"3\nXO.\n.X.\n..O",
		"X O  \n  X  \n    O", "X O\n  X\n    O", " X  O  -\n -  X  -\n -  -  O", "X O 3\n4 X 6\n7 8 O", "XO3\n4X6\n78O",
		"XO. \n.X.\n..O  ",
		"My board:\nXO.\n.X.\n..O\nend", "```\nXO.\n.X.\n..O\n```", "+---+\n|XO |\n| X |\n|  O|\n+---+",
		// Drawn grids.
		"X|O| \n-+-+-\n |X| \n-+-+-\n | |O", " X | O |\n-----------\n   | X |\n-----------\n   |   | O",
		"X | O |  \n  | X |  \n  |   | O",
		" X | O |   \n   | X |   \n   |   | O ", " X | O |   \n---|---|---\n   | X |   \n---|---|---\n   |   | O ",
		"X | O | -\n- | X | -\n- | - | O", "X|O|_\n_|X|_\n_|_|O", "_X_|_O_|___\n___|_X_|___\n   |   | O ",
		"X | O | 2\n--+---+--\n3 | X | 5\n--+---+--\n6 | 7 | O", "X | 0 | 3\n4 | X | 6\n7 | 8 | 0",
		"┌───┬───┬───┐\n│ X │ O │   │\n├───┼───┼───┤\n│   │ X │   │\n├───┼───┼───┤\n│   │   │ O │\n└───┴───┴───┘",
		"  +---+---+---+\n  | X | O |   |\n  +---+---+---+\n  |   | X |   |\n  +---+---+---+\n" +
			"  |   |   | O |\n  +---+---+---+",
		"-------------\n| X | O |   |\n-------------\n|   | X |   |\n-------------\n|   |   | O |\n-------------",
		"---------\n| X O _ |\n| _ X _ |\n| _ _ O |\n---------",
		"     |     |\n  X  |  O  |\n_____|_____|_____\n     |     |\n     |  X  |\n_____|_____|_____\n" +
			"     |     |\n     |     |  O\n     |     |",
		"[X][O][ ]\n[ ][X][ ]\n[ ][ ][O]",
		// Markdown.
		"| X | O | |\n|---|---|---|\n| | X | |\n| | | O |", "| | | |\n|:-:|:-:|:-:|\n| X | O | |\n| | **X** | |\n| | | O |",
		"| | | |\n|-|-|-|\n|X|O| |\n| |X| |\n| | |O|",
		"| 1 | 2 | 3 |\n|---|---|---|\n| X | O | . |\n| . | X | . |\n| . | . | O |",
		"|   | A | B | C |\n|---|---|---|---|\n| 1 | X | O |   |\n| 2 |   | X |   |\n| 3 |   |   | O |",
		"| Board | Verdict |\n|---|---|\n| `XO./.X./..O` | DRAW |",
		// Code.
		`String[] board = {"XO.", ".X.", "..O"};`, `whoWins(new String[]{"XO.", ".X.", "..O"})`,
		`[]string{"XO.", ".X.", "..O"}`,
		"char[][] board = new char[][] {\n  {'X', 'O', ' '}, // top\n  {' ', 'X', ' '},\n  /* last */ {' ', ' ', 'O'},\n};",
		"int b[3][3] = {{1,2,0},{0,1,0},{0,0,2}};", `"XO.", ".X.", "..O"`, `"XO." ".X." "..O"`,
		"\"XO.\",\n\".X.\",\n\"..O\"", `("XO ", " X ", "  O")`,
		"[['X', 'O', None], [None, 'X', None], [None, None, 'O']]", `[["X","O",null],[null,"X",null],[null,null,"O"]]`,
		`["X","O","","","X","","","","O"]`,
		"[[ 1 -1  0]\n [ 0  1  0]\n [ 0  0 -1]]",
		"array([[ 1., -1.,  0.],\n       [ 0.,  1.,  0.],\n       [ 0.,  0., -1.]], dtype=float32)",
		"[['X' 'O' ' ']\n [' ' 'X' ' ']\n [' ' ' ' 'O']]", "['X', 'O', ' ']\n[' ', 'X', ' ']\n[' ', ' ', 'O']",
		"[1 2 0; 0 1 0; 0 0 2]",
		"[[X, O,  ], [ , X,  ], [ ,  , O]]", "[XO., .X., ..O]", "[XO ,  X ,   O]", "[ 1, 2, 0, 0, 1, 0, 0, 0, 2, ]",
		`List.of("XO.", ".X.", "..O")`,
		"[\n [\n  1,\n  2,\n  0\n ],\n [\n  0,\n  1,\n  0\n ],\n [\n  0,\n  0,\n  2\n ]\n]",
		"{{Mark.X, Mark.O, EMPTY}, {EMPTY, X, EMPTY}, {EMPTY, EMPTY, O}}",
		`{"board":"XO./.X./..O","verdict":"DRAW","plies":null,"reason":"\"X\" [",` +
			`"moves":[{"cell":2,"verdict":"DRAW","plies":null}]}`,
		`{"id": 7, "board": ["XO ", " X ", "  O"]}`, `board = "XO..X...O"`,
		// Tables.
		"x;o;b;b;x;b;b;b;o;negative", "x\to\tb\tb\tx\tb\tb\tb\to", `"x","o","b","b","x","b","b","b","o","a, ""b"""`,
		"x, o, b, b, x, b, b, b, o, true,",
		"X,O,,,X,,,,O", "X,O, , ,X, , , ,O", "X,O,\n,X,\n,,O", "X\tO\t\n\tX\t\n\t\tO\n", "game 1,x,o,b,b,x,b,b,b,o",
		"17,x,o,b,b,x,b,b,b,o,1",
		"TL,TM,TR,ML,MM,MR,BL,BM,BR,class\nx,o,b,b,x,b,b,b,o,negative", "a,b,c,d,e,f,g,h,i,winner\nx,o,b,b,x,b,b,b,o,x",
		"sep=;\nEndgames;;;;;;;;;\n;;;;;;;;;\nx;o;b;b;x;b;b;b;o;no\n;;;;;;;;;\nTotal;;;;;;;;;1",
		"0,1,2,3,4,5,6,7,8,y\n1,-1,0,0,1,0,0,0,-1,draw",
		"x1,x2,x3,x4,x5,x6,x7,x8,x9,label\n1,-1,0,0,1,0,0,0,-1,1", ",0,1,2\n0,X,O,\n1,,X,\n2,,,O",
		"board,verdict,plies,marks,images\nXO./.X./..O,DRAW,,4,8", "XO./.X./..O,FIRST,3,4,8", "line,board\n12,XO  X   O",
		"XO.,.X.,..O,draw",
		"@relation endgames\n@data\nx,o,b,b,x,b,b,b,o,negative",
		"BR,BM,BL,MR,MM,ML,TR,TM,TL\no,b,b,b,x,b,b,o,x", "c9,c8,c7,c6,c5,c4,c3,c2,c1\no,b,b,b,x,b,b,o,x",
		"Boards, sorted\nx,o,b,b,x,b,b,b,o",
		// Numbers.
		"X0 \n X \n  0", "X0\n X\n  0", "3x3\nXO.\n.X.\n..O", "3 3\nXO.\n.X.\n..O", "120/010/002,FIRST,3,4,8",
		"XO.|.X.|..O|", "X to move\nXO..X...O", "x,o,b,b,x,b,b,b,o,0",
		"120\n010\n002", "120/010/002", "1 2 0\n0 1 0\n0 0 2", "1 -1 0 0 1 0 0 0 -1", "1,2,0,0,1,0,0,0,2", "1-1001000-1",
		"12..1...2", "1\n120010002", "120 010 002",
		"1 | 2 | 0\n0 | 1 | 0\n0 | 0 | 2", "X0  X   0", "X O 0\n0 X 0\n0 0 O", "120,010,002", `["120","010","002"]`,
		// Other keyboards, word processors and encodings.
		"ＸＯ．．Ｘ．．．Ｏ", "ΧΟ..χ...ο", "×○··×···○", "❌⭕⬜\n⬜❌⬜\n⬜⬜⭕\ufe0f", "XO..X…O", "{“XO.”, “.X.”, “..O”}",
		"[‘XO ’, ‘ X ’, ‘  O’]",
		"XO\u00a0\u00a0X\u00a0 \u3000O", "XO––X–––O", "XO–X—O", "XO—X—-O", "1 −1 0\n0 1 0\n0 0 −1", "XO..\u200bX...O",
		"\x1b[31mX\x1b[0mO..X...O",
		"Caf\xe9\nXO..X...O", "XO..X...O\r\n\x1a",
		"\xff\xfeX\x00O\x00.\x00.\x00X\x00\x26\x20O\x00\r\x00\n\x00", "\xfe\xff\x00X\x00O\x00.\x00.\x00X\x20\x26\x00O",
	} {
		expectBoards(t, text, Options{}, sample)
	}
}

func TestListsAndSizes(t *testing.T) {
	const empty, centre, corner = ".../.../...", ".../.X./...", ".../.../..X"
	const two = sample + " " + centre
	for text, want := range map[string]string{
		"         ":                       empty,
		"---------":                       empty,
		"000000000":                       empty,
		"---|---|---":                     empty,
		"………":                             empty,
		"   \n   \n   ":                   empty,
		",,\n,,\n,,":                      empty,
		"b,b,b,b,b,b,b,b,b,draw":          empty,
		".../.../...,DRAW,,0,1":           empty,
		"0 | 1 | 2\n3 | 4 | 5\n6 | 7 | 8": empty,
		"123\n456\n789":                   empty,
		"   |   |\n---+---+---\n   | X |\n---+---+---\n   |   |": centre,
		"   | X |   ":                     centre,
		"   \n X \n   ":                   centre,
		"0 | 1 | 2\n3 | X | 5\n6 | 7 | 8": centre,
		"---\n-X-\n---":                   centre,
		"- | - | -\n- | X | -\n- | - | -": centre,
		"XO\n X\n O":                      "XO./.X./.O.",
		"X        \n        0\n":          "X../.../... .../.../..O",
		"game,X,O,,,X,,,O,":               "XO./.X./.O.",
		"x,o,b,b,x,b,b,b,o,no\nb,b,b,b,x,b,b,b,b,\nb,b,b,b,b,b,b,b,x,":      two + " " + corner,
		"X|.|.|.|.|.|.|.|.\n-+-\n.|.|.|.|.|.|.|.|.\n-+-\n.|.|.|.|.|.|.|.|O": "X......../........./........O",
		"X O X O X":                                                "X.O/.X./O.X",
		"X O X\nO X O\nO X O":                                      "XOX/OXO/OXO",
		"XOX OXO OXO":                                              "XOX/OXO/OXO",
		"X O X\nO X O\nO X .":                                      "XOX/OXO/OX.",
		"\n        X\n    X\n":                                     empty + " " + corner + " " + centre,
		"Boards\n\n        X\n    X\n":                             empty + " " + corner + " " + centre,
		"         \n        X\n":                                   empty + " " + corner,
		"\nXO  X   O\n    X    \n\n":                               two,
		"Boards\n\nXO  X   O\n    X\n":                             two,
		"XO  X   O\n\n    X\n":                                     two,
		"XO  X   O\n   \n    X    \n":                              two,
		"XO..X...O\n    X    \n":                                   two,
		"    X\nXO  X O\n":                                         centre + " XO./.X./O..",
		"XO..X...O\n.../.X./...":                                   two,
		"2\n120010002\n000010000":                                  two,
		"XO  X   O\n    X    \n2\n":                                two,
		"1: XO  X   O\n2:     X    \n":                             two,
		"2\nXO.\n.X.\n..O\n...\n.X.\n...":                          two,
		"XO \n X \n  O\n\n   \n X \n   \n":                         two,
		"XO.\n.X.\n..O\n-----\n...\n.X.\n...":                      two,
		`["XO  X   O", "    X    "]`:                               two,
		"[XO  X   O,     X    ]":                                   two,
		"XO | X |  O\n   | X |   ":                                 two,
		"[[1,2,0,0,1,0,0,0,2],[0,0,0,0,1,0,0,0,0]]":                two,
		"{\"XO.\", \".X.\", \"..O\"}\n{\"...\", \".X.\", \"...\"}": two,
		`[["XO.",".X.","..O"],["...",".X.","..."]]`:                two,
		"Board 1:\nXO.\n.X.\n..O\nBoard 2:\n...\n.X.\n...\n":       two,
		"Tic-tac-toe, X first\n---------\nXO  X   O\n    X    \nTotal: 2 boards.\n":   two,
		"--- X and O, version 1.0 ---\nXO..X...O\n# the centre\n....X....\nDone...\n": two,
		"Все доски\nXO..X...O\n....X....\n":                                           two,
		"XO..............": "XO../..../..../....",
		"XO              ": "XO../..../..../....",
		"               X\n          X\n    X": "" +
			"..../..../..../...X ..../..../..X./.... ..../X.../..../....",
		"XO..\n....\n..X.":                                      "XO../..../..X.",
		"XO  \n    \n  X ":                                      "XO./.../..X",
		"X O . .\n. . . .\n. . X .":                             "XO../..../..X.",
		"XO/../.X":                                              "XO/../.X",
		"XO./.X./..O\nXO../..../..X.":                           sample + " XO../..../..X.",
		"X | O | 3 | 4\n5 | 6 | 7 | 8\n9 | 10 | X | 12":         "XO../..../..X.",
		"X . . . .\n. . . . .\n. . O . .\n. . . . .\n. . . . .": "X..../...../..O../...../.....",
		"1 0 0 0 0\n0 0 0 0 0\n0 0 2 0 0\n0 0 0 0 0\n0 0 0 0 0": "X..../...../..O../...../.....",
		"X O 0 0 0\n0 0 0 0 0\n0 0 X 0 0\n0 0 0 0 0\n0 0 0 0 0": "XO.../...../..X../...../.....",
	} {
		expectBoards(t, text, Options{}, want)
	}
}

func TestOptions(t *testing.T) {
	expectBoards(t, "120010002", Options{First: engine.O}, "OX./.O./..X")
	for text, want := range map[string]string{
		"XO........X.":                       "XO../..../..X.",
		"XO        X\n     X":                "XO../..../..X. ..../.X../....",
		"XO..\n....\n..X.\n....\n.X..\n....": "XO../..../..X. ..../.X../....",
		"x,o,b,b,b,b,b,b,b,b,x,b,win":        "XO../..../..X.",
	} {
		expectBoards(t, text, Options{Rows: 3, Cols: 4}, want)
	}
	expectBoards(t, "X........\n....O....", Options{Rows: 2, Cols: 9}, "X......../....O....")
	expectBoards(t, "X.O.", Options{Rows: 1, Cols: 4}, "X.O.")
	if got, err := boardsOf("0 1 2\n  2 0\n0 1 0\n0 \n", Options{Rows: 1, Cols: 2}); err == nil {
		t.Errorf("an index with no cells after it gave %s", got)
	}
	if _, err := boardsOf(sample, Options{Rows: 4, Cols: 3}); err == nil || err.Error() != "line 1: 3 rows, not 4" {
		t.Errorf("a board of another size: %v", err)
	}
}

func TestErrorsNameThePlaceAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                 "there is no board",
		"Hello there\n":                    "there is no board",
		"[]":                               "no board",
		"X":                                "line 1, column 2: 1 cell, not 9",
		"XO..X...\nX.......":               "line 1, column 9: 8 cells, not 9",
		"XO\n X\n\n":                       writeDots,
		"X        \nXO  X    \nXO   X    ": "line 3, column 10: 10 cells",
		"[[1,2,0],[0,1,0],[]]":             "an empty list",
		"[" + strings.Repeat("“ХО..Х…О”, ", 30) + "“ХО..?…О”]": "line 1, column 337:",
		"X\n O\n  X\nO   X\nX\nO": writeDots,
		"201,122,#01":             `"#" is not`,
		"XO-\n-X-\n--=":           `line 3, column 3: "=" is not`,
		"x,o,b,b,x,b,b,b,no\nx,o,b,b,x,b,b,b,no\nx,o,b,b,x,b,b,b,no": "8 cells, not 9",
		"x,o,b,b,x,b,b,b,o,\"two\nlines\"":                           "must end on the line",
		"XO..":                                                       "4 cells, not 9",
		"XO..X...":                                                   "line 1, column 9: 8 cells, not 9",
		"XO..X... ":                                                  "8 cells, not 9",
		"XO  X":                                                      "5 cells, not 9",
		"XO..X...OX":                                                 "line 1, column 10: 10 cells, not 9",
		"XO..X...O...":                                               "set the size",
		"X O . . X":                                                  "5 cells, not 9",
		"XO. X...O":                                                  "line 1, column 4: a space among the cells",
		"XO./.X/..O":                                                 "line 1, column 7: row 2 is too short",
		"XO./.X./":                                                   "row 3 is too short",
		"XO.\n.X..\n..O":                                             "line 2, column 4: row 2 is too long",
		"XO.\n.X.\nabc":                                              "line 3: this may be a row",
		"XO.\n\n.X.":                                                 "3 cells, not 9",
		"Х…Z...O":                                                    `line 1, column 3: "Z" is not X, O or a blank`,
		"XO..é...O":                                                  `"é" is not`,
		"XObbXbbbO":                                                  `"b" is not`,
		"XO..X..8O":                                                  `line 1, column 8: "8" is not`,
		"120030002":                                                  "line 1, column 5: 3 is not 0 for a blank",
		"X0X0X00X0":                                                  "line 1, column 2: 0 may be a blank or the letter O",
		"[1,0,None,1,0,None,1,0,None]":                               "0 may be a blank or a player's mark",
		"1,2,0,0,1,0,0,0,-1":                                         "both 2 and -1",
		"XO..X..?O\nX........":                                       "line 1, column 8",
		"XO.abc..O\nX........":                                       "line 1, column 4",
		"X  abc  O\nX        ":                                       "line 1",
		"X........\nXO..X...O oops":                                  "line 2",
		"X........\nXO.":                                             "line 2, column 4: 3 cells, not 9",
		"X........\nXOX":                                             "line 2, column 4: 3 cells, not 9",
		"X        \nXO  X   OX":                                      "line 2, column 10: 10 cells, not 9",
		"X........\noops\nXO.......":                                 `line 2: "oops" is not a board`,
		"X........\nend\nXO.......":                                  `line 2: "end" is not a board`,
		"3\nX........\nXO.......":                                    "line 1: the count says 3, but the text has 2 boards",
		"12001000\n120010002":                                        "line 1",
		"120010002\n100000000\n1200":                                 "line 3",
		"        X\n\n    X\nX":                                      "line 2: an empty line may be",
		"XO\n X X\n  O":                                              "line 2, column 4: row 2 is too long",
		"XO.\n.X.\n..O\n...\n.X.\n...":                               "line 4: this may be row 4",
		"XO.\n.X.\n..O\n\n...\n.X.":                                  "line 5: 2 rows, where the board before has 3",
		"XO./.X./..O\nXO./.X.":                                       "line 2: 2 rows",
		"XO..X...O,X........":                                        "several boards or the rows of one",
		"XO.,.X.,..Z":                                                `column 11: "Z" is not`,
		"x,o,b,z,x,b,b,b,o,no":                                       `line 1, column 7: "z" is not`,
		"x,o,b,,x,b,b,b,o,no":                                        "an empty field",
		"x,o,b,b,x,b,b,b,no":                                         "8 cells, not 9",
		"X | O | 4\n4 | X | 6\n7 | 8 | O":                            "line 1, column 9: 4 is neither",
		"X | O |\n  | Z |\n  |   | O":                                `line 2, column 5: "Z" is not`,
		`{"XO.", ".X.", "..O"`:                                       "never closed",
		`{"XO.", ".X., "..O"}`:                                       "line 1",
		`{"XO.", "X", "..O"}`:                                        "row 2 is too short",
		"[[1,2,0],\n[0,true,0],[0,0,2]]":                             `line 2, column 4: "true" is not`,
		`{"name": "first"}`:                                          `no "board"`,
		"PK\x03\x04\x14\x00":                                         "zip archive",
		"\x00\x01\x02\x03\x04\x05":                                   "binary data",
		"\xff\xfeX\x00O":                                             "save the file with the encoding UTF-8",
		"XO..X\x85O":                                                 "line 1, column 6: the text is not UTF-8: save",
		"XO..X...O,Zo\xeb":                                           "save the file with the encoding UTF-8",
		"X\x00O\x00.\x00.\x00X\x00.\x00.\x00.\x00O\x00":     "save the file with the encoding UTF-8",
		strings.Repeat("[", 100) + "1":                      "nested too deeply",
		strings.Repeat("XO..X...\n", 3000):                  "line 1, column 9: 8 cells, not 9",
		strings.Repeat("X", 1000):                           "far too many cells",
		strings.Repeat("X......../", 8) + "X........":       "9x9 board is too large",
		"x,o,b,b,x,b,b,b,o,no\nx,o,b,b,x,b,b,b,o,x,no":      "line 2, column 21: more fields",
		"board,verdict\nXO./.X./..O,DRAW\nXO./.?./..O,DRAW": "line 3, column 6",
		strings.Repeat(" ", MaxBytes+1):                     "larger than 64 MiB",
	} {
		got, err := boardsOf(text, Options{})
		var placed *Error
		if !errors.As(err, &placed) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %q, %v; want an error with %q", words.Shorten(text), got, err, want)
		}
	}
}
