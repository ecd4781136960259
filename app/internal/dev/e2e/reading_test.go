package e2e

import (
	"strings"
	"testing"
)

func TestTheBoardFieldTakesNoMarginForCells(t *testing.T) {
	t.Parallel()
	for text, board := range map[string]string{
		"X O .\n. X .\n. . O  O to move\n":                        "XO..X...O",
		"---------\n| X O X |\n| O X O |\n| O X O |\n---------\n": "XOXOXOOXO",
		"    XO \n     X \n      O\n":                             "XO..X...O",
		"X|O| |\n |X| |\n | |O|\n":                                "XO..X...O",
		"0,1,2\n1,2,0\n0,1,0\n0,0,2\n":                            "OX..O...X",
		"  A B C\n1 X O .\n2 . X .\n3 . . O\n":                    "XO..X...O",
	} {
		p := open(t, "")
		p.pasteInto(hook("board-text"), text)
		p.wantBoard(board)
	}
}

func TestAListOfMovesIsRefusedAsWhatItIs(t *testing.T) {
	t.Parallel()
	p := open(t, "?board=O........")
	p.pasteInto(hook("board-text"), "[[0,0],[2,0],[1,1],[2,1],[2,2]]")
	p.wantTextWith(hook("error"), "looks like a list of moves")
	p.wantBoard("O........")
}

func TestTheBulkTableLosesNoLine(t *testing.T) {
	t.Parallel()
	p := open(t, "?first=X")
	p.dropFile(file{"many.txt", strings.Repeat("XO..X...O\n", 1000) + "---------\nX--------\n"})
	p.wantTextWith(hook("bulk-summary"), "1,002 boards")
	const arff = "@relation t\n@attribute c0 {x,o,b}\n@data\nx,o,b,b,x,b,b,b,o,no\nx,x,x,o,o,b,b,b,b,yes\n"
	p.dropFile(file{"uci.arff", arff})
	p.wantTextWith(hook("bulk-summary"), "2 boards with X first")
	p.dropFile(file{"damaged.txt", "XO..X...O\n....YY...\n"})
	p.wantTextWith(hook("error"), "damaged.txt: line 2, column 5")
}

func TestGridsSideBySideAreJudgedOneByOne(t *testing.T) {
	t.Parallel()
	p := open(t, "?first=X")
	const rule = "---+---+---  ---+---+---  ---+---+---\n"
	p.pasteInto(hook("board-text"), " X |   |        | X |        |   |\n"+rule+
		"   |   |        |   |        | X |\n"+rule+"   |   |        |   |        |   |\n")
	p.wantTextWith(hook("bulk-summary"), "3 boards")
}

func TestOnlyTheLastRunInAConsoleIsChecked(t *testing.T) {
	t.Parallel()
	p := open(t, "?view=check")
	p.pasteInto(hook("list-text"), strings.Repeat("$ java Main\n"+rightList(t), 2))
	p.wantTextWith(hook("report"), "Only the last was checked")
	p.wantAttribute(hook("report"), "data-result", "correct")
}

func TestAListForAnotherSizeOffersTheSwitch(t *testing.T) {
	t.Parallel()
	p := open(t, "?view=check&size=4x4")
	p.pasteInto(hook("list-text"), rightList(t))
	p.wantTextWith(hook("report-summary"), "looks like a list of 3x3 boards, but the size is set to 4x4")
	p.screenshot("other-size")
	p.click(hook("switch-size"))
	p.wantTextWith(hook("report-summary"), "All 765 boards")
	p.wantAttribute(hook("report"), "data-result", "correct")
	p.back()
	p.wantText(hook("switch-size"), "Check as 3x3")
}

func TestAReportCountsBoardsByMarksAndNamesTheBug(t *testing.T) {
	t.Parallel()
	var early []string
	for line := range strings.Lines(rightList(t)) {
		if strings.Count(line, " ") > 1 {
			early = append(early, line)
		}
	}
	p := open(t, "?view=check")
	p.pasteInto(hook("list-text"), strings.Join(early, ""))
	p.wantTextWith(hook("bug"), "no board with 8 or 9 marks")
	const eightMarks = " tbody tr:nth-child(9) td:nth-of-type"
	p.wantText(hook("by-marks")+eightMarks+"(1)", "0")
	p.wantText(hook("by-marks")+eightMarks+"(2)", "57")
	p.screenshot("by-marks")

	p.upload(hook("list-file"), file{"java.txt", strings.Repeat("[C@1b6d3586\n", 765)})
	p.wantTextWith(hook("bug"), "array printed as an address")
	p.screenshot("addresses")
	p.upload(hook("list-file"), file{"copied.txt", "PS C:\\hw> java Main\r\n" + rightList(t) + "PS C:\\hw> "})
	p.wantAttribute(hook("report"), "data-result", "correct")
	p.wantTextWith(hook("report"), "Line 1 comes from the console")
}
