//go:build browsers && unix

package browsers

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
)

// serveWith serves the same files with a habit, which sees each request first.
func (s *session) serveWith(plain *httptest.Server, habit http.HandlerFunc) *httptest.Server {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		habit(w, r)
		plain.Config.Handler.ServeHTTP(w, r)
	}))
	s.t.Cleanup(func() { stop(server) })
	return server
}

func saveAPicture(s *session, plain *httptest.Server) {
	const tab, escape = "\uE004", "\uE00C"
	const openSheets = `String(sight.all(".sheet").length)`
	server := s.serveWith(plain, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'")
	})
	s.open(server.URL + "/?board=OX./.../...")
	s.click(hook("save-figure"))
	s.wantInView(".sheet")
	s.screenshot("menu")
	s.press(tab)
	s.want("document.activeElement.dataset.testid", "save-svg")
	s.press(escape)
	s.want(openSheets, "0")
	s.click(hook("save-figure"))
	s.click(hook("copy-png"))
	s.wantText(".toast", "Copied")
	s.want(openSheets, "0")
}

func takeEarlyInput(s *session, plain *httptest.Server) {
	gate := make(chan struct{})
	server := s.serveWith(plain, func(_ http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, ".wasm") {
			<-gate
		}
	})
	finish := sync.OnceFunc(func() { close(gate) })
	defer finish()
	s.visit(server.URL)
	s.click(hook("cell-0"))
	s.click(hook("cell-1"))
	s.press("ox")
	s.wantText(hook("cell-1"), "2, 3: O, 4: X")
	s.screenshot("early")
	finish()
	s.wantText(hook("verdict"), "FIRST")
}
