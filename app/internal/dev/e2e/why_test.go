package e2e

import (
	"strings"
	"testing"

	"tictac/app/internal/dev/naive"
)

// wantPairsOnEveryLine checks the main board's pairs against the lines that a mark could still complete.
func (p *tab) wantPairsOnEveryLine(b naive.Board, mark byte) {
	p.t.Helper()
	p.waitFor(".board-side .pair-link")
	pairs := eval[[]string](p, `sight.all('[data-testid^="cell-"]').map((c) => c.dataset.pair ?? "")`)
	cellsOf := map[string]int{}
	for _, pair := range pairs {
		cellsOf[pair]++
	}
	for _, line := range b.OpenLines(mark) {
		onLine, held := map[string]int{}, false
		for _, cell := range line {
			pair := pairs[cell]
			onLine[pair]++
			held = held || pair != "" && onLine[pair] == 2 && cellsOf[pair] == 2
		}
		if !held {
			p.t.Errorf("the line %v holds no pair of %q", line, pairs)
		}
	}
}

func TestTheReasonsForAWin(t *testing.T) {
	t.Parallel()
	p := open(t, "?board=OX./.../...")
	p.click(hook("show-why"))
	p.wantTextWith(hook("story"), "O plays the bottom left and makes a fork")
	p.wantCount(hook("story")+" li:nth-child(2) .threat", 0)
	p.wantCount(hook("story")+" li:nth-child(3) .threat", 2)
	p.wantTextWith(hook("notes"), "Win in 3 moves")

	p.open(siteURL + "?size=6x5&k=4&show=why&hints=0")
	p.wantTextWith(hook("summary"), "O wins by playing")
	p.wantTextWith(hook("story")+" li:last-child", "and wins.")
}

func TestAPairingIsDrawnOnTheBoard(t *testing.T) {
	t.Parallel()
	for _, misere := range []string{"", "&misere=1"} {
		p := open(t, "?size=5x5"+misere)
		p.wantText(hook("verdict"), "DRAW")
		p.wantCount("[data-pair]", 0)
		p.click(hook("show-why"))
		p.wantTextWith(hook("defence-O"), "holds one of these pairs")
		p.wantPairsOnEveryLine(naive.NewGame(5, 5, 5, false).Start(), 'O')
		p.wantCount("[data-pair]", 24)
		p.wantTextWith(hook("notes"), "Every move draws")
		p.wantCount(hook("stealing"), 1-strings.Count(misere, "="))
		p.checkAccessibility()
		if _, svg := p.saveFigure("reasons", "svg"); strings.Count(string(svg), "cannot win<") != 2 {
			t.Errorf("the saved reasons are\n%s", svg)
		}
		p.click(hook("show-why"))
		p.wantCount("[data-pair]", 0)
	}
}

func TestEachSideOfADrawHasItsOwnPairs(t *testing.T) {
	t.Parallel()
	const board = "X.../.O../..X./...O"
	b := naive.NewGame(4, 4, 4, false).Parse(board)
	p := open(t, "?show=why&board="+board)
	p.wantPairsOnEveryLine(b, 'O')
	p.click(hook("beat-O"))
	p.wantText(hook("claim"), "O never loses, whatever X plays.")
	p.wantPairsOnEveryLine(b, 'X')
	p.reload()
	p.wantPairsOnEveryLine(b, 'X')
}

func TestTheReasonsForADrawLeadToItsProof(t *testing.T) {
	t.Parallel()
	p := open(t, "?show=why")
	p.wantTextWith(hook("defence-X"), "O plays the centre. Then every line that X could still complete")
	p.wantTextWith(hook("stealing"), "So X has no such plan.")
	p.wantCount(hook("defence-O")+" li", 3)
	// These pairs hold only after a move, so they are not put on the board.
	p.wantCount("[data-pair]", 0)
	p.click(hook("follow-try"))
	p.wantProofBoard("O../.X./...")
	p.wantInView(hook("proof-board"))
	p.back()
	p.click(hook("beat-O"))
	p.wantText(hook("claim"), "O never loses, whatever X plays.")

	p.open(siteURL + "?board=OXO/OXX/XO.&show=why")
	p.wantTextWith(hook("defence-O"), "No line is left for O")
}

func TestAnUnsolvedBoardHasNoReasons(t *testing.T) {
	t.Parallel()
	p := open(t, "?size=8x8&k=4&misere=1&show=why")
	p.wantTextWith(hook("awaiting"), "as soon as the board is solved")
	p.click(hook("cancel"))
	p.click(hook("show-proof"))
	p.wantTextWith(hook("awaiting"), "nothing to explain")
}

func TestAWinsLengthFollowsItsVerdict(t *testing.T) {
	t.Parallel()
	p := open(t, "?size=6x5&k=4&hints=0")
	p.wantText(hook("verdict"), "FIRST")
	p.waitUntil(textOf(hook("reason")) + `.match(/wins in \d+ moves \(\d+ plies\)/)`)
}

func TestExercisesSayThatTheyStayAt16Cells(t *testing.T) {
	t.Parallel()
	p := open(t, "?size=5x5")
	p.click(hook("view-exercises"))
	p.click(hook("rules"))
	p.click(hook("size-5x5"))
	p.wantTextWith(hook("too-large"), "up to 16 cells")
	p.open(siteURL + "?size=5x5&mode=quiz&seed=week3")
	p.wantTextWith(hook("too-large"), "up to 16 cells")
}

func TestAMirroredMoveIsShownWithItsOwnAnswer(t *testing.T) {
	t.Parallel()
	p := open(t, "?board=O../.../...&show=why")
	p.wantTextWith(hook("defence-O"), "after the left edge, X answers at the bottom left.")
	p.wantAttribute(hook("defence-O")+" "+hook("mirror"), "aria-label", "After the left edge, answer at the bottom left")
}
