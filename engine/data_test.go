package engine

import (
	"encoding/json"
	"os"
	"strings"
	"testing"
)

func sharedData(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("../../shared/data/" + name)
	if err != nil {
		t.Skipf("this test needs the shared data: %v", err)
	}
	return data
}

func TestUCIEndgames(t *testing.T) {
	g := gameOf(t, normal(3, 3, 3))
	seen := map[Board]bool{}
	for _, line := range strings.Fields(string(sharedData(t, "uci-endgames.csv"))) {
		b := boardOf([]byte(strings.ToUpper(strings.ReplaceAll(line, ",", "")[:9])))
		result, over := positionOf(t, g, b).Outcome()
		if !over || (result == First) != strings.HasSuffix(line, "positive") {
			t.Errorf("%s: got %v, over %v", line, result, over)
		}
		seen[b] = true
	}
	if len(seen) != 958 {
		t.Errorf("read %d boards, want 958", len(seen))
	}
}

func TestExercismStates(t *testing.T) {
	var file struct {
		Cases []struct {
			Cases []struct {
				UUID, Reimplements string
				Input              struct{ Board []string }
				Expected           any
			}
		}
	}
	if err := json.Unmarshal(sharedData(t, "exercism-states.json"), &file); err != nil {
		t.Fatal(err)
	}
	g, checked := gameOf(t, normal(3, 3, 3)), 0
	for _, group := range file.Cases {
		replaced := map[string]bool{}
		for _, c := range group.Cases {
			replaced[c.Reimplements] = true
		}
		for _, c := range group.Cases {
			if replaced[c.UUID] {
				continue
			}
			checked++
			got := "" // an error is expected as an object, not a word
			if p, illegal := g.Position(boardOf([]byte(strings.Join(c.Input.Board, "")))); illegal == nil {
				result, _ := p.Outcome()
				got = map[Verdict]string{0: "ongoing", Draw: "draw", First: "win", Second: "win"}[result]
			}
			if want, _ := c.Expected.(string); got != want {
				t.Errorf("%q: got %q, want %v", c.Input.Board, got, c.Expected)
			}
		}
	}
	if checked == 0 {
		t.Error("the file has no cases")
	}
}
