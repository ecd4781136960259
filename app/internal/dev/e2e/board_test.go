package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (p *tab) wantVerdict(board, verdict string) {
	p.t.Helper()
	p.wantBoard(board)
	p.wantText(hook("verdict"), verdict)
}

func (p *tab) wantQuery(query string) {
	p.t.Helper()
	waitEqual(p, "location.search", query)
}

func (p *tab) wantFocus(selector string) {
	p.t.Helper()
	p.waitUntil(js("document.activeElement.matches(%s)", selector))
}

// copied clicks an element and returns what it put on the clipboard.
func (p *tab) copied(selector string) string {
	p.t.Helper()
	p.run(`window.copied = null; navigator.clipboard.writeText = async (text) => { window.copied = text; }`)
	p.click(selector)
	p.wantText(".toast", "Copied")
	p.waitUntil("window.copied !== null")
	return eval[string](p, "window.copied")
}

func TestClickingJudgesABoard(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.wantVerdict(".........", "DRAW")
	p.wantTextWith(hook("rules"), "O moves first")
	p.click(cell(0))
	p.click(cell(1))
	p.wantVerdict("OX.......", "FIRST")
	p.wantTextWith(hook("reason"), "O, the first player, wins in 3 moves")
	p.wantQuery("?board=OX./.../...&first=O")
	p.click(cell(1))
	p.wantVerdict("OO.......", "INVALID")
	p.wantTextWith(hook("reason"), "O has 2 marks and X has 0")
	p.wantAttribute(cell(0), "aria-label", "top left, O, at fault")
	p.wantCount(".board .faulty", 1)
	p.click(cell(1))
	p.wantVerdict("O........", "DRAW")
	for _, number := range []int{3, 1, 4, 2} {
		p.click(cell(number))
	}
	p.wantVerdict("OOOXX....", "FIRST")
	p.wantText(hook("reason"), "O has already won.")
	p.wantCount(".board .completed", 1)
}

func TestAnInvalidBoardOffersTheOtherFirstPlayer(t *testing.T) {
	t.Parallel()
	p := open(t, "?board=O../XX./...")
	p.wantVerdict("O..XX....", "INVALID")
	p.wantTextWith(hook("reason"), "It is legal if X moves first.")
	p.click(hook("switch-first"))
	p.wantFocus(cell(0))
	p.wantVerdict("O..XX....", "DRAW")
	p.wantText(hook("unusual-rules"), "X moves first")
}

func TestUndoRedoClearExamplesAndBack(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.click(hook("example"))
	p.wantVerdict("OX.......", "FIRST")
	p.click(hook("clear"))
	p.wantBoard(".........")
	p.click(hook("undo"))
	p.wantBoard("OX.......")
	p.click(hook("redo"))
	p.wantBoard(".........")
	p.back()
	p.wantVerdict("OX.......", "FIRST")
	if got := p.copied(hook("copy-link")); got != siteURL+"?board=OX./.../...&first=O" {
		t.Errorf("copied %s", got)
	}
	p.forward()
	p.wantVerdict(".........", "DRAW")
}

func TestTypingAndPastingABoard(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	for _, text := range []string{"XO.....OX", "XO./.../.OX\r", "XO.\r...\r.OX", "{\"XO.\"\r\"...\"\r\".OX\"}"} {
		p.typeInto(hook("board-text"), text)
		p.wantVerdict("XO.....OX", "FIRST")
		p.click(hook("clear"))
		waitEqual(p, element(hook("board-text"))+".value", "")
	}
	p.pasteInto(hook("board-text"), " O | X |   \n---+---+---\n   |   |   \n---+---+---\n   |   |   \n")
	p.wantVerdict("OX.......", "FIRST")
	p.typeInto(hook("board-text"), "XO..Z...O")
	p.wantTextWith(hook("error"), "column 5")
	p.wantVerdict("OX.......", "FIRST")
	p.click(cell(4))
	p.wantCount(hook("error"), 0)
	waitEqual(p, element(hook("board-text"))+".value", "OX./.O./...")
}

func TestTheBoardByKeyboard(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.press(strings.Repeat(kb.Tab, 1+p.count("nav a")))
	p.wantFocus(cell(0))
	p.press(kb.Enter + kb.ArrowRight + kb.ArrowDown + " ")
	p.wantVerdict("O...X....", "DRAW")
	p.press(kb.ArrowDown + kb.ArrowDown + "x" + kb.ArrowLeft + "O" + kb.ArrowUp + kb.ArrowRight + kb.Delete)
	p.wantVerdict("O.....OX.", "FIRST")
	p.wantFocus(cell(4))
	p.wantAttribute(cell(7), "aria-label", "bottom edge, X")
	p.wantCount(`[role="status"] `+hook("verdict"), 1)
	p.press("z", chromedp.ModifierCtrl)
	p.wantBoard("O...X.OX.")
	p.press(kb.Tab)
	p.wantFocus(hook("show-why"))
}

func TestABadLinkIsNamedAboveAWorkingPage(t *testing.T) {
	t.Parallel()
	p := open(t, "?board=<b>XO</b>&first=X&unknown=1")
	p.wantTextWith(hook("error"), "board=<b>XO</b>")
	p.click(cell(4))
	p.wantVerdict("....X....", "DRAW")
	p.wantCount(hook("error"), 0)
}

func TestTheEmbedButtonGivesASnippetAndAPreview(t *testing.T) {
	t.Parallel()
	p := open(t, "?board=OX./.../...&show=why")
	p.click(hook("embed"))
	snippet := p.copied(hook("copy-snippet"))
	if !strings.HasPrefix(snippet, `<iframe src="`+siteURL+`?board=OX./.../...&amp;show=why&amp;embed=1&amp;first=O"`) ||
		p.text(hook("snippet")) != snippet {
		t.Errorf("the snippet is %s", snippet)
	}
	preview := p.frame(hook("preview"))
	preview.wantVerdict("OX.......", "FIRST")
	preview.wantCount("nav", 0)
}

func TestTextThatCannotBeCopiedIsShown(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.run(`navigator.clipboard.writeText = () => Promise.reject(new Error("no")); document.execCommand = () => false`)
	p.click(hook("copy-link"))
	p.wantText(hook("uncopied"), siteURL+"?first=O")
}

func TestAGoodBoardPastedOverABadOneIsRead(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.pasteInto(hook("board-text"), "OX/.../...")
	p.waitFor(hook("error"))
	call(p, input.InsertText, input.InsertTextParams{Text: "OX./.../..."})
	p.wantVerdict("OX.......", "FIRST")
	p.wantCount(hook("error"), 0)
}

func TestAPastedLargerBoardNamesItsRulesBesideTheVerdict(t *testing.T) {
	t.Parallel()
	p := open(t, "?hints=0")
	p.pasteInto(hook("board-text"), "OOOO./XXX../...../...../.....")
	p.wantText(".verdict "+hook("unusual-rules"), "5×5, 5 in a row wins")
	p.click(hook("usual-line"))
	p.wantText(hook("unusual-rules"), "5×5, 4 in a row wins")
	p.wantText(hook("reason"), "O has already won.")
}
