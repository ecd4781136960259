package quiz

import (
	"fmt"
	"slices"
	"strings"

	"tictac/app/internal/dice"
	"tictac/app/internal/explain"
	"tictac/app/internal/position"
	"tictac/app/internal/words"
	"tictac/engine"
)

const (
	smallestConventions = "Turning or flipping a board gives its images. Read each as a string, row by row from the " +
		"top left. The canonical board is the image that sorts first, with blank before O before X."
	pairConventions = "Two boards are really different if no turn or flip makes one into the other. " +
		"Swapping O and X is not allowed."
	mostOptions = 4
)

// drawCanonical asks the two kinds of question in turn, on boards that fill up as the set goes on.
func drawCanonical(d *dealer) (questions []Question, err error) {
	same := [SetSize / 2]bool{true, true, true}
	shuffle(d, same[:])
	for i := range same {
		marks := max(1, d.game.Rules().Size()*(2+i)/9) // 2 to 7 of 9 cells
		questions = append(questions, askSmallest(d, d.lopsided(marks)))
		questions = append(questions, askPair(d, d.lopsided(marks), same[i]))
	}
	return questions, d.ctx.Err()
}

// lopsided draws a fresh board that has several images, if the rules have one.
func (d *dealer) lopsided(marks int) (board engine.Board) {
	for range attempts {
		board = d.play(marks).Board()
		if d.isFresh(board) && len(explain.Images(d.game, board)) >= mostOptions {
			break
		}
	}
	d.use(board)
	return board
}

// spelled returns a board's cells in one string.
func (d *dealer) spelled(board engine.Board) words.Board {
	return words.Board(strings.ReplaceAll(d.game.Format(board), "/", ""))
}

// askSmallest offers the canonical board among its nearest rivals.
func askSmallest(d *dealer, board engine.Board) Question {
	images := explain.Images(d.game, board)
	slices.SortFunc(images, func(a, b explain.Image) int { return a.Board.Compare(b.Board) })
	images = images[:min(len(images), mostOptions)]
	shuffle(d, images)
	choice := &Choice{Boards: []engine.Board{board}}
	choice.Right = slices.IndexFunc(images, func(image explain.Image) bool { return image.Canonical })
	least, name := d.spelled(images[choice.Right].Board), OptionAnswer(choice.Right)
	for i, image := range images {
		why := words.Say(name, " reads ", least, " and sorts before every other image.")
		if text := d.spelled(image.Board); !image.Canonical {
			why = words.Say(OptionAnswer(i), " reads ", text, " but ", name, " reads ", least,
				" (they ", d.firstDifference(string(least), string(text)), ").")
		}
		choice.Options = append(choice.Options, Option{Board: image.Board, Why: why})
	}
	const ask = "Which image is the canonical board?"
	return Question{Ask: ask, Conventions: smallestConventions, Board: board, Choice: choice}
}

func (d *dealer) firstDifference(less, more string) string {
	cell := 0
	for less[cell] == more[cell] {
		cell++
	}
	name := strings.NewReplacer(".", "blank").Replace
	return fmt.Sprintf("first differ at %s, where %s sorts before %s",
		position.Place(d.game.Rules(), engine.Cell(cell)), name(less[cell:cell+1]), name(more[cell:cell+1]))
}

// askPair shows an image of the board if they are to be the same, and otherwise of a board that is much like it.
func askPair(d *dealer, board engine.Board, same bool) Question {
	other := board
	if !same {
		other = d.nearMiss(board)
	}
	images := explain.Images(d.game, other)
	if len(images) > 1 {
		images = images[1:]
	}
	image := images[d.below(len(images))]
	choice := &Choice{Boards: []engine.Board{board, image.Board}}
	var why words.Prose
	if one, two := d.canonical(board), d.canonical(other); one == two {
		why = words.Say("They are the same: to get the second board from the first, " + howTo(image.By[0]) + ".")
	} else {
		choice.Right = 1
		why = words.Say("They are really different: their canonical boards ", d.spelled(one), " and ", d.spelled(two),
			" are not the same.")
	}
	choice.Options = []Option{{Label: "The same, turned or flipped", Why: why}, {Label: "Really different", Why: why}}
	return Question{Ask: "Are these boards really different?", Conventions: pairConventions, Board: board, Choice: choice}
}

func howTo(s engine.Symmetry) string {
	if s == engine.Rotate90 || s == engine.Rotate270 {
		return s.String() + " clockwise"
	}
	return s.String()
}

// nearMiss exchanges two cells of one kind, such as two corners, so that counting marks does not tell the boards
// apart. Failing that it exchanges any two, and failing that it returns the board itself.
func (d *dealer) nearMiss(board engine.Board) engine.Board {
	symmetries, cells := d.game.Symmetries(), d.game.Start().Moves()
	for attempt := range attempts {
		from, to := dice.AnyOf(cells, d.source), dice.AnyOf(cells, d.source)
		if attempt < attempts/2 {
			image := d.game.Image(engine.Board{}.With(from, engine.O), symmetries[d.below(len(symmetries))])
			to = position.FirstCell(image.Cells(engine.O))
		}
		other := board.With(from, board.At(to)).With(to, board.At(from))
		if _, err := d.game.Position(other); err == nil && d.canonical(other) != d.canonical(board) {
			return other
		}
	}
	return board
}
