package e2e

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"
)

const assignmentSum = "2ca20e98a6190ab6ac2cc08bd68ceaedaecebc0d4497a3381353307955d4619d"

func sha(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content)) }

func (p *tab) wantFirstItem(board string) {
	p.t.Helper()
	p.wantAttribute(hook("gallery-item"), "data-board", board)
}

func TestTheGalleryDownloadsTheAssignmentsList(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.click(hook("view-gallery"))
	p.wantText(hook("count"), "765")
	p.wantTextWith(".intro", "765 boards, 764 without the empty one")
	name, list := p.download(hook("download"))
	if name != "tictac-boards.txt" || sha(list) != assignmentSum || p.copied(hook("copy-list")) != string(list) {
		t.Errorf("%s has the sum %s, or differs from the copy", name, sha(list))
	}
	p.click(hook("text"))
	waitEqual(p, element(hook("list-text"))+".value", string(list))
	p.click(hook("empty"))
	p.wantText(hook("count"), "764")
	p.choose(hook("format-menu"), "csv")
	name, table := p.download(hook("download"))
	if name != "tictac-boards.csv" ||
		!strings.HasPrefix(string(table), "board,verdict,plies,marks,images\n.../.../..X,DRAW,,1,4\n") {
		t.Errorf("%s starts %.80q", name, table)
	}
}

func TestTheGallerySortsFiltersAndSavesInTheOrderShown(t *testing.T) {
	t.Parallel()
	p := open(t, "?view=gallery&format=dots")
	p.click(hook("order-desc"))
	p.wantFirstItem("XOXOXOXOX")
	p.choose(hook("sort-menu"), "plies")
	p.choose(hook("verdict-menu"), "SECOND")
	p.wantText(hook("count"), "202")
	p.wantQuery("?view=gallery&verdict=SECOND&sort=plies&order=desc&format=dots&first=X")
	var shown []string
	for page := 1; page <= 3; page++ {
		waitEqual(p, element(".pager input")+".value", fmt.Sprint(page))
		shown = append(shown, eval[[]string](p, js("sight.all(%s).map((a) => a.dataset.board)", hook("gallery-item")))...)
		p.click(hook("next-page"))
	}
	if _, list := p.download(hook("download")); !slices.Equal(strings.Fields(string(list)), shown) || len(shown) != 202 {
		t.Errorf("the download differs from the %d boards shown", len(shown))
	}
	p.choose(hook("verdict-menu"), "any")
	p.choose(hook("marks-menu"), "2")
	p.wantCount(hook("gallery-item"), 12)
	p.click(hook("symmetry"))
	p.wantText(hook("count"), "72")
	p.choose(hook("marks-menu"), "any")
	p.click(hook("stop"))
	p.wantText(hook("count"), "6046")
}

func TestChoosingABoardAndComingBack(t *testing.T) {
	t.Parallel()
	p := open(t, "?view=gallery&sort=marks&page=3")
	item := hook("gallery-item") + ":nth-child(70)"
	board := p.attribute(item, "data-board")
	p.run(element(item) + `.scrollIntoView({block: "center"})`)
	scrolled := eval[float64](p, "scrollY")
	p.click(item)
	p.wantBoard(board)
	p.wantTextWith(hook("rules"), "X moves first")
	waitEqual(p, "scrollY", 0.0)
	p.back()
	p.wantAttribute(item, "data-board", board)
	p.wantFocus(item)
	if waitEqual(p, "scrollY", scrolled); scrolled == 0 {
		t.Error("the board was in view without scrolling")
	}
}

func TestCounts(t *testing.T) {
	t.Parallel()
	p := open(t, "?view=counts")
	waitEqual(p, js(`[...document.querySelectorAll(%s)].map((count) => count.textContent).join(" ")`, hook("step-count")),
		"986,409 6,045 5,477 764")
	p.wantText(hook("burnside"), "(5,478 + 6 + 42 + 6 + 136 + 136 + 158 + 158) / 8 = 765")
	p.wantText(hook("games"), "255,168")
	p.wantCount(hook("chart")+" .series-line", 5)
	p.click(".burnside tr:nth-child(3) a")
	p.wantText(hook("count"), "42")
	p.back()
	p.click(".steps a")
	p.wantText(hook("count"), "6045")
}
