// Package algorithms is the table of the searches that the Search view shows. Links, jobs, the
// screen and saved figures know an algorithm only by its row and the scenes of its recording.
package algorithms

import (
	"tictac/app/internal/search"
	"tictac/app/internal/search/mcts"
)

var depthFirstParameters = []string{"tree", "memo", "merge", "try", "depth", "eval"}

// Table has a row for each algorithm, in the order of their buttons.
var Table = []Algorithm{
	describe(Algorithm{
		Name: search.Minimax, Label: "Minimax", Parameters: depthFirstParameters, Quick: search.Quick,
	}, search.Record),
	describe(Algorithm{
		Name: search.AlphaBeta, Label: "Alpha-beta", Parameters: depthFirstParameters, Quick: search.Quick,
		Landmark: "cut",
	}, search.Record),
	describe(Algorithm{
		Name: mcts.Name, Label: "Monte Carlo", Parameters: []string{"rounds", "c", "seed"}, Quick: mcts.Quick,
		Landmark: "round",
	}, mcts.Record),
}
