package e2e

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"sync"
	"testing"

	"tictac/app/internal/dev/site"
)

// coursePage runs the package as a platform does, with scorm-again as its API. The package is two frames down.
const coursePage = `<style>body { margin: 0 } iframe { width: 100%; height: 880px; border: 0 }</style>
<button id="launch" onclick="window.launched = window.open('package/index.html')">Open in a window</button>
<script type="module">
import { Scorm12API } from "./scorm12.js";
const link = new URLSearchParams(location.search), student = link.get("student");
window.API = new Scorm12API({ lmsCommitUrl: "data?student=" + student, dataCommitFormat: "flattened", logLevel: 5 });
const kept = await (await fetch("data?student=" + student)).json();
API.loadFromJSON({ cmi: { suspend_data: kept["cmi.suspend_data"] ?? "", core: {
	student_id: student, credit: link.get("credit") ?? "credit",
	lesson_status: kept["cmi.core.lesson_status"] ?? "not attempted", score: { raw: kept["cmi.core.score.raw"] ?? "" },
} } });
if (link.has("used")) API.LMSInitialize(""), API.LMSFinish("");
const player = '<iframe id="player" src="player.html"></iframe>';
if (!link.has("window")) document.body.insertAdjacentHTML("beforeend", player);
</script>`

// A platform is a server that holds a package and its students' data.
type platform struct {
	*host
	t    *testing.T
	lock sync.Mutex
	data map[string][]byte
	down bool
}

func newPlatform(t *testing.T, zipped []byte) *platform {
	t.Helper()
	lms := &platform{host: newHost(t, "unused/"), t: t, data: map[string][]byte{}}
	api, err := os.ReadFile(repository + "/.ci/node_modules/scorm-again/dist/esm/scorm12.min.js")
	if err != nil {
		t.Fatalf("scorm-again is not installed; ./build.sh test installs it: %v", err)
	}
	lms.addFile("scorm12.js", api)
	lms.deploy("package/", unzipped(t, zipped))
	lms.addPage("course.html", coursePage)
	lms.addPage("player.html", `<iframe id="content" src="package/index.html" width="100%" height="840"></iframe>`)
	lms.adopt(answering("/data", lms.serveData))
	return lms
}

func unzipped(t *testing.T, zipped []byte) site.Files {
	t.Helper()
	archive, err := zip.NewReader(bytes.NewReader(zipped), int64(len(zipped)))
	if err != nil {
		t.Fatal(err)
	}
	files := site.Files{}
	for _, file := range archive.File {
		if files[file.Name], err = fs.ReadFile(archive, file.Name); err != nil {
			t.Fatal(err)
		}
	}
	if !bytes.Contains(files["LICENSES.txt"], []byte("go-app")) || files["imsmanifest.xml"] == nil {
		t.Fatal("the package lacks its manifest or its licences")
	}
	return files
}

func (lms *platform) serveData(w http.ResponseWriter, r *http.Request) {
	lms.lock.Lock()
	defer lms.lock.Unlock()
	switch student := r.URL.Query().Get("student"); {
	case r.Method == http.MethodGet && lms.data[student] == nil:
		io.WriteString(w, "{}")
	case r.Method == http.MethodGet:
		w.Write(lms.data[student])
	case lms.down:
		io.WriteString(w, `{"result": "false", "errorCode": 101}`)
	default:
		lms.data[student], _ = io.ReadAll(r.Body)
		io.WriteString(w, `{"result": "true", "errorCode": 0}`)
	}
}

func (lms *platform) setDown(down bool) {
	lms.lock.Lock()
	defer lms.lock.Unlock()
	lms.down = down
}

// want waits until the server holds a student's score and status.
func (lms *platform) want(p *tab, student, score, status string) {
	p.t.Helper()
	p.eventually(func() error {
		lms.lock.Lock()
		defer lms.lock.Unlock()
		var kept map[string]any
		err := json.Unmarshal(lms.data[student], &kept)
		if err != nil || kept["cmi.core.score.raw"] != score || kept["cmi.core.lesson_status"] != status {
			return fmt.Errorf("the server has %s, want %s and %s", lms.data[student], score, status)
		}
		return nil
	})
}

// launch opens the course in a tab, and returns the package's frame.
func (lms *platform) launch(p *tab, query string) *tab {
	p.t.Helper()
	p.visit(lms.URL + "/course.html" + query)
	f := p.frame("#player").frame("#content")
	f.waitForStart()
	return f
}

func (p *tab) savePackage() (name string, zipped []byte) {
	p.t.Helper()
	p.click(hook("for-teachers"))
	return p.download(hook("scorm"))
}

