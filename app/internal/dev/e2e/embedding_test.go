package e2e

import (
	"fmt"
	"html"
	"strings"
	"testing"
)

const contentHeight = "Math.ceil(document.documentElement.getBoundingClientRect().height)"

func iframe(id, address string, width int) string {
	return fmt.Sprintf(`<iframe id="%s" title="Tictac" width="%d" height="300" src="%s"></iframe>`,
		id, width, html.EscapeString(address))
}

// openLesson shows a page on one server that may frame the site from another.
func openLesson(p *tab, body string) {
	p.t.Helper()
	h := newHost(p.t, "ttt/")
	h.addPage("lesson.html", body)
	p.log.allowHostOf(siteURL)
	p.visit(h.URL + "/lesson.html")
}

// wantFitted waits until a frame is exactly as tall as its content.
func (p *tab) wantFitted() {
	p.t.Helper()
	p.waitForStart()
	waitEqual(p, "innerHeight - "+contentHeight, 0)
}

func TestSixFramesKeepSeparateState(t *testing.T) {
	t.Parallel()
	var frames strings.Builder
	for i := range 6 {
		frame := iframe(fmt.Sprint("f", i), "ttt/?embed=1", 400)
		frames.WriteString(strings.Replace(frame, `height="300"`, `height="420"`, 1))
	}
	p := newTab(t)
	openLesson(p, frames.String())
	for i := range 6 {
		f := p.frame(fmt.Sprint("#f", i))
		f.waitForStart()
		f.click(cell(i))
	}
	for i := range 6 {
		p.frame(fmt.Sprint("#f", i)).wantBoard(strings.Repeat(".", i) + "O" + strings.Repeat(".", 8-i))
	}
}

func TestFramesTakeNoFocusScrollOrHistory(t *testing.T) {
	t.Parallel()
	p := newTab(t)
	body := `<input id="answer" autofocus><div style="height: 3000px"></div>`
	queries := []string{"", "&view=gallery", "&view=counts", "&view=check", "&mode=play", "&mode=quiz", "&board=nonsense"}
	for i, query := range queries {
		body += iframe(fmt.Sprint("f", i), siteURL+"?embed=1"+query, 500)
	}
	openLesson(p, body)
	entries := eval[int](p, "history.length")
	for i := range queries {
		p.frame(fmt.Sprint("#f", i)).waitForStart()
	}
	p.frame("#f1").waitFor(hook("gallery-item"))
	waitEqual(p, "document.activeElement.id", "answer")
	waitEqual(p, "scrollY", 0)

	board, gallery := p.frame("#f0"), p.frame("#f1")
	board.click(cell(4))
	board.wantBoard("....O....")
	gallery.click(hook("gallery-item"))
	gallery.waitFor(cell(0))
	waitEqual(p, "history.length", entries)
}

func TestFramesReportTheirHeightInEachHostsForm(t *testing.T) {
	t.Parallel()
	p := newTab(t)
	openLesson(p, `<script>
		const heard = {};
		onmessage = ({data}) => {
			const text = typeof data === "string" ? JSON.parse(data) : {};
			if (text.subject === "lti.frameResize") heard.moodle = text.height;
			if (data.subject === "lti.frameResize") heard.canvas = data.height;
			if (data.context === "h5p" && data.action === "resize") heard.h5p = data.scrollHeight;
		};
		</script>`+iframe("f", siteURL+forkLink+"&embed=1", 700))
	f := p.frame("#f")
	f.wantText(hook("verdict"), "FIRST")
	for _, width := range []int{700, 320} {
		p.run(js("f.width = %s", width))
		waitEqual(f, "innerWidth", width)
		// The height is read anew each time, since the frame may still be drawing.
		p.eventually(func() error {
			height, heard := eval[int](f, contentHeight), eval[[3]int](p, "[heard.canvas, heard.moodle, heard.h5p]")
			if heard != [3]int{height, height, height} {
				return fmt.Errorf("at a width of %d the hosts heard %v, want %d", width, heard, height)
			}
			return nil
		})
	}
}

func TestEmbedScriptFitsOnlyItsOwnFrames(t *testing.T) {
	t.Parallel()
	p := newTab(t)
	openLesson(p, iframe("own", siteURL+"?embed=1", 320)+
		iframe("whole", siteURL+"index.html", 320)+
		sandboxed("boxed", siteURL+"?embed=1")+
		iframe("other", "ttt/?embed=1", 320))
	own, other := p.frame("#own"), p.frame("#other")
	own.waitForStart()
	other.waitForStart()

	// The script comes late, as on a slow page.
	p.run(js(`document.head.append(Object.assign(document.createElement("script"), {src: %s}))`, siteURL+"embed.js"))
	for _, id := range []string{"#own", "#whole", "#boxed"} {
		p.frame(id).wantFitted()
	}
	other.run(`parent.postMessage({subject: "lti.frameResize", height: 77}, "*")`)

	narrow := eval[int](own, "innerHeight")
	p.run("own.width = 900")
	own.waitUntil(js("innerHeight < %s", narrow))
	own.wantFitted()
	waitEqual(other, "innerHeight", 300)
}
