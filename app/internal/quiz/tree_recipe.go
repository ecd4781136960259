package quiz

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tictac/app/internal/search"
	"tictac/app/internal/search/numbers"
	"tictac/engine"
)

// A treeRecipe describes a question about a tree.
type treeRecipe struct {
	// shape has an n for each leaf. To fit a phone it has at most 10, and no node has more than 3 branches.
	shape string
	// board asks for a late board's tree. The shape then stands in if the rules have no such board.
	board bool
	// repeats lets leaves be equal.
	repeats bool
	// fits says which trees will do.
	fits func(*Tree) bool
}

const (
	highestLeaf = 20
	// A late board has lateCells empty cells, and its tree at least lateLeaves leaves.
	lateCells, lateLeaves = 3, 4
)

// drawTrees draws a question for each recipe. Their conventions are the topic's, and those of their kind of tree.
func (d *dealer) drawTrees(
	algorithm search.Algorithm, recipes [SetSize]treeRecipe, ask, conventions string,
) ([]Question, error) {
	var questions []Question
	for _, wanted := range recipes {
		question := Question{Ask: ask, Conventions: conventions}
		if wanted.board {
			var err error
			if question.Tree, err = d.boardTree(algorithm, wanted); err != nil {
				return nil, err
			}
		}
		if question.Tree == nil {
			question.Tree = d.numberTree(algorithm, wanted)
		} else {
			question.Board = question.Tree.Nodes[0].Board
			question.Conventions += boardConventions(d.game.Rules().First)
		}
		questions = append(questions, question)
	}
	return questions, nil
}

func boardConventions(first engine.Mark) string {
	return fmt.Sprintf(" %v is MAX. A finished game is worth +1 if %[1]v has won, −1 if %v has, and 0 if it is a draw.",
		first, first.Other())
}

// numberTree fills a shape until it fits. A test makes sure that every recipe soon does.
func (d *dealer) numberTree(algorithm search.Algorithm, wanted treeRecipe) (tree *Tree) {
	for range attempts {
		text := d.fill(wanted)
		parsed, err := numbers.Parse(text)
		if err != nil {
			panic(err)
		}
		tree = newTree(algorithm, search.RunTree(parsed, search.Minimax), search.RunTree(parsed, algorithm), true)
		if tree.Numbers = text; wanted.fits(tree) {
			break
		}
	}
	return tree
}

func (d *dealer) fill(wanted treeRecipe) string {
	deck := make([]int, highestLeaf)
	for i := range deck {
		if deck[i] = i + 1; wanted.repeats {
			deck[i] = i/3 + 1
		}
	}
	shuffle(d, deck)
	text := wanted.shape
	for _, leaf := range deck {
		text = strings.Replace(text, "n", strconv.Itoa(leaf), 1)
	}
	return text
}

// boardTree returns nil if it finds no board that fits.
func (d *dealer) boardTree(algorithm search.Algorithm, wanted treeRecipe) (*Tree, error) {
	rules := d.game.Rules()
	for range attempts / 10 {
		p := d.play(rules.Size() - lateCells)
		if p.Moves().Len() != lateCells || !d.isFresh(p.Board()) {
			continue
		}
		whole, err := search.Run(d.ctx, d.solver, p, search.Settings{Algorithm: search.Minimax})
		if err != nil {
			return nil, err
		}
		searched, err := search.Run(d.ctx, d.solver, p, search.Settings{Algorithm: algorithm})
		if err != nil {
			return nil, err
		}
		tree := newTree(algorithm, whole, searched, p.Turn() == rules.First)
		if tree.Leaves(0) >= lateLeaves && hasTwoResults(tree) && wanted.fits(tree) {
			d.use(p.Board())
			return tree, nil
		}
	}
	return nil, nil
}

// hasTwoResults reports whether the games end in more than one way. If not, every value is plain at a glance.
func hasTwoResults(t *Tree) bool {
	last := t.Nodes[len(t.Nodes)-1]
	return slices.ContainsFunc(t.Nodes, func(n Node) bool { return n.Children == nil && n.Value != last.Value })
}
