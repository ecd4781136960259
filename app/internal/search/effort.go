package search

import (
	"context"
	"fmt"
	"strings"

	"tictac/app/internal/words"
	"tictac/engine"
)

// Count is the size of a search. The root and the leaves count; a board answered from memory does not.
type Count struct {
	// Nodes above [NodeLimit] mean that the search was cut short.
	Nodes int
	// Again counts those of the nodes that had been visited before, and left only a bound in memory.
	Again int
}

func (c Count) String() string {
	if c.Nodes > NodeLimit {
		return "over " + words.Number(NodeLimit)
	}
	return words.Number(c.Nodes)
}

// Effort compares the algorithms under the same other settings.
type Effort struct {
	Memo, Merge        bool
	Minimax, AlphaBeta Count
}

// Name says what the searches use to save work.
func (e Effort) Name() string {
	switch {
	case e.Memo && e.Merge:
		return "Both"
	case e.Memo:
		return "Transposition table"
	case e.Merge:
		return "Symmetry"
	}
	return "Plain"
}

// Efforts runs both algorithms with and without memory and merging, at the depth and in the order of the settings.
func Efforts(ctx context.Context, solver *engine.Solver, p engine.Position, settings Settings) ([]Effort, error) {
	efforts := []Effort{{}, {Merge: true}, {Memo: true}, {Memo: true, Merge: true}}
	for i := range efforts {
		effort := &efforts[i]
		alphaBeta := settings
		alphaBeta.Algorithm, alphaBeta.Memo, alphaBeta.Merge = AlphaBeta, effort.Memo, effort.Merge
		// Minimax visits as many nodes in any order, so it need not pay for one.
		minimax := alphaBeta
		minimax.Algorithm, minimax.Order = Minimax, ReadingOrder
		var err error
		if effort.Minimax, err = count(ctx, solver, p, minimax); err != nil {
			return nil, err
		}
		if effort.AlphaBeta, err = count(ctx, solver, p, alphaBeta); err != nil {
			return nil, err
		}
	}
	return efforts, nil
}

// Caption says what the counts of [Efforts] mean, and why memory may leave alpha-beta with more nodes than minimax.
func (s Settings) Caption(efforts []Effort) string {
	depth, order := "to the end", s.Order.String()
	if s.Depth > 0 {
		depth = fmt.Sprintf("to depth %d with %v", s.Depth, s.Evaluation)
	}
	if s.Order == ReadingOrder {
		order = "in " + order
	}
	text := "Each search is run from this board, " + depth + ", " + order + ". " +
		"The root and the leaves count as nodes; a board found in the transposition table does not. " +
		"With the table, minimax visits each board once. Alpha-beta often stores only a bound, " +
		"and searches the board again if that is not enough"
	var repeats []string
	for _, effort := range efforts {
		if visited := effort.AlphaBeta; visited.Again > 0 && visited.Nodes <= NodeLimit {
			repeats = append(repeats, fmt.Sprintf("%s of its %v nodes", words.Number(visited.Again), visited))
		}
	}
	if repeats == nil {
		return text + "."
	}
	return text + ": that accounts for " + strings.Join(repeats, " and ") + "."
}

func count(ctx context.Context, solver *engine.Solver, p engine.Position, settings Settings) (Count, error) {
	s, err := newBoardSearcher(ctx, solver, settings)
	if err == nil {
		_, err = s.search(p, 0, 0, fullWindow)
	}
	if err != nil && err != errLimit {
		return Count{}, err
	}
	return s.count, nil
}
