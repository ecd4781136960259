//go:build browsers && unix

package browsers

import (
	"fmt"
	"net/http/httptest"
)

// squareCells is true if the board's buttons are square and lie on its drawing.
const squareCells = `((box) => String(
	Math.abs(box(".cell").width - box(".cell").height) < 1 &&
	["x", "y", "width", "height"].every((side) => Math.abs(box(".cells")[side] - box(".surface .figure")[side]) < 1)
))((selector) => sight.require(selector).getBoundingClientRect())`

func fitFrames(s *session, server *httptest.Server) {
	s.do(setWindowSize, fields{"width": 1200, "height": 900})
	board := []string{".surface", hook("verdict"), hook("clear"), hook("full-app")}
	gallery := []string{"h1", hook("download"), hook("gallery-item"), hook("next-page"), hook("full-app")}
	for _, screen := range []struct {
		name, query string
		height      int
		inView      []string
	}{
		{"gallery", "view=gallery", 640, gallery},
		{"board", "board=OX./.../...", 540, board},
		{"8x2", "size=8x2", 540, board},
		{"2x8", "size=2x8", 540, board},
	} {
		s.visit(server.URL + "/blank.html")
		const onlyFrames = `(document.body.innerHTML = arguments[0]).length`
		frame := fmt.Sprintf(`<iframe src="index.html?%s&embed=1" height="%d"`, screen.query, screen.height)
		must(s.t, s.evaluate(new(int), onlyFrames, frame+` width="320"></iframe>`+frame+` width="760"></iframe>`))
		for id := range 2 {
			s.do(switchToFrame, fields{"id": id})
			s.waitForStart()
			for _, selector := range screen.inView {
				s.wantInView(selector)
			}
			s.want("String(document.documentElement.scrollWidth <= innerWidth)", "true")
			if screen.name != "gallery" {
				s.want(squareCells, "true")
			}
			s.do(switchToFrame, fields{"id": nil})
		}
		s.screenshot(screen.name)
	}
}
