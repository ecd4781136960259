package explain

import (
	"slices"
	"testing"

	"tictac/app/internal/dev/sample"
	"tictac/app/internal/position"
	"tictac/engine"
)

func TestTreeOpensOnDemandAndMerges(t *testing.T) {
	solver := sample.Classic(t, false)
	root := must(Tree(t.Context(), solver, solver.Game().Start(), []position.Path{"0", "5-1"}, false))
	if len(root.Children) != 9 || len(root.Children[0].Children) != 8 || root.Children[5].Children != nil {
		t.Fatalf("%+v", root)
	}
	for _, reply := range root.Children[0].Children {
		if draws := reply.Path == "0-4"; reply.Best != draws || (reply.Value.Verdict == engine.Draw) != draws {
			t.Errorf("%+v", reply)
		}
	}
	var twins []int
	for _, child := range must(Tree(t.Context(), solver, solver.Game().Start(), nil, true)).Children {
		twins = append(twins, child.Twins)
	}
	if !slices.Equal(twins, []int{4, 4, 1}) {
		t.Errorf("merged first moves stand for %v", twins)
	}
}
