package e2e

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"tictac/app/internal/dev/site"
)

const firstRelease = "a96dfbb"

// buildFirstRelease builds the site as it was released, with that release's own builder.
func buildFirstRelease(t *testing.T) site.Files {
	t.Helper()
	folder := t.TempDir()
	archive := filepath.Join(folder, "source.tar")
	if exec.Command("git", "-C", repository, "archive", "-o", archive, firstRelease).Run() != nil {
		t.Skip("this copy lacks the first release's commit")
	}
	for _, step := range [][]string{{"tar", "-xf", archive}, {"./build.sh"}} {
		command := exec.Command(step[0], step[1:]...)
		command.Dir = folder
		if output, err := command.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", step[0], err, output)
		}
	}
	files, built := site.Files{}, os.DirFS(filepath.Join(folder, "dist", "site"))
	err := fs.WalkDir(built, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = fs.ReadFile(built, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestFirstReleaseUpdatesToThisOne(t *testing.T) {
	t.Parallel()
	old := buildFirstRelease(t)
	p, h := newTab(t), newHost(t, "")
	h.adopt(cachedFor10Minutes)
	h.deploy("ttt/", old)
	p.open(h.URL + "/ttt/" + forkLink)
	p.waitUntilOfflineReady()

	h.deploy("ttt/", release.Site)
	p.reload()
	p.wantTextWith(hook("update"), "A new version is ready.")
	p.wantCount(hook("version"), 0)
	h.stop()
	p.leave(func() { p.click(hook("update") + " button") })
	p.wantWorkingApp()
	p.waitFor(hook("version"))
	p.waitUntilOfflineReady()
	p.wantText(hook("update"), "")
	waitEqual(p, "caches.keys().then((names) => names.length)", 1)
	p.open(h.URL + "/ttt/" + largeLink)
	p.wantWorkingWorker()
}

func TestUpdateWarnsBeforeItDiscardsWork(t *testing.T) {
	t.Parallel()
	p, h := visitOnce(t)
	h.deploy("ttt/", nextVersion(t))
	p.checkForUpdate()
	p.wantTextWith(hook("update"), "A new version is ready.")
	p.run(`tictacHost.setUnsaved("the class table")`)
	p.click(hook("update") + " button")
	p.wantTextWith(hook("update"), "Reloading discards the class table.")
	p.reviewShell("update-warning", hook("update"))
	waitEqual(p, isNextVersion, false)

	p.leave(func() { p.click(hook("update") + " button") })
	p.waitForStart()
	waitEqual(p, isNextVersion, true)
}
