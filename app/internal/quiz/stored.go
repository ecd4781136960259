package quiz

import (
	"fmt"
	"strings"
)

// Records are kept in browsers and on course platforms, so their keys and their texts must stay readable.
// Version 1 is for verdicts: a letter for each question, small if it does not count, or "." for none.
// Version 2 is for every other topic: the answers, joined by ";".

// Key returns the name under which the set's record is kept.
func (s Set) Key() string {
	r, version := s.Rules, "1:"
	if s.Topic != Verdicts {
		version = "2:" + s.Topic.About().Name + ","
	}
	return fmt.Sprintf("answers.%s%dx%d,k%d,%v,%t,set%d:%s",
		version, r.Rows, r.Cols, r.K, r.First, r.Misere, s.Number, s.Seed)
}

// Write returns the text in which a record of the set is kept.
func (s Set) Write(r Record) string {
	var texts []string
	for _, attempt := range r {
		texts = append(texts, string(attempt.Answer))
	}
	if s.Topic != Verdicts {
		return strings.TrimRight(strings.Join(texts, ";"), ";")
	}
	for i, attempt := range r {
		if texts[i] = string(VerdictAnswer(attempt.Answer.Verdict())); attempt.Uncounted {
			texts[i] = strings.ToLower(texts[i])
		}
	}
	return strings.Join(texts, "")
}

// Read reads what [Set.Write] wrote. A letter that is no verdict's is an unanswered question.
func (s Set) Read(text string) (r Record) {
	if s.Topic != Verdicts {
		answers := strings.Split(text, ";")
		for i := range min(len(answers), SetSize) {
			r[i].Answer = Answer(answers[i])
		}
		return r
	}
	for i := range min(len(text), SetSize) {
		letter := text[i : i+1]
		if answer := Answer(strings.ToUpper(letter)); answer.Verdict() != 0 {
			r[i] = Attempt{answer, string(answer) != letter}
		}
	}
	return r
}
