package quiz

import "testing"

// Browsers hold records in this form, so it must stay readable.
func TestAKeptRecordOfVerdictsReadsBack(t *testing.T) {
	set := Set{Rules: usual, Seed: "week3", Number: 1}
	if key := set.Key(); key != "answers.1:3x3,k3,O,false,set1:week3" {
		t.Errorf("the key is %s", key)
	}
	want := Record{{Answer: "I"}, {Answer: "F"}, {}, {}, {"D", true}, 11: {Answer: "S"}}
	if got := set.Read("IF.?d......S"); got != want || set.Write(got) != "IF..d......S" {
		t.Errorf("got %v", got)
	}
	if got := set.Read("D#\xff"); got != (Record{{Answer: "D"}}) {
		t.Errorf("a damaged record reads as %v", got)
	}
}

// So must these, with the scores that they have.
func TestKeptRecordsOfOtherTopicsReadBack(t *testing.T) {
	oneOfTwo := Score{Unanswered: 10, Right: 1, Wrong: 1}
	for _, kept := range []struct{ topic, key, text string }{
		{"canonical", "answers.2:canonical,3x3,k3,O,false,set0:1", "D;;D"},
		{"minimax", "answers.2:minimax,3x3,k3,O,false,set0:1", "15,15,,,5,,/4;;;;;;1,,0,0,,1,,0,0,,1,/1"},
		{"pruning", "answers.2:pruning,3x3,k3,O,false,set0:1", "11,7,,,3,,,11,,/7;;;;;;1,1,1,,1,,-1,,x,,/1"},
	} {
		set := Set{Topic: topicNamed(kept.topic), Rules: usual, Seed: "1"}
		record, questions := set.Read(kept.text), drawn(t, kept.topic, usual, 1)
		if set.Key() != kept.key || set.Write(record) != kept.text || record.Score(questions) != oneOfTwo {
			t.Errorf("%s has %s, and scores %v", set.Key(), set.Write(record), record.Score(questions))
		}
		if score := set.Read("x,,x9999999999,-/77;\xff;/;;;;;;;;;;;;").Score(questions); score[Wrong] != 3 {
			t.Errorf("a damaged record of %s scores %v", kept.topic, score)
		}
	}
}

func TestOnlyAFirstAnswerScores(t *testing.T) {
	questions := drawn(t, "verdict", usual, 1)
	r := Set{}.Read("..d")
	r.Answer(0, questions[0].Key())
	r.Answer(1, "I")
	r.Answer(1, questions[1].Key())
	r.Answer(2, questions[2].Key())
	score := r.Score(questions)
	if score != (Score{Unanswered: 9, Right: 1, Wrong: 1, Uncounted: 1}) || score.Answered() != 2 {
		t.Errorf("the score is %v", score)
	}
}

func TestThePercentageIsOfTheWholeSet(t *testing.T) {
	for right, want := range map[int]int{0: 0, 1: 8, 2: 17, 6: 50, 11: 92, 12: 100} {
		if got := (Score{Right: right}).Percent(); got != want {
			t.Errorf("%d right is %d, want %d", right, got, want)
		}
	}
}
