package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"

	"tictac/app/internal/grade/solvers/cases"
)

func TestBulkVerdicts(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.pasteInto(hook("board-text"), "XO..X...O\nXXXOO....\nOOO......\n")
	p.click(hook("switch-bulk"))
	p.wantText(hook("bulk-summary"), "3 boards with X first: 1 INVALID and 2 FIRST.")
	if _, table := p.download(hook("download")); !strings.Contains(string(table), "\nXXX/OO./...,FIRST,0,,2,") {
		t.Errorf("the table is\n%s", table)
	}
	p.click(hook("bulk-row") + ":nth-child(2) a")
	p.wantVerdict("XXXOO....", "FIRST")
	p.dropFile(file{"all.txt", rightList(t)})
	p.wantText(hook("bulk-summary"), "765 boards with X first: 412 FIRST, 202 SECOND and 151 DRAW.")
	p.click(hook("next-page"))
	p.wantText(hook("bulk-row")+" td", "51")
	p.upload(hook("board-file"), file{"damaged.txt", "XO..X...O\nXO..X..?O\n"})
	p.wantTextWith(hook("error"), "damaged.txt: line 2")

	p.upload(hook("board-file"), file{"damaged.txt", "XO..X..?O\n"}, file{"good.txt", "XO..X...O\nXXXOO....\n"})
	p.wantTextWith(hook("error"), "damaged.txt: line 1")
	p.wantText(hook("bulk-summary"), "2 boards with X first: 2 FIRST.")
	p.screenshot("bulk-refusal")
	if _, table := p.download(hook("download")); !strings.Contains(string(table), "\n,,,,,damaged.txt,\"line 1") {
		t.Errorf("the table is\n%s", table)
	}
}

func TestAPastedBoardReplacesTheLastAndClearClosesTheTable(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	pasteAtCaret := func(text string) { call(p, input.InsertText, input.InsertTextParams{Text: text}) }
	p.click(hook("board-text"))
	pasteAtCaret("XO./.../.OX")
	p.wantVerdict("XO.....OX", "FIRST")
	pasteAtCaret("O../.X./...")
	p.wantVerdict("O...X....", "DRAW")
	waitEqual(p, element(hook("board-text"))+".value", "O../.X./...")
	pasteAtCaret("OO.\nXX.\n..X\n")
	p.wantVerdict("OO.XX...X", "INVALID")

	pasteAtCaret("XO..X...O\nXXXOO....\n")
	p.wantCount(hook("bulk-row"), 2)
	p.click(hook("clear"))
	p.wantCount(hook("bulk"), 0)
	waitEqual(p, element(hook("board-text"))+".value", "")
	p.upload(hook("board-file"), file{"all.txt", rightList(t)})
	p.wantTextWith(hook("bulk-summary"), "765 boards")
	p.click(hook("clear"))
	p.wantCount(hook("bulk"), 0)
}

func TestTheNextPageOfVerdictsComesIntoView(t *testing.T) {
	t.Parallel()
	for _, size := range [][2]int64{{1280, 720}, {360, 640}} {
		p := newTab(t)
		p.resize(size[0], size[1])
		p.open(siteURL + "?first=X")
		p.upload(hook("board-file"), file{"all.txt", rightList(t)})
		p.wantInView(hook("bulk-summary"))
		for _, line := range []string{"51", "101"} {
			p.click(hook("next-page"))
			p.wantText(hook("bulk-row")+" td", line)
			p.wantInView(hook("bulk-row") + " td")
		}
	}
}

func TestTheTableShowsWhereLabelsDisagree(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.upload(hook("board-file"), file{"answers.txt", faultyAnswers(t, cases.Verdicts)})
	p.wantText(hook("bulk-labels"), "412 of the 19,683 labels disagree with the verdict.")
	p.wantCount(hook("disputed"), 0)
	p.click(hook("only-disputed"))
	p.wantCount(hook("disputed"), 50)
	p.wantText(hook("bulk-row")+" td", "882")
	p.wantText(hook("disputed"), "✗ labelled FIRST")
	p.wantTextWith(".pager", "of 9")
	p.checkAccessibility()
	for _, width := range []int64{1280, 360} {
		p.resize(width, 720)
		p.click(hook("next-page"))
		p.wantInView(hook("disputed"))
		p.screenshot(fmt.Sprint("disputed-", width))
	}

	p.upload(hook("board-file"), file{"right.txt", "XO./.../.OX,first\nO../.X./...,Draw\n"})
	p.wantText(hook("bulk-labels"), "None of the 2 labels disagrees with the verdict.")
	p.upload(hook("board-file"), file{"other.txt", strings.Repeat("O../.X./...,ongoing\n", 2) + "XO./.../.OX,draw\n"})
	p.wantCount(hook("bulk-row"), 3)
	p.wantCount(hook("bulk-labels")+","+hook("disputed"), 0)
}
