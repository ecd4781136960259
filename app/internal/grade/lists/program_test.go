package lists

import (
	"slices"
	"strings"
)

// program is a student's 3x3 program, with strings and no help from the engine.
type program struct {
	starters string
	// pastWins plays on after a line; keepRepeats prints a board whenever it is met.
	pastWins, keepRepeats, unsorted bool
	// prints and images are nil for every board and every image.
	prints func(board string) bool
	images func(board string) []string
	// stops is nil for a program that stops at every win.
	stops func(board string) bool
	// pick is nil for the first image met.
	pick func(images []string) string
}

func rightProgram() program {
	return program{starters: "X", images: allImages, pick: slices.Min[[]string]}
}

func permute(board, order string) string {
	image := make([]byte, 9)
	for i := range image {
		image[i] = board[order[i]-'0']
	}
	return string(image)
}

func rotations(board string) (images []string) {
	for range 4 {
		images, board = append(images, board), permute(board, "630741852")
	}
	return images
}

func allImages(board string) []string {
	return append(rotations(board), rotations(permute(board, "210543876"))...)
}

var everyLine = []string{"012", "345", "678", "036", "147", "258", "048", "246"}

func linesOf(board string, mark byte) (count int) {
	for _, line := range everyLine {
		if board[line[0]-'0'] == mark && board[line[1]-'0'] == mark && board[line[2]-'0'] == mark {
			count++
		}
	}
	return count
}

func isWon(board string) bool      { return linesOf(board, 'X')+linesOf(board, 'O') > 0 }
func isFinished(board string) bool { return isWon(board) || !strings.Contains(board, " ") }

func (p program) run() (output []string) {
	printed := map[string]bool{}
	record := func(board string) {
		images := []string{board}
		if p.images != nil {
			images = p.images(board)
		}
		if p.pick != nil {
			board = p.pick(images)
		} else if i := slices.IndexFunc(images, func(image string) bool { return printed[image] }); i >= 0 {
			board = images[i]
		}
		if !printed[board] || p.keepRepeats {
			printed[board], output = true, append(output, board)
		}
	}
	for _, starter := range p.starters {
		expanded := map[string]bool{}
		var play func(board, mark, other string)
		play = func(board, mark, other string) {
			if p.prints == nil || p.prints(board) {
				record(board)
			}
			if expanded[board] || p.stops != nil && p.stops(board) || p.stops == nil && !p.pastWins && isWon(board) {
				return
			}
			expanded[board] = true
			for i := range board {
				if board[i] == ' ' {
					play(board[:i]+mark+board[i+1:], other, mark)
				}
			}
		}
		play("         ", string(starter), string('X'+'O'-starter))
	}
	if !p.unsorted {
		slices.Sort(output)
	}
	return output
}

// rawOutput is what the assignment's own program prints: a board for each of
// the 986,409 sequences of moves.
func rawOutput() (output []byte) {
	board := []byte("         \n")
	var play func(mark byte)
	play = func(mark byte) {
		for i := range 9 {
			if board[i] == ' ' {
				board[i] = mark
				output = append(output, board...)
				play('X' + 'O' - mark)
				board[i] = ' '
			}
		}
	}
	play('X')
	return output
}
