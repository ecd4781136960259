package quiz

import "slices"

// Attempt is what a student has done with one question.
type Attempt struct {
	// Answer is the first that was given, or "".
	Answer Answer
	// Uncounted answers are no part of the score. Only a record kept by an earlier release has any.
	Uncounted bool
}

// Record holds the attempts at one set.
type Record [SetSize]Attempt

// Answer notes an answer, unless the question already has one.
func (r *Record) Answer(index int, answer Answer) {
	if r[index].Answer == "" {
		r[index].Answer = answer
	}
}

// FirstOpen returns the index of the first question without an answer, and false if there is none.
func (r Record) FirstOpen() (index int, open bool) {
	index = slices.Index(r[:], Attempt{})
	return max(index, 0), index >= 0
}

// Outcome is how a question counts.
type Outcome uint8

// The outcomes. Only Right and Wrong are part of the score.
const (
	Unanswered Outcome = iota
	Right
	Wrong
	Uncounted
)

// Outcome returns how the attempt at a question counts.
func (a Attempt) Outcome(question Question) Outcome {
	switch {
	case a.Uncounted:
		return Uncounted
	case a.Answer == "":
		return Unanswered
	case question.Accepts(a.Answer):
		return Right
	}
	return Wrong
}

// Score counts a set's questions by their outcome.
type Score [Uncounted + 1]int

// Answered returns the number of questions that the score is out of.
func (s Score) Answered() int { return s[Right] + s[Wrong] }

// Percent is the score out of 100 for the whole set, to the nearest whole number.
func (s Score) Percent() int { return (100*s[Right] + SetSize/2) / SetSize }

// Score marks the record against the set's questions.
func (r Record) Score(questions []Question) (score Score) {
	for i, question := range questions {
		score[r[i].Outcome(question)]++
	}
	return score
}
