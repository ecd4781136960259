package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp/kb"
)

// onDisk writes files, whose names may have folders in them, and returns the folder above them all.
func onDisk(t *testing.T, files ...file) string {
	t.Helper()
	root := t.TempDir()
	for _, f := range files {
		path := filepath.Join(root, f.name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(f.content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return root
}

// dragIn drops files or folders from the disk on the middle of an element.
func (p *tab) dragIn(selector string, paths ...string) {
	p.t.Helper()
	p.waitFor(selector)
	at := eval[point](p, `((target) => {
		target.scrollIntoViewIfNeeded();
		const box = target.getBoundingClientRect();
		return {X: box.x + box.width / 2, Y: box.y + box.height / 2};
	})(`+visible(selector)+")")
	const copying = 1
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: copying}
	for _, stage := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		call(p, input.DispatchDragEvent, input.DispatchDragEventParams{Type: stage, X: at.X, Y: at.Y, Data: data})
	}
}

func classRow(number int) string { return fmt.Sprintf("%s:nth-child(%d)", hook("class-row"), number) }

func wrongList(t *testing.T) string { return strings.Replace(rightList(t), "        X\n", "", 1) }

func TestAReportIsOfTheInputThatIsShown(t *testing.T) {
	t.Parallel()
	p, wrong := open(t, "?view=check"), wrongList(t)
	p.pasteInto(hook("list-text"), wrong)
	p.wantAttribute(hook("report"), "data-result", "wrong")
	p.dragIn(".dropzone", filepath.Join(onDisk(t, file{"right.txt", rightList(t)}), "right.txt"))
	p.wantText(hook("report")+" h2", "✓ Correct right.txt")
	waitEqual(p, element(hook("list-text"))+".value", "")
	p.pasteInto(hook("list-text"), wrong)
	p.wantText(hook("report")+" h2", "✗ Wrong Pasted text")

	p.click(hook("try-sample"))
	p.wantTextWith(hook("bug"), "Likely bug")
	p.wantTextWith(hook("report-summary"), "850 boards")
	waitEqual(p, element(hook("list-text"))+".value", "")
	p.click(hook("show-pasted"))
	p.wantTextWith(hook("report-summary"), "1 missing")
	waitEqual(p, element(hook("list-text"))+".value", wrong)

	p.click(hook("clear-check"))
	p.wantCount(hook("report"), 0)
	waitEqual(p, element(hook("list-text"))+".value", "")
}

func TestAClassTableOutlivesAKeyAndAnUpdatesFirstReload(t *testing.T) {
	t.Parallel()
	p, h := visitOnce(t)
	p.goToCheck()
	p.upload(hook("list-file"), file{"ann.txt", rightList(t)}, file{"bob.txt", wrongList(t)})
	p.wantCount(hook("class-row"), 2)
	p.typeInto(hook("list-text"), "X")
	p.wantTextWith(hook("report")+" h2", "Pasted text")
	p.wantCount(hook("class-row"), 2)
	p.press(kb.Backspace)
	p.wantText(hook("report")+" h2", "✓ Correct ann.txt")

	p.click(hook("view-gallery"))
	h.deploy("ttt/", nextVersion(t))
	p.checkForUpdate()
	p.click(hook("update") + " button")
	p.wantTextWith(hook("update"), "Reloading discards the class table.")
	p.goToCheck()
	p.wantCount(hook("class-row"), 2)
	p.click(hook("clear-check"))
	p.wantCount(hook("class-row"), 0)
}

func TestFoldersGiveRowsNamedByPath(t *testing.T) {
	t.Parallel()
	root := onDisk(t,
		file{"week3/zoë/out.txt", wrongList(t)}, file{"week3/ann/out.txt", rightList(t)},
		file{"week3/ann/src/TicSolver.java", javaSolver},
		file{"week3/.DS_Store", "\x00"}, file{"week3/__MACOSX/ann/out.txt", "\x00"})
	p := open(t, "?view=check")
	wantRows := func(first, second string) {
		t.Helper()
		p.wantText(classRow(1)+" th", first)
		p.wantText(classRow(2)+" th", second)
		p.wantCount(hook("class-row"), 2)
	}
	clear := func() { p.click(hook("clear-check")) }
	p.dragIn(".dropzone", filepath.Join(root, "week3"))
	wantRows("week3/ann/out.txt", "week3/zoë/out.txt")
	_, table := p.download(hook("download"))
	text := string(table)
	if !strings.HasPrefix(text, "\uFEFFfile,") || !strings.Contains(text, "\nweek3/zoë/out.txt,wrong") {
		t.Errorf("the class table is %q", text)
	}

	clear()
	p.dragIn(hook("list-text"), filepath.Join(root, "week3", "zoë"), filepath.Join(root, "week3", "ann"))
	wantRows("ann/out.txt", "zoë/out.txt")

	clear()
	picker := eval[*runtime.RemoteObject](p, element(hook("list-folder")))
	call(p, dom.SetFileInputFiles,
		dom.SetFileInputFilesParams{Files: []string{root + "/week3"}, ObjectID: picker.ObjectID})
	wantRows("week3/ann/out.txt", "week3/zoë/out.txt")

	clear()
	p.upload(hook("list-file"), file{"out.txt", rightList(t)}, file{"out.txt", wrongList(t)})
	wantRows("out.txt", "out.txt (2)")
	p.dragIn(".dropzone", t.TempDir())
	p.wantTextWith(hook("error"), "no files in that folder")
	wantRows("out.txt", "out.txt (2)")
}

func TestAFilesReportComesIntoView(t *testing.T) {
	t.Parallel()
	var class []file
	for i := range 30 {
		class = append(class, file{fmt.Sprintf("student%02d.txt", i), wrongList(t)})
	}
	for _, size := range [][2]int64{{1280, 720}, {360, 640}} {
		p := newTab(t)
		p.resize(size[0], size[1])
		p.open(siteURL + "?view=check")
		p.upload(hook("list-file"), class[0])
		p.wantInView(hook("report-summary"))
		p.upload(hook("list-file"), class[1:]...)
		p.wantInView(".class h2")
		p.wantInView(classRow(1) + " th")
		for _, row := range []int{1, 2, 29} {
			p.click(classRow(row) + " button")
			p.wantTextWith(hook("report")+" h2", class[row-1].name)
			p.wantInView(hook("report-summary"))
		}
		p.screenshot(fmt.Sprint("class-", size[0]))
	}
}

func TestTheCheckViewFitsItsFrame(t *testing.T) {
	t.Parallel()
	shared := []string{"h1", ".lead", hook("list-text"), ".file-picker.primary", hook("try-sample"), hook("full-app")}
	forSolver := append([]string{hook("download-cases"), hook("driver")}, shared...)
	wantFitsItsFrame(t, "list", "?view=check&first=O", shared...)
	wantFitsItsFrame(t, "solver", solverLink, forSolver...)
	wantFitsItsFrame(t, "solver-4x4", solverLink+"&size=4x4&misere=1&answers=moves&n=1000", forSolver...)

	p := newTab(t)
	p.resize(320, 640)
	p.open(siteURL + solverLink + "&embed=1")
	p.click(hook("try-sample"))
	p.wantInView(hook("report-summary"))
}
