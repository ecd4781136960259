package e2e

import (
	"testing"

	"github.com/chromedp/chromedp"
)

const (
	lostGame   = "?board=OOX/.X./X.O&mode=play&moves=0-4-1-2-8-6"
	emptyCell  = `[data-testid^="cell-"][data-mark="."]`
	outOfReach = "size=8x8&k=4&misere=1"
)

func TestPlayingAndReviewingAGame(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.click(hook("mode-play"))
	p.wantCount("[data-verdict]", 0)
	for _, move := range []struct {
		cell  int
		board string
	}{{0, "O...X...."}, {1, "OOX.X...."}, {8, "OOX.X.X.O"}} {
		p.click(cell(move.cell))
		p.wantBoard(move.board)
	}
	p.wantTextWith(hook("review"),
		"Move 5, O at the bottom right, turned a draw into a loss. Better was the bottom left")
	p.click(hook("retry"))
	p.wantVerdict("OOX.X....", "DRAW")
	p.choose(hook("opponent-menu"), "person")
	p.click(cell(6))
	p.wantVerdict("OOX.X.O..", "DRAW")
	p.choose(hook("opponent-menu"), "perfect")
	p.wantBoard("OOXXX.O..")
	p.click(hook("take-back"))
	p.wantBoard("OOX.X....")
}

func TestAPhonePointsToTheReview(t *testing.T) {
	t.Parallel()
	p := open(t, lostGame)
	p.waitFor(hook("mistake"))
	p.wantCount(hook("see-review"), 0)
	p.resize(360, 740)
	p.run("scrollTo(0, 0)")
	p.wantInView(hook("see-review"))
	p.screenshot("review-pointer")
	p.click(hook("see-review"))
	p.wantInView(hook("mistake"))
}

func TestChangingSidesNeverWinsALostGame(t *testing.T) {
	t.Parallel()
	p := open(t, lostGame)
	p.wantText(hook("play-status"), "The computer has won.")
	p.click(hook("side-X"))
	p.wantTextWith(hook("play-status"), "Your move, as X.")
	p.wantCount(emptyCell, 8)
	p.back()
	p.wantText(hook("play-status"), "The computer has won.")
}

func TestChangingTheFirstPlayerKeepsTheGame(t *testing.T) {
	t.Parallel()
	p := open(t, "?mode=play&opponent=person")
	for _, move := range []int{0, 4, 1} {
		p.click(cell(move))
	}
	p.wantVerdict("OO..X....", "DRAW")
	p.click(hook("rules"))
	p.click(hook("first-X"))
	p.wantVerdict("XX..O....", "DRAW")
	p.click(hook("take-back"))
	p.wantVerdict("X...O....", "DRAW")
}

func TestAGameOutlivesAVisitToSetUp(t *testing.T) {
	t.Parallel()
	p := open(t, lostGame+"&opponent=fallible")
	p.click(hook("mode-edit"))
	p.wantCount(hook("review"), 0)
	p.reload()
	p.click(hook("view-gallery"))
	p.click(hook("view-board"))
	p.click(hook("mode-play"))
	p.wantTextWith(hook("review"), "Move 5")
	waitEqual(p, visible(hook("opponent-menu"))+".value", "fallible")
}

func TestUndoKeysInPlay(t *testing.T) {
	t.Parallel()
	p := open(t, "?mode=play")
	p.click(cell(0))
	p.click(cell(1))
	p.wantBoard("OOX.X....")
	p.press("z", chromedp.ModifierCtrl)
	p.wantBoard("O...X....")
	p.press("y", chromedp.ModifierCtrl)
	p.wantBoard("OOX.X....")
	p.reload()
	p.press("z", chromedp.ModifierCtrl)
	p.wantBoard("O...X....")
}

func TestACancelledOpponentDoesNotClaimToThink(t *testing.T) {
	t.Parallel()
	p := newTab(t)
	p.watchWorkers()
	p.open(siteURL + "?mode=play&size=4x4")
	p.wantText(hook("verdict"), "DRAW")
	p.run("workers.holding = true")
	p.click(cell(0))
	p.wantText(hook("play-status"), "The computer is thinking.")
	p.click(hook("cancel"))
	p.wantText(hook("play-status"), "The computer has stopped before its move.")
	p.run("workers.release()")
	p.wantCount(emptyCell, 15)
	p.click(hook("go-on"))
	p.wantTextWith(hook("play-status"), "Your move, as O.")
	p.wantCount(emptyCell, 14)
}

func TestAGuessSaysSoAndIsNoVerdict(t *testing.T) {
	t.Parallel()
	p := open(t, "?mode=play&"+outOfReach)
	p.click(cell(27))
	const guess = "a guess: it ran out of time to be sure"
	p.wantTextWith(hook("play-status"), guess)
	p.wantCount(emptyCell, 62)
	p.wantText(hook("verdict"), "")
	p.reload()
	p.wantTextWith(hook("play-status"), guess)
	p.click(emptyCell)
	p.wantCount(emptyCell, 60)
	p.click(hook("take-back"))
	p.wantCount(emptyCell, 62)
	p.wantTextWith(hook("play-status"), guess)
}

func TestAWholeGameOnALargeBoard(t *testing.T) {
	t.Parallel()
	p := open(t, "?mode=play&size=5x5&k=4")
	for over := false; !over; {
		marks := p.count(emptyCell)
		p.click(emptyCell)
		p.wantCount(emptyCell, marks-2)
		over = p.text(hook("play-status")) == "The computer has won."
	}
	p.wantTextWith(hook("review"), "turned a draw into a loss")
	p.checkAccessibility()
}

func TestAReviewNamesOnlyProvedMistakes(t *testing.T) {
	t.Parallel()
	p := open(t, "?mode=play&opponent=person&k=4&misere=1&moves=0-63-1-61-2-47-3"+
		"&board=OOOO..../......../......../......../......../.......X/......../.....X.X")
	p.wantTextWith(hook("review"), "not solved yet, so they may or may not be mistakes")
	p.click(hook("cancel"))
	p.wantTextWith(hook("review"), "Moves 1 to ")
	p.wantCount(hook("mistake"), 0)
}

func TestAFinishedGameOutlivesALookAtOtherBoards(t *testing.T) {
	t.Parallel()
	p := open(t, lostGame+"&show=symmetry")
	p.click("li:nth-child(2) " + hook("image"))
	p.click(hook("mode-play"))
	p.waitFor(hook("mistake"))

	p.click(hook("view-gallery"))
	p.click(hook("gallery-item") + ":nth-child(3)")
	p.click(hook("mode-play"))
	p.click(hook("last-game"))
	p.waitFor(hook("mistake"))
}
