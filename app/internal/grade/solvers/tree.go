package solvers

import (
	"fmt"
	"slices"

	"tictac/app/internal/position"
	"tictac/app/internal/words"
	"tictac/engine"
)

// wholeTree is the most nodes of a game tree that is drawn whole. A larger one shows its first moves.
const wholeTree = 40

// Node is a board of a game tree, with its true value.
type Node struct {
	Board string `json:"board"`
	// Move made the board, as in "X takes the centre", on Cell. The root has none.
	Move string      `json:"move,omitempty"`
	Cell engine.Cell `json:"cell"`
	// Verdict is FIRST, SECOND or DRAW, and Winner that player's mark, if any.
	Verdict string `json:"verdict"`
	Winner  string `json:"winner,omitempty"`
	Over    bool   `json:"over,omitempty"`
	// Best marks a move that keeps the verdict, unless all do. Played marks the program's.
	Best     bool   `json:"best,omitempty"`
	Played   bool   `json:"played,omitempty"`
	Children []Node `json:"children,omitempty"`
}

// Result words the verdict by the marks, as in "X wins".
func (n Node) Result() string {
	if n.Winner == "" {
		return "draw"
	}
	return n.Winner + " wins"
}

// TreeTitle says what the failure's tree shows.
func (f Failure) TreeTitle() string {
	if f.Nodes > wholeTree {
		return "The true value of each move (the whole game tree has " + words.Count(int(f.Nodes), "board") + ")"
	}
	return "Its game tree, with the true value of each board"
}

func (m *marking) tree(q question, played []engine.Cell) (*Node, error) {
	depth := 1
	if q.nodes <= wholeTree {
		depth = m.rules.Size()
	}
	root, err := m.grow(q.board, q.verdict, depth, played)
	return &root, err
}

func (m *marking) grow(board engine.Board, verdict engine.Verdict, depth int, played []engine.Cell) (Node, error) {
	p, moves, err := m.movesOn(m.ctx, board)
	node := Node{Board: m.game.Format(board), Verdict: verdict.String(), Over: len(moves) == 0}
	if winner := m.rules.Winner(verdict); winner != engine.Empty {
		node.Winner = winner.String()
	}
	if err != nil || depth == 0 {
		return node, err
	}
	matters := slices.ContainsFunc(moves, func(move engine.Move) bool { return move.Value.Verdict != verdict })
	for _, move := range moves {
		child, err := m.grow(board.With(move.Cell, p.Turn()), move.Value.Verdict, depth-1, nil)
		if err != nil {
			return node, err
		}
		child.Cell, child.Move = move.Cell, fmt.Sprintf("%v takes %s", p.Turn(), position.Place(m.rules, move.Cell))
		child.Best, child.Played = matters && move.Value.Verdict == verdict, slices.Contains(played, move.Cell)
		node.Children = append(node.Children, child)
	}
	return node, nil
}
