package grade

import (
	"slices"
	"strings"
	"testing"
)

func TestScore(t *testing.T) {
	whole, half := Part{Right: 10, Cases: 10, Weight: 1}, Part{Right: 7, Cases: 10, Guess: 4, Weight: 3}
	guessed := Part{Right: 3, Cases: 10, Guess: 4, Weight: 1}
	for _, c := range []struct {
		parts   []Part
		correct bool
		want    float64
	}{
		{[]Part{whole}, true, 1},
		{[]Part{whole}, false, 0.9},
		{[]Part{whole, half}, false, 0.5625},
		{[]Part{guessed}, false, 0},
		{nil, false, 0},
	} {
		if got := Score(c.parts, c.correct); got != c.want {
			t.Errorf("%+v: got %v, want %v", c.parts, got, c.want)
		}
	}
	if got := (Part{Right: 9999, Cases: 10000, Weight: 16}).Points(); got != "15.9 of 16" {
		t.Errorf("one wrong case earns %s", got)
	}
}

func TestTheClassTableKeepsTextAsTextAndUnknownNumbersBlank(t *testing.T) {
	var table strings.Builder
	err := WriteCSV(&table, []Row{
		{Text("file", "=1+1"), Number("score", 0.5, true)},
		{Text("file", "a,b"), Number("score", 0, false)},
	})
	if want := "file,score\n'=1+1,0.5\n\"a,b\",\n"; err != nil || table.String() != want {
		t.Errorf("got %q and %v, want %q", table.String(), err, want)
	}
}

func TestCommonest(t *testing.T) {
	got, want := Commonest([]string{"c", "", "b", "a", "", "", "b"}), []Tally{{"b", 2}, {"a", 1}, {"c", 1}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
