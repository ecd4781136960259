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
	svg := Drawing{Board: "XO../..../..X.", Notes: []Note{{Cell: 2, Main: "Win", Below: "in 2", Strong: true}}}.File("<a> & b")
	d := parse(t, svg)
	if d.Title != "<a> & b" || d.ViewBox != "-8 -8 416 316" || strings.Join(d.Texts, "|") != "★ Win|in 2" || strings.Contains(svg, "class=") {
		t.Errorf("%+v", d)
	}
	if x := d.Paths[len(d.Paths)-1]; x.Stroke != markColours[engine.X] || x.D != "M50 50"+markShapes[engine.X]+"M250 250"+markShapes[engine.X] {
		t.Errorf("the crosses are %+v", x)
	}
}

func TestALineTakesItsOwnersColour(t *testing.T) {
	drawing := Drawing{Board: "O.X/OX./XO.", Completed: []engine.Cells{engine.CellsOf(2, 4, 6)}, Threats: []engine.Cells{engine.CellsOf(0, 3, 6)}}
	var lines []string
	for _, path := range parse(t, drawing.Inline(10)).Paths {
		if strings.Contains(path.D, "L") {
			lines = append(lines, path.Class+" "+path.D)
		}
	}
	if got := strings.Join(lines, "; "); got != "threat of-o M50 14L50 286; completed of-x M286 14L14 286" {
		t.Errorf("got %s", got)
	}
}

func TestTheChartSkipsZeroAndScalesByPowersOfTen(t *testing.T) {
	svg := Chart([][]uint64{{1, 10, 100, 0}})
	if parse(t, svg); !strings.Contains(svg, `points="44,256 165,134 286,12"`) {
		t.Errorf("got %s", svg)
	}
}
