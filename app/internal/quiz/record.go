package quiz

import (
	"fmt"
	"strings"

	"tictac/engine"
)

// Attempt is what a student has done with one question.
type Attempt struct {
	// Answer is the first that was given, or 0.
	Answer engine.Verdict
	// Uncounted answers are no part of the score. Only a record kept by an earlier release has any.
	Uncounted bool
}

// Record holds the attempts at one set.
type Record [SetSize]Attempt

// Answer notes an answer, unless the question already has one.
func (r *Record) Answer(index int, verdict engine.Verdict) {
	if r[index].Answer == 0 {
		r[index].Answer = verdict
	}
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
	case a.Answer == 0:
		return Unanswered
	case a.Answer == question.Answer.Value.Verdict:
		return Right
	}
	return Wrong
}

// Score counts a set's questions by their outcome.
type Score [Uncounted + 1]int

// Answered returns the number of questions that the score is out of.
func (s Score) Answered() int { return s[Right] + s[Wrong] }

// Score marks the record against the set's questions.
func (r Record) Score(questions []Question) (score Score) {
	for i, question := range questions {
		score[r[i].Outcome(question)]++
	}
	return score
}

// Records are kept in browsers, so their key and their text must stay readable.
// The text has a letter for each question, taken by its answer from one of these.
const (
	letters          = ".IFSD"
	uncountedLetters = ".ifsd"
)

// Key returns the name under which the set's record is kept.
func (s Set) Key() string {
	r := s.Rules
	return fmt.Sprintf("answers.1:%dx%d,k%d,%v,%t,set%d:%s", r.Rows, r.Cols, r.K, r.First, r.Misere, s.Number, s.Seed)
}

func (r Record) String() string {
	var text [SetSize]byte
	for i, attempt := range r {
		if text[i] = letters[attempt.Answer]; attempt.Uncounted {
			text[i] = uncountedLetters[attempt.Answer]
		}
	}
	return string(text[:])
}

// ParseRecord reads what [Record.String] wrote. Any other letter is an unanswered question.
func ParseRecord(text string) (r Record) {
	for i := range min(len(text), SetSize) {
		if at := strings.IndexByte(letters+uncountedLetters, text[i]); at >= 0 {
			r[i] = Attempt{engine.Verdict(at % len(letters)), at >= len(letters)}
		}
	}
	return r
}
