package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func (p *tab) wantProofBoard(board string) {
	p.t.Helper()
	p.wantAttribute(hook("proof-board"), "data-board", board)
}

func TestAStepLinkShowsTheReleasedLine(t *testing.T) {
	t.Parallel()
	p := open(t, "?board=OX./.../...&show=proof&step=3")
	p.wantProofBoard("OX./.O./O.X")
	p.click(hook("step-end"))
	p.wantProofBoard("OXX/OO./O.X")
	p.click(hook("step-back"))
	p.wantTextWith(hook("proof-sentence"), "X cannot stop both threats")
	name, svg := p.saveFigure("step", "svg")
	if name != "tictac-OXX-_O_-O_X.svg" || !strings.Contains(string(svg), "stroke-dasharray") {
		t.Errorf("%s:\n%s", name, svg)
	}
	p.wantQuery("?board=OX./.../...&show=proof&step=4&first=O")
	p.reload()
	p.wantProofBoard("OXX/.O./O.X")

	p.open(siteURL + "?board=XXX/OOX/OOX&show=proof&first=X")
	p.wantText(hook("history")+" li:nth-child(9)", "X top right")
}

func TestFinishingAProofByHand(t *testing.T) {
	t.Parallel()
	p := open(t, "?board=OX./.../...")
	p.click(hook("show-proof"))
	p.wantText(hook("claim"), "O wins, whatever X plays.")
	p.click(cell(2))
	p.wantTextWith(".toast", "You choose only X's moves")
	p.click(hook("step-forward"))
	p.wantTextWith(hook("tries"), "X has 2 different moves. Pick one to see O's answer.")

	p.click(cell(6))
	p.wantProofBoard("OX./.O./X.O")
	p.wantTextWith(hook("proof-try"), "X plays the bottom left")
	p.wantText(hook("proof-leaf"), "✓ O has won.")
	p.wantTextWith(hook("tries"), "X has 2 different moves, and you have ruled out 1.")
	p.click(hook("show-why"))
	p.click(hook("view-gallery"))
	p.click(hook("view-board"))
	p.click(hook("show-proof"))
	p.reload()
	p.click(hook("step-forward"))
	p.wantCount(hook("proof-board")+` [data-state="refuted"]`, 5)
	p.wantAttribute(cell(8), "aria-label", "bottom right, empty, not tried")

	p.click(hook("next-try"))
	p.wantProofBoard("OX./.O./O.X")
	p.wantText(hook("proof-leaf"), "✓ X cannot stop both threats.")
	p.wantInView(hook("proof-finished"))
	p.wantAttribute(hook("next-try"), "aria-disabled", "true")
	p.checkAccessibility()
	p.back()
	p.wantProofBoard("OX./.O./...")
	p.wantCount(hook("proof-finished"), 0)
	p.click(hook("forget-tries"))
	p.wantQuery("?board=OX./.../...&show=proof&first=O")
}

func TestAttackingEitherSideOfADraw(t *testing.T) {
	t.Parallel()
	p := open(t, "?show=proof")
	p.wantText(hook("claim"), "X never loses, whatever O plays.")
	p.wantCount(hook("try"), 3)
	p.click(cell(0))
	p.wantProofBoard("O../.X./...")
	p.press(kb.ArrowRight + kb.Enter)
	p.wantProofBoard("OOX/.X./...")
	p.wantFocus(cell(1))

	p.click(hook("attack-O"))
	p.wantText(hook("claim"), "O never loses, whatever X plays.")
	p.wantProofBoard(".../.../...")
	p.click(hook("attack-X"))
	p.wantAttribute(cell(8), "data-state", "begun")
	p.wantAttribute(cell(4), "data-state", "untried")
	p.wantCount(".board", 1)
	p.click(hook("close-proof"))
	p.click(cell(4))
	p.wantQuery("?board=.../.O./...&first=O")
}

func TestChallengingAProofOnALargeBoard(t *testing.T) {
	t.Parallel()
	for _, game := range []struct{ rules, claim, end string }{
		{"size=6x6&k=4", "O wins, whatever X plays.", "O has won."},
		{"size=8x8&k=8&misere=1&attack=O", "O never loses, whatever X plays.", ""},
	} {
		p := open(t, "?show=proof&hints=0&"+game.rules)
		p.wantText(hook("claim"), game.claim)
		p.click(hook("step-forward"))
		p.wantTextWith(".words", "click any empty cell")
		p.click(hook("proof-board") + ` [aria-label*="empty"]`)
		p.wantTextWith(".words", "Move 3 of")
		p.click(hook("step-end"))
		p.waitUntil(textOf(".words") + `.match(/Move (\d+) of \1\b/)`)
		p.wantTextWith(hook("proof-leaf"), game.end)
		end := p.attribute(hook("proof-board"), "data-board")
		p.reload()
		p.wantProofBoard(end)
	}
}

func TestALinkCannotMakeAProofLie(t *testing.T) {
	t.Parallel()
	p := open(t, "?board=OX./.../...&show=proof&line=2-4&step=1&tried-o=4-7_4-8")
	p.wantTextWith(hook("proof-notice"), "That is a mistake, so the proof plays otherwise.")
	p.wantProofBoard("OX./.O./...")
	p.wantCount(hook("proof-finished"), 0)
	p.open(siteURL + "?show=proof&tried-x=" + strings.Repeat("1_", 2000))
	p.wantTextWith(hook("error"), "at most 3,000 characters")
	p.wantProofBoard(".../.../...")
}
