package quiz

import (
	"testing"

	"tictac/engine"
)

// Browsers hold records in this form, so it must stay readable.
func TestAKeptRecordReadsBack(t *testing.T) {
	set := Set{Rules: engine.Standard(3, 3, engine.O), Seed: "week3", Number: 1}
	if key := set.Key(); key != "answers.1:3x3,k3,O,false,set1:week3" {
		t.Errorf("the key is %s", key)
	}
	want := Record{
		{Answer: engine.Invalid}, {Answer: engine.First}, {}, {},
		{engine.Draw, true}, 11: {Answer: engine.Second},
	}
	if got := ParseRecord("IF.?d......S"); got != want || got.String() != "IF..d......S" {
		t.Errorf("got %v", got)
	}
	if got := ParseRecord("D#\xff"); got != (Record{{Answer: engine.Draw}}) {
		t.Errorf("a damaged record reads as %v", got)
	}
}

func TestOnlyAFirstAnswerScores(t *testing.T) {
	questions := must(Set{Seed: "1"}.Questions(t.Context(), solverFor(engine.Standard(3, 3, engine.O))))
	truth := func(i int) engine.Verdict { return questions[i].Answer.Value.Verdict }
	r := ParseRecord("..d")
	r.Answer(0, truth(0))
	r.Answer(1, engine.Invalid)
	r.Answer(1, truth(1))
	r.Answer(2, truth(2))
	score := r.Score(questions)
	if score != (Score{Unanswered: 9, Right: 1, Wrong: 1, Uncounted: 1}) || score.Answered() != 2 {
		t.Errorf("the score is %v", score)
	}
}
