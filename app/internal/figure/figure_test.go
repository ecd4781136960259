package figure

import (
	"encoding/xml"
	"strings"
	"testing"

	"tictac/engine"
)

type document struct {
	ViewBox string `xml:"viewBox,attr"`
	Title   string `xml:"title"`
	Paths   []struct {
		D      string `xml:"d,attr"`
		Class  string `xml:"class,attr"`
		Stroke string `xml:"stroke,attr"`
	} `xml:"path"`
	Texts []string `xml:"text"`
}

func parse(t *testing.T, svg string) (d document) {
	t.Helper()
	if err := xml.Unmarshal([]byte(svg), &d); err != nil {
		t.Fatalf("%v in %s", err, svg)
	}
	return d
}

func TestAFileStandsAloneAndKeepsTextAsText(t *testing.T) {
	note := Note{Cell: 2, Main: "Win", Below: "in 2", Strong: true}
	svg := Drawing{Board: "XO../..../..X.", Notes: []Note{note}}.Picture("<a> & b").SVG()
	d := parse(t, svg)
	if d.Title != "<a> & b" || d.ViewBox != "-8 -8 416 316" || strings.Join(d.Texts, "|") != "★ Win|in 2" ||
		strings.Contains(svg, "class=") {
		t.Errorf("%+v", d)
	}
	if x := d.Paths[2]; x.Stroke != "#c2410c" || x.D != "M27 27L73 73M73 27L27 73M227 227L273 273M273 227L227 273" {
		t.Errorf("the crosses are %+v", x)
	}
}

func TestALineTakesItsOwnersColour(t *testing.T) {
	line := []engine.Cells{engine.CellsOf(2, 4, 6)}
	drawing := Drawing{Board: "O.X/OX./XO.", Completed: line, Threats: []engine.Cells{engine.CellsOf(0, 3, 6)}}
	var lines []string
	for _, path := range parse(t, drawing.Inline(10)).Paths {
		if !strings.HasPrefix(path.Class, "mark") && path.Class != "grid" {
			lines = append(lines, path.Class+" "+path.D)
		}
	}
	if got := strings.Join(lines, "; "); got != "threat of-o M50 14L50 286; completed of-x M286 14L14 286" {
		t.Errorf("got %s", got)
	}
}

func TestTheChartSkipsZeroAndScalesByPowersOfTen(t *testing.T) {
	svg := Chart([][]uint64{{1, 10, 100, 0}})
	if parse(t, svg); !strings.Contains(svg, `d="M44 256L165 134L286 12"`) {
		t.Errorf("got %s", svg)
	}
}

func TestALineBreaksOffAtANote(t *testing.T) {
	for _, c := range []struct {
		board string
		noted engine.Cell
		want  string
	}{
		{"OO./.../...", 2, "M14 50L205 50"},
		{"O.O/.../...", 1, "M14 50L105 50M195 50L286 50"},
		{".OO/.../...", 0, "M95 50L286 50"},
	} {
		drawing := Drawing{Board: c.board, Threats: []engine.Cells{0b111}, Notes: []Note{{Cell: c.noted, Main: "Win"}}}
		if svg := drawing.Picture("").SVG(); !strings.Contains(svg, `d="`+c.want+`"`) {
			t.Errorf("%s: no line %s in %s", c.board, c.want, svg)
		}
	}
}

func TestAPairIsJoinedAndNamed(t *testing.T) {
	d := parse(t, Drawing{Board: "..../..../X...", Pairs: [][2]engine.Cell{{0, 1}, {8, 11}}}.Inline(10))
	if got := strings.Join(d.Texts, ""); got != "aabb" {
		t.Errorf("the names are %s", got)
	}
	far, near := d.Paths[1], d.Paths[2]
	if far.Class != "pair-link" || !strings.HasPrefix(far.D, "M83 217C") || near.D != "M50 50L150 50" {
		t.Errorf("the links are %+v and %+v", far, near)
	}
	lastLeft := Drawing{Pairs: [][2]engine.Cell{{8, 11}}, NamedAfter: [][2]engine.Cell{{0, 1}, {8, 11}}}
	if lastLeft.PairAt(11) != "b" || lastLeft.PairAt(0) != "" {
		t.Error("a pair loses its name when another is gone")
	}
	names := map[string]bool{}
	for i := range engine.MaxCells / 2 {
		names[PairName(i)] = true
	}
	if len(names) != engine.MaxCells/2 || names["o"] || names["x"] {
		t.Errorf("the names are %v", names)
	}
}
