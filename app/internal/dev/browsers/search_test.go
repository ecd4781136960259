//go:build browsers && unix

package browsers

import "net/http/httptest"

// wantNodeInView waits until a node is wholly inside both the tree's box and the window.
func (s *session) wantNodeInView(selector string) {
	s.t.Helper()
	s.want(`((node) => String(!sight.requireInView(node, node.getBoundingClientRect())))(sight.require(arguments[0]))`,
		"true", selector)
}

// clickNode aims by coordinates, since WebKit's driver cannot aim at a part of an SVG.
func (s *session) clickNode(selector string) {
	s.t.Helper()
	s.wantNodeInView(selector)
	var box struct{ X, Y, Width, Height float64 }
	must(s.t, s.evaluate(&box, "sight.require(arguments[0]).getBoundingClientRect().toJSON()", selector))
	s.act("pointer",
		fields{"type": "pointerMove", "x": int(box.X + box.Width/2), "y": int(box.Y + box.Height/2)},
		fields{"type": "pointerDown", "button": 0},
		fields{"type": "pointerUp", "button": 0})
}

func stepThroughASearch(s *session, server *httptest.Server) {
	const pageDown, end = "\uE00F", "\uE010"
	const step = `sight.require('[data-testid="search"]').dataset.step`
	s.open(server.URL + "/?view=search&walk=4999")
	s.press(pageDown)
	s.want(step, "5000")
	s.wantNodeInView(`[aria-current="step"]`)
	s.press(end)
	s.want(step, "36593")
	s.clickNode(`[data-path="4"]`)
	s.wantNodeInView(`[data-path="4-0"]`)

	s.open(server.URL + "/?view=search&board=OXO/.X./.O.&walk=end")
	s.wantNodeInView("[data-chosen]")
	const overflow = `((box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight].join())`
	s.want(overflow+`(sight.require("tree-viewport"))`, "0,0")
	s.click(hook("save-figure"))
	s.click(hook("copy-png"))
	s.wantText(".toast", "Copied")
}
