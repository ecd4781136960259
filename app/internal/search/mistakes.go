package search

import (
	"context"
	"fmt"

	"tictac/app/internal/position"
	"tictac/engine"
)

// MaxSurveyCells is the size of the largest board that [Survey] takes.
const MaxSurveyCells = 9

// Mistakes are the positions in which a search picks a move that changes the verdict.
type Mistakes struct {
	Count int
	// Example is one of them with the fewest marks.
	Example engine.Board
}

// Accuracy is how often each depth and evaluation goes wrong.
type Accuracy struct {
	// Positions counts the legal boards with a move to make.
	Positions int
	// ByDepth starts at depth 1, and each row has an entry for each [Evaluation].
	ByDepth [][evaluations]Mistakes
}

// Survey finds the move that a depth-limited search picks in every position of a game. Only the order
// matters, since it breaks ties: the algorithm, memory and merging never change the choice.
func Survey(ctx context.Context, solver *engine.Solver, order Order) (Accuracy, error) {
	game := solver.Game()
	if game.Rules().Size() > MaxSurveyCells {
		return Accuracy{}, fmt.Errorf("every position is searched only on boards of up to %d cells", MaxSurveyCells)
	}
	graph, err := gameGraph(ctx, solver, order)
	if err != nil {
		return Accuracy{}, err
	}
	accuracy := Accuracy{ByDepth: make([][evaluations]Mistakes, game.Rules().Size())}
	for _, v := range graph {
		accuracy.Positions += min(1, len(v.next))
	}
	for evaluation := range evaluations {
		scores := leafScores(graph, newEvaluator(game, evaluation))
		for depth := range accuracy.ByDepth {
			accuracy.ByDepth[depth][evaluation] = deepen(graph, scores)
		}
	}
	return accuracy, nil
}

// A vertex is a position, with the positions that its moves lead to in the search's order.
type vertex struct {
	position engine.Position
	verdict  engine.Verdict
	next     []int
}

// gameGraph lists every position, those with fewer marks first.
func gameGraph(ctx context.Context, solver *engine.Solver, order Order) ([]vertex, error) {
	moves := newOrderer(solver, Settings{Order: order})
	graph := []vertex{{position: solver.Game().Start()}}
	indexes := map[engine.Board]int{}
	for i := 0; i < len(graph); i++ {
		p := graph[i].position
		value, err := solver.Solve(ctx, p)
		if err != nil {
			return nil, err
		}
		graph[i].verdict = value.Verdict
		list, err := moves.branches(ctx, p, nil)
		if err != nil {
			return nil, err
		}
		for _, by := range list {
			next := position.After(p, by.Cell)
			if indexes[next.Board()] == 0 {
				indexes[next.Board()] = len(graph)
				graph = append(graph, vertex{position: next})
			}
			graph[i].next = append(graph[i].next, indexes[next.Board()])
		}
	}
	return graph, nil
}

func leafScores(graph []vertex, e evaluator) []Score {
	scores := make([]Score, len(graph))
	for i, v := range graph {
		scores[i] = e.score(v.position.Board())
		if v.next == nil {
			scores[i] = Settings{Depth: 1}.scoreOf(v.verdict)
		}
	}
	return scores
}

// deepen makes every score look one ply further ahead. A position comes before those that it
// leads to, so their scores are still the shallower ones when it reads them.
func deepen(graph []vertex, scores []Score) (mistakes Mistakes) {
	for i, v := range graph {
		if v.next == nil {
			continue
		}
		choice, maximising := v.next[0], maximises(v.position)
		for _, next := range v.next {
			if prefers(maximising, scores[next], scores[choice]) {
				choice = next
			}
		}
		scores[i] = scores[choice]
		if graph[choice].verdict == v.verdict {
			continue
		}
		if mistakes.Count == 0 {
			mistakes.Example = v.position.Board()
		}
		mistakes.Count++
	}
	return mistakes
}
