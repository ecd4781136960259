// Package quiz draws sets of exercises from a seed, and marks their answers.
//
// Links name a set by its seed, so a change to a topic's recipes or to its use of the dice changes what a class was
// given. A test pins the questions of each topic.
package quiz

// Topic is the number of a row of [Topics].
type Topic uint8

// Verdicts is the topic of a link that names none.
const Verdicts Topic = 0

// About is all that is said of a topic outside its own file.
type About struct {
	// Name is the topic's name in links, stored answers and page hooks.
	Name string
	// Label is on its button, and Title heads its worksheet.
	Label, Title string
	// FrameHeight fits its tallest question in a frame 320 pixels wide. It is 0 if the question is the board view.
	FrameHeight int
	draw        func(*dealer) ([]Question, error)
}

// Topics has a row for each topic.
var Topics = [...]About{
	Verdicts: {"verdict", "Who wins?", "Who wins?", 0, drawVerdicts},
	{"canonical", "Symmetry", "Symmetry and canonical boards", 700, drawCanonical},
	{"minimax", "Minimax", "Minimax by hand", 900, drawMinimax},
	{"pruning", "Alpha-beta", "Alpha-beta pruning by hand", 1100, drawPruning},
}

// About returns the topic's row.
func (t Topic) About() About { return Topics[t] }
