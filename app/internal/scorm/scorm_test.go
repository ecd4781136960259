package scorm

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"
)

// A platform sends its server only what has changed since the last commit, as Moodle does.
type platform struct {
	values, changed, server map[string]string
	// refuses and throws name a method or an element.
	refuses, throws, code string
}

func newPlatform() *platform {
	values := map[string]string{"cmi.core.student_id": "A", "cmi.core.lesson_status": "not attempted"}
	return &platform{values: values, changed: map[string]string{}, server: maps.Clone(values)}
}

func (p *platform) call(method string, arguments ...string) (string, error) {
	switch method {
	case "LMSGetLastError":
		return p.code, nil
	case "LMSGetErrorString":
		return "General exception", nil
	case p.throws:
		return "", errors.New("no connection")
	case "LMSCommit":
		defer clear(p.changed)
	}
	if p.code = "0"; p.refuses != "" && (p.refuses == method || p.refuses == arguments[0]) {
		p.code = "101"
		return "false", nil
	}
	switch method {
	case "LMSGetValue":
		return p.values[arguments[0]], nil
	case "LMSSetValue":
		if element, value := arguments[0], arguments[1]; p.values[element] != value {
			p.values[element], p.changed[element] = value, value
		}
	case "LMSCommit":
		maps.Copy(p.server, p.changed)
	}
	return "true", nil
}

func (p *platform) stored() string {
	return strings.Join([]string{
		p.server["cmi.core.score.raw"], p.server["cmi.core.lesson_status"],
		p.server["cmi.suspend_data"], p.server["cmi.core.exit"],
	}, " ")
}

func TestAReportThatIsSentAgainArrivesWhole(t *testing.T) {
	p := newPlatform()
	s, err := Open(p.call)
	if err != nil || s.Begin() != nil || p.stored() != " incomplete  suspend" {
		t.Fatalf("%v; the server has %q", err, p.stored())
	}
	p.refuses = "LMSCommit"
	for range 2 {
		if err := s.Report(100, true, "all"); err == nil || err.Error() != "LMSCommit gave error 101, General exception" {
			t.Errorf("a refusal gives %v", err)
		}
	}
	p.refuses = ""
	if err := s.Report(100, true, "all"); err != nil || p.stored() != "100 completed all suspend" {
		t.Errorf("%v; the server has %q", err, p.stored())
	}
	if s, _ = Open(p.call); s.Begin() != nil || s.Saved != "all" || p.stored() != "100 completed all suspend" {
		t.Errorf("the next visit leaves %q", p.stored())
	}
	if s.Report(0, false, strings.Repeat("x", MostSaved+1)) == nil || p.stored() != "100 completed all suspend" {
		t.Errorf("too long a text leaves %q", p.stored())
	}
}

func TestNoVisitStartsWithoutTheStudentAndTheirAnswers(t *testing.T) {
	if _, err := Open(nil); !errors.Is(err, ErrAbsent) {
		t.Errorf("without a platform: %v", err)
	}
	for _, trouble := range [][2]string{
		{"LMSInitialize"}, {"cmi.core.student_id"}, {"cmi.suspend_data"}, {"", "LMSInitialize"}, {"", "LMSGetValue"},
	} {
		p := newPlatform()
		p.refuses, p.throws = trouble[0], trouble[1]
		if s, err := Open(p.call); s != nil || err == nil {
			t.Errorf("%q starts a visit", trouble)
		}
	}
}

func TestTheManifestNamesThePageAndEveryFile(t *testing.T) {
	const title = `<b>"A" & {{files}} é</b>`
	var written bytes.Buffer
	pack := Package{Title: title + "\x01", Query: `?a="&b`, Program: []File{{"loader.js", strings.NewReader("1")}}}
	if err := pack.Write(&written); err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(written.Bytes()), int64(written.Len()))
	if err != nil {
		t.Fatal(err)
	}
	type link struct {
		Href string `xml:"href,attr"`
	}
	var got struct {
		Version  string `xml:"metadata>schemaversion"`
		Title    string `xml:"organizations>organization>item>title"`
		Resource struct {
			link
			Kind  string `xml:"http://www.adlnet.org/xsd/adlcp_rootv1p2 scormtype,attr"`
			Files []link `xml:"file"`
		} `xml:"resources>resource"`
	}
	text, _ := fs.ReadFile(archive, "imsmanifest.xml")
	if err := xml.Unmarshal(text, &got); err != nil || got.Version != "1.2" || got.Title != title+" " ||
		got.Resource.Href != "index.html" || got.Resource.Kind != "sco" ||
		!slices.Equal(got.Resource.Files, []link{{"index.html"}, {"loader.js"}}) || len(archive.File) != 3 {
		t.Errorf("%v in %+v", err, got)
	}
	text, _ = fs.ReadFile(archive, "index.html")
	if bytes.Contains(text, []byte("<b>")) || !bytes.Contains(text, []byte(`data-package="?a=&#34;&amp;b"`)) {
		t.Errorf("the page is %s", text)
	}
}