func TestAPackageScoresEachAnswerAndGoesOnFromAnotherDevice(t *testing.T) {
	t.Parallel()
	name, zipped := open(t, "?mode=quiz&topic=pruning&seed=week+3&question=5").savePackage()
	if t.Logf("%s has %d bytes", name, len(zipped)); name != "tictac-pruning-week-3-scorm.zip" {
		t.Errorf("the package is %s", name)
	}
	lms, digest := newPlatform(t, zipped), sha256.Sum256([]byte("week 3\nA"))
	questions := questionsOf(t, fmt.Sprintf("?mode=quiz&topic=pruning&seed=%x", digest[:8]))

	p := newTab(t)
	f := lms.launch(p, "?student=A")
	lms.want(p, "A", "", "incomplete")
	f.write(questions[0].Tree, questions[0].Tree.Key(), f.click)
	lms.want(p, "A", "8", "incomplete")
	f.wantText(hook("course-score"), "Your course has your score: 8 out of 100 for the whole set.")
	f.wantCount(hook("for-teachers")+","+hook("full-app")+","+hook("rules")+", .topics, nav", 0)
	f.checkAccessibility()
	p.screenshot("package")
	f.click(hook("see-step"))
	f.waitFor(hook("search"))
	f.click(hook("back"))
	f.wantScore(1, 1)
	p.run(`document.getElementById("player").src = "about:blank"`)
	p.waitUntil("API.isTerminated()")

	f = lms.launch(newTab(t), "?student=A")
	f.wantQuestion(2)
	f.write(questions[1].Tree, questions[1].Tree.Key(), f.click)
	lms.want(p, "A", "17", "incomplete")

	f = lms.launch(p, "?student=B")
	f.wantScore(0, 0)
	if f.attribute(hook("worked-tree"), "data-tree") == questions[0].Tree.Numbers {
		t.Error("two students have the same question")
	}
}

func TestAPackageTellsAStudentWhenTheirScoreIsNotSaved(t *testing.T) {
	t.Parallel()
	_, zipped := open(t, "?mode=quiz&seed=week3").savePackage()
	lms, p := newPlatform(t, zipped), newTab(t)

	p.open(lms.URL + "/package/index.html?mode=quiz&sheet=1")
	p.wantTextWith(hook("course-problem"), "could not find your course platform")
	p.wantQuestion(1)
	lms.launch(p, "?student=C&used").wantTextWith(hook("course-problem"), "refused to start")
	lms.launch(p, "?student=D&credit=no-credit").wantTextWith(hook("course-problem"), "a preview or a review")

	f := lms.launch(p, "?student=A")
	for question := 1; question <= 12; question++ {
		f.wantQuestion(question)
		f.wantCount(hook("course-problem"), 0)
		lms.setDown(question == 12)
		f.click(hook("answer-DRAW"))
		f.wantAttribute(hook("score"), "data-answered", fmt.Sprint(question))
		f.click(hook("next-question"))
	}
	f.wantTextWith(hook("course-problem"), "Your score was not saved")
	f.wantCount(hook("course-score")+","+hook("start-over")+","+hook("next-set"), 0)
	p.screenshot("package-refused")
	lms.setDown(false)
	f.click(hook("send-again"))
	lms.want(p, "A", "25", "completed")
	f.wantCount(hook("course-problem"), 0)
	lms.launch(p, "?student=A").wantScore(3, 12)
}

func TestAPackageCanBeSavedOfflineOrFromOneFileAndRunsInAWindow(t *testing.T) {
	t.Parallel()
	const query = "?mode=quiz&size=3x4"
	for edition, reach := range map[string]func(*testing.T, *tab){
		"offline": func(t *testing.T, p *tab) {
			h := newHost(t, "")
			p.open(h.URL + "/" + query)
			p.waitUntilOfflineReady()
			p.allowErrors("ERR_")
			h.stop()
			p.reload()
		},
		"one file": func(t *testing.T, p *tab) {
			folder := t.TempDir()
			p.must(site.Files{"tictac.html": release.OneFile}.Write(folder))
			p.open("file://" + folder + "/tictac.html" + query)
		},
	} {
		t.Run(edition, func(t *testing.T) {
			t.Parallel()
			p := newTab(t)
			reach(t, p)
			_, zipped := p.savePackage()
			lms := newPlatform(t, zipped)
			p.visit(lms.URL + "/course.html?student=A&window")
			p.waitUntil("window.API?.cmi.core.student_id")
			p.click("#launch")
			// The questions of 12 cells come from the worker.
			p.waitUntil(js("Boolean(window.launched?.document.querySelector(%s))", hook("course-score")))
			lms.want(p, "A", "", "incomplete")
			p.run("launched.close()")
		})
	}
}

func TestASiteInAFolderSaysWhyItCannotSaveAPackage(t *testing.T) {
	t.Parallel()
	p, folder := newTab(t), t.TempDir()
	p.must(release.Site.Write(folder))
	p.open("file://" + folder + "/index.html?mode=quiz")
	p.click(hook("for-teachers"))
	p.click(hook("scorm"))
	p.wantTextWith(hook("error"), "use the one-file edition")
	p.wantInView(hook("error"))
}
