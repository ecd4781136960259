package link

import (
	"fmt"
	"unicode/utf8"

	"tictac/app/internal/quiz"
	"tictac/engine"
)

// QuizPart is the exercises' part of a link.
type QuizPart struct {
	Topic quiz.Topic
	Seed  string
	// Question counts from 1 through the seed's sets; 0 asks about the link's board.
	Question int
	// Answer is that to a question about a verdict. Other topics' answers are only stored.
	Answer engine.Verdict
	// Result and Sheet show the question's whole set: its score, or its worksheet.
	Result, Sheet bool
	NoKey         bool
}

const (
	// LastQuestion is the highest number that a question can have.
	LastQuestion = 9_999
	longestSeed  = 40
)

// Topics are the values of [TopicParam].
var Topics = func() (topics Choices[quiz.Topic]) {
	for topic, about := range quiz.Topics {
		topics = append(topics, Choice[quiz.Topic]{quiz.Topic(topic), about.Name, about.Label})
	}
	return topics
}()

// The exercises' parameters.
var (
	TopicParam = &Param[quiz.Topic]{
		Name: "topic", On: inQuiz, Values: Topics, Field: func(l *Link) *quiz.Topic { return &l.Topic },
	}
	SeedParam = &Param[string]{
		Name: "seed", On: hasSeed, Values: checkedText[string](parseSeed), Spelled: true,
		Default: func(*Link) string { return "1" },
		Field:   func(l *Link) *string { return &l.Seed },
	}
	QuestionParam = &Param[int]{
		Name: "question", On: inQuiz, Values: upTo(LastQuestion),
		Field: func(l *Link) *int { return &l.Question },
	}
	AnswerParam = &Param[engine.Verdict]{
		Name: "answer", On: asksVerdict, Values: verdicts, Stale: questionChanged,
		Field: func(l *Link) *engine.Verdict { return &l.Answer },
	}
	ResultParam = &Param[bool]{
		Name: "result", On: inQuiz, Values: oneIsTrue, Stale: questionChanged,
		Field: func(l *Link) *bool { return &l.Result },
	}
	SheetParam = &Param[bool]{
		Name: "sheet", On: inQuiz, Values: oneIsTrue, Field: func(l *Link) *bool { return &l.Sheet },
	}
	NoKeyParam = &Param[bool]{
		Name: "key", On: inQuiz, Values: zeroIsTrue,
		Stale: func(before, after *Link) bool { return before.Sheet && !after.Sheet },
		Field: func(l *Link) *bool { return &l.NoKey },
	}

	quizParameters = []parameter{TopicParam, SeedParam, QuestionParam, AnswerParam, ResultParam, SheetParam, NoKeyParam}
)

func inQuiz(l *Link) bool { return l.View == ExercisesView }

func asksVerdict(l *Link) bool { return inQuiz(l) && l.Topic == quiz.Verdicts }

// questionChanged reports whether a change leads to another question. The board
// of a numbered one follows from the rest, and is not looked at.
func questionChanged(before, after *Link) bool {
	return inQuiz(after) && (!inQuiz(before) || before.Set() != after.Set() ||
		before.Question != after.Question || after.Question == 0 && before.Board != after.Board)
}

func parseSeed(_ *Link, text string) (string, error) {
	if !utf8.ValidString(text) || utf8.RuneCountInString(text) > longestSeed {
		return "", fmt.Errorf("it must be text of at most %d characters", longestSeed)
	}
	return text, nil
}

// Concealed reports whether a question is waiting for its answer.
func (l Link) Concealed() bool { return l.Mode == Quiz && l.Answer == 0 }

// Set returns the set of exercises that the link's question is in.
func (l Link) Set() quiz.Set {
	return quiz.Set{Topic: l.Topic, Rules: l.Rules, Seed: l.Seed, Number: max(l.Question-1, 0) / quiz.SetSize}
}

// Unanswered returns the link without anything that gives an answer away.
func (l Link) Unanswered() Link {
	if !inQuiz(&l) {
		return l
	}
	l.Answer, l.Hints, l.Show, l.Result, l.NoKey = 0, false, NoPanel, false, l.Sheet
	return l
}

// ForAClass returns the link to pass on: exercises start at their set's first question.
func (l Link) ForAClass() Link {
	if l.Question > 0 {
		l = l.With(QuestionParam.To(l.Set().Question(0)))
	}
	return l.Unanswered()
}
