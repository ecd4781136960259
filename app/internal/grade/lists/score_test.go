package lists

import (
	"slices"
	"strings"
	"testing"
)

func TestScores(t *testing.T) {
	checker, right := standardChecker(t), rightProgram().run()
	reversed := slices.Clone(right)
	slices.Reverse(reversed)
	for name, c := range map[string]struct {
		lines       []string
		least, most float64
	}{
		"right":             {right, 1, 1},
		"without the empty": {right[1:], 1, 1},
		"one missing":       {right[:764], 0.89, 0.9},
		"one too many":      {slices.Concat(right, []string{"XXXXXXXXX"}), 0.89, 0.9},
		"one repeated":      {slices.Concat(right, right[9:10]), 0.89, 0.9},
		"reversed":          {reversed, 0.7, 0.75},
		"a few":             {right[:20], 0.01, 0.03},
		"junk":              {[]string{"XXXXXXXXX", "OOOOOOOOO"}, 0, 0},
		"raw":               {strings.Split(string(rawOutput()[:1_000_000]), "\n"), 0, 0.01},
	} {
		if r := checkLines(t, checker, c.lines); r.Score < c.least || r.Score > c.most {
			t.Errorf("%s scores %v by %+v", name, r.Score, r.Parts)
		}
	}
}
