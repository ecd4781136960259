//go:build browsers && unix

package browsers

import (
	"net/http"
	"net/http/httptest"
	"strings"

	"tictac/app/internal/dev/programs"
)

func runPython(s *session, plain *httptest.Server) {
	t := s.t
	server := s.serveWith(plain, func(_ http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, "secret") {
			t.Errorf("the code reached %s", r.URL)
		}
	})
	s.do(setWindowSize, fields{"width": 1200, "height": 900})
	s.visit(server.URL + "/blank.html")
	const setUp = `(caches.open("secret"),
		localStorage.setItem("tictac.code.1.ticsolver", JSON.stringify({text: arguments[0]})),
		document.body.innerHTML = '<iframe src="index.html?view=code&embed=1" width="1100" height="700"></iframe>').length`
	must(t, s.evaluate(new(int), setUp, programs.Reacher(server.URL)+programs.NeverPasses))
	s.do(switchToFrame, fields{"id": 0})
	defer s.do(switchToFrame, fields{"id": nil})
	s.waitForStart()
	wantPart := func(selector, part string) {
		t.Helper()
		const unless = `((text) => text.includes(arguments[1]) ? "found" : text)(sight.require(arguments[0]).textContent)`
		s.want(unless, "found", selector, part)
	}

	s.click(hook("run"))
	for _, line := range append(programs.Refused, "origin null") {
		wantPart(".bench .results", line) // the console, or else why there is none
	}
	wantPart(hook("trace-findings"), "Out of turn")
	s.screenshot("code")

	// Run stops the last run, Stop ends an endless loop, and Python starts again.
	const home, control = "\uE011", "\uE009"
	s.click(hook("code"))
	s.act("key", fields{"type": "keyDown", "value": control}, fields{"type": "keyDown", "value": home},
		fields{"type": "keyUp", "value": home}, fields{"type": "keyUp", "value": control})
	s.press("while not print('looping'): sum(range(10**10))#")
	s.click(hook("run"))
	wantPart(hook("console"), "looping")
	s.click(hook("cancel"))
	wantPart(hook("report"), "You stopped your program")
	s.click(hook("reset-code"))
	s.click(hook("run"))
	wantPart(hook("exception"), "NotImplementedError")
}
