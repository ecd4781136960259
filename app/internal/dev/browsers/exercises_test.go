//go:build browsers && unix

package browsers

import (
	"archive/zip"
	"bytes"
	"net/http/httptest"
	"strings"
)

func workATreeByHand(s *session, server *httptest.Server) {
	s.open(server.URL + "/?mode=quiz&topic=pruning&question=2")
	s.want(`sight.require(arguments[0]).dataset.tree`, "((10,16,9),(1,4,2))", hook("worked-tree"))
	// Each set of edges is as wide as the nodes that it leads to.
	s.want(`String([...document.querySelectorAll(".edges")].every((edges) =>
		Math.abs(edges.clientWidth - edges.parentElement.querySelector(".below").clientWidth) <= 1))`, "true")
	for name, value := range map[string]string{"A": "9", "B": "9", "C": "1"} {
		s.click(hook("value-" + name))
		s.press(value)
	}
	for _, button := range []string{"cut-7", "cut-8", "move-1"} {
		s.click(hook(button))
	}
	s.screenshot("pruning")
	s.click(hook("hand-in") + ".primary")
	s.wantText(hook("feedback"), "✓ Right. A is worth 9. MAX's move: left.")

	s.click(hook("for-teachers"))
	s.click(hook("scorm"))
	s.wantDownload("*.zip", namesInZip, "imsmanifest.xml index.html loader.js style.css program.js LICENSES.txt")
}

func namesInZip(content []byte) string {
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		return err.Error()
	}
	var names []string
	for _, file := range archive.File {
		names = append(names, file.Name)
	}
	return strings.Join(names, " ")
}
