package illustrate

import (
	"strings"
	"testing"
)

func TestALearnerAndAMonteCarloSearchHaveFigures(t *testing.T) {
	for _, c := range []struct{ query, name, text string }{
		{"?view=learn&learner=td&games=500&at=3", "tictac-td-games-500-seed-1", "Best possible: wins 99.5%"},
		{"?view=learn&against=perfect", "tictac-menace-against-perfect-seed-1", "Best possible: draws 100%"},
		{"?view=search&algorithm=mcts&rounds=2000&walk=end", "tictac-mcts-___-___-___-rounds-2000", "2,000 visits"},
	} {
		p, err := Link(c.query)
		if err != nil || !strings.HasPrefix(p.Name, c.name) || !strings.Contains(p.SVG(), c.text) {
			t.Errorf("%s gives %s, %v", c.query, p.Name, err)
		}
	}
	if _, err := Link("?view=learn&size=4x4"); err == nil || !strings.Contains(err.Error(), "only 3×3") {
		t.Errorf("on 4×4 the error is %v", err)
	}
}
