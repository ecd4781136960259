package e2e

import (
	"strings"
	"testing"

	"tictac/app/internal/gallery"
	"tictac/engine"
)

func rightList(t *testing.T) string {
	t.Helper()
	var list strings.Builder
	game, err := engine.NewGame(engine.Standard(3, 3, engine.X))
	if err == nil {
		err = gallery.WriteList(t.Context(), &list, game, gallery.ListOptions{})
	}
	if err != nil {
		t.Fatal(err)
	}
	return list.String()
}

// rawOutput is every sequence of moves, as the assignment's own program prints them.
func rawOutput() string {
	var out strings.Builder
	board := []byte("         \n")
	var play func(mark byte)
	play = func(mark byte) {
		for cell := range 9 {
			if board[cell] == ' ' {
				board[cell] = mark
				out.Write(board)
				play('X' + 'O' - mark)
				board[cell] = ' '
			}
		}
	}
	play('X')
	return out.String()
}

func (p *tab) dropFile(f file) {
	p.t.Helper()
	p.run(js(`{
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([%s], %s));
		document.querySelector("main").dispatchEvent(new DragEvent("drop",
			{dataTransfer, bubbles: true, cancelable: true}));
	}`, f.content, f.name))
}

func TestCheckingAPastedList(t *testing.T) {
	t.Parallel()
	p, list := open(t, "?view=check"), rightList(t)
	p.pasteInto(hook("list-text"), list)
	p.wantAttribute(hook("report"), "data-result", "correct")
	p.pasteInto(hook("list-text"), strings.Replace(list, "        X\n", "X        \n", 1))
	p.wantAttribute(hook("report"), "data-result", "wrong")
	p.wantTextWith(hook("findings-non-canonical"), "Line 2")
	p.click(hook("findings-non-canonical") + " a")
	p.wantBoard("X........")
	p.back()
	p.wantAttribute(hook("report"), "data-result", "wrong")
	waitEqual(p, element(hook("list-text"))+".textLength", len(list))
}

func TestCheckingAClass(t *testing.T) {
	t.Parallel()
	p, list := open(t, "?view=check"), rightList(t)
	p.upload(hook("list-file"), file{"right.txt", list},
		file{"=<img src=x>.txt", list + "<b>XO</b>X\n"}, file{"raw.txt", rawOutput()})
	p.wantCount(hook("class-row"), 3)
	p.wantAttribute(hook("report"), "data-result", "correct")
	p.click(hook("class-row") + ":nth-child(3) button")
	p.wantTextWith(hook("bug"), "symmetry")
	p.wantTextWith(hook("class-table"), "=<img src=x>.txt")
	p.wantCount("main img", 0)
	_, table := p.download(hook("download"))
	if !strings.Contains(string(table), "'=<img src=x>.txt") || strings.Count(string(table), "\n") != 4 {
		t.Errorf("the class table is\n%s", table)
	}
	p.dropFile(file{"dropped.txt", list})
	p.wantTextWith(hook("report"), "dropped.txt")
	p.dropFile(file{"empty.txt", ""})
	p.wantTextWith(hook("error"), "no board")
}

func TestALongPasteBypassesTheTextBox(t *testing.T) {
	t.Parallel()
	p := open(t, "?view=check")
	p.run(js(`{
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", %s.repeat(20));
		window.pasted = document.querySelector("textarea").dispatchEvent(new ClipboardEvent("paste",
			{clipboardData, bubbles: true, cancelable: true}));
	}`, rightList(t)))
	p.wantTextWith(hook("findings-duplicate"), "14,535")
	waitEqual(p, "window.pasted", false)
}
