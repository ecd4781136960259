package quiz

import "tictac/app/internal/search"

const minimaxConventions = "MAX and MIN are the players. Work up from the bottom: " +
	"a MAX node (box) takes the largest value just below it, and a MIN node the smallest. " +
	"Pick the move that gives the top node its value."

var minimaxRecipes = [SetSize]treeRecipe{
	{shape: "((n,n),(n,n))", fits: hasOneBestMove},
	{shape: "((n,n),(n,n),(n,n))", fits: hasOneBestMove},
	{shape: "((n,n,n),(n,n,n),(n,n,n))", fits: hasOneBestMove},
	{shape: "((n,n,n),n,(n,n))", fits: hasOneBestMove},
	{shape: "(((n,n),(n,n)),((n,n),(n,n)))", fits: hasOneBestMove},
	{shape: "((n,(n,n)),((n,n,n),n),(n,n))", fits: hasOneBestMove},
	{shape: "(((n,n),n),((n,n),(n,n,n)))", board: true, fits: hasOneBestMove},
	{shape: "(((n,n),(n,n)),(n,n),((n,n),(n,n)))", fits: hasOneBestMove},
	{shape: "((n,(n,n),n),((n,n),(n,n)))", board: true, fits: hasOneBestMove},
	{shape: "((((n,n),n),(n,n)),(n,((n,n),(n,n))))", fits: hasOneBestMove},
	{shape: "(((n,(n,n)),n),((n,n),(n,n)))", board: true, fits: hasOneBestMove},
	{shape: "((n,((n,n),(n,n))),(((n,(n,n)),n),n))", fits: hasOneBestMove},
}

func drawMinimax(d *dealer) ([]Question, error) {
	return d.drawTrees(search.Minimax, minimaxRecipes, "Fill in the values, and pick the move", minimaxConventions)
}

func hasOneBestMove(t *Tree) bool {
	for _, child := range t.Nodes[0].Children {
		if child != t.Best && t.Nodes[child].Value == t.Nodes[0].Value {
			return false
		}
	}
	return true
}
