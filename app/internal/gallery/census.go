package gallery

import (
	"context"

	"tictac/app/internal/explain"
	"tictac/engine"
)

// Tally counts boards under each reading of "different".
type Tally struct {
	// Sequences, Boards and Classes let play go on after a win.
	Sequences, Boards, Classes uint64
	Legal, Canonical           uint64
}

// Fixed counts the legal boards that a symmetry leaves as they are.
type Fixed struct {
	Symmetry engine.Symmetry
	Count    uint64
	Examples []string
}

// Census holds every count of a game.
type Census struct {
	// ByMarks has a tally for each number of marks, from 0. Total leaves out the
	// empty board, as the assignment does.
	ByMarks []Tally
	Total   Tally
	// Fixed holds the terms of Burnside's sum.
	Fixed []Fixed
	// FirstWins, SecondWins and Draws count complete games.
	FirstWins, SecondWins, Draws uint64
	// Examples of what each step removes; the empty board where the game has none.
	Transposed, Unreachable, Asymmetric engine.Board
}

const fixedExamples = 6

// Count takes the census. It visits one board of each symmetry class and weighs
// it by its images, and counts move orders by formula, which keeps 4x4 quick.
func Count(ctx context.Context, game *engine.Game, progress Progress) (Census, error) {
	c := censusTaker{game: game, symmetries: game.Symmetries(), factorial: []uint64{1}}
	c.ByMarks = make([]Tally, game.Rules().Size()+1)
	for n := range uint64(engine.MaxExhaustiveCells) {
		c.factorial = append(c.factorial, c.factorial[n]*(n+1))
	}
	for _, symmetry := range c.symmetries {
		c.Fixed = append(c.Fixed, Fixed{Symmetry: symmetry})
	}
	seen := 0
	for board, err := range game.Boards(ctx, engine.Scope{PastWins: true}) {
		if err != nil {
			return Census{}, err
		}
		if seen++; seen%reportEvery == 0 {
			progress("Counting boards", seen, 0)
		}
		c.add(board)
	}
	for _, tally := range c.ByMarks[1:] {
		c.Total.Sequences += tally.Sequences
		c.Total.Boards += tally.Boards
		c.Total.Classes += tally.Classes
		c.Total.Legal += tally.Legal
		c.Total.Canonical += tally.Canonical
	}
	return c.Census, nil
}

type censusTaker struct {
	Census
	game       *engine.Game
	symmetries []engine.Symmetry
	factorial  []uint64
}

func (c *censusTaker) add(board engine.Board) {
	marks := board.Marks()
	images := uint64(countImages(c.game, c.symmetries, board))
	// Each player's marks can be placed in any order.
	sequences := images * c.factorial[marks/2] * c.factorial[(marks+1)/2]
	tally := &c.ByMarks[marks]
	tally.Sequences += sequences
	tally.Boards += images
	tally.Classes++
	position, err := c.game.Position(board)
	if err != nil {
		if c.Unreachable.Marks() == 0 || marks <= c.Unreachable.Marks() {
			c.Unreachable = board
		}
		return
	}
	tally.Legal += images
	tally.Canonical++
	c.addFixed(board, images)
	if result, over := position.Outcome(); over {
		// The last mover's final mark is not any of that player's, but one on every line.
		games := sequences / uint64((marks+1)/2) * uint64(explain.LastMoves(position).Len())
		switch result {
		case engine.First:
			c.FirstWins += games
		case engine.Second:
			c.SecondWins += games
		default:
			c.Draws += games
		}
	} else if marks == 3 {
		c.Transposed = board
	} else if marks == 2 && int(images) == len(c.symmetries) {
		c.Asymmetric = board
	}
}

func (c *censusTaker) addFixed(board engine.Board, images uint64) {
	c.Fixed[0].Count += images
	if int(images) == len(c.symmetries) {
		return
	}
	for _, image := range explain.Images(c.game, board) {
		for i := 1; i < len(c.Fixed); i++ {
			fixed := &c.Fixed[i]
			if c.game.Image(image.Board, fixed.Symmetry) != image.Board {
				continue
			}
			fixed.Count++
			if len(fixed.Examples) < fixedExamples {
				fixed.Examples = append(fixed.Examples, c.game.Format(image.Board))
			}
		}
	}
}
