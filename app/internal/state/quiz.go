package state

import (
	"strconv"
	"strings"

	"tictac/app/internal/job"
	"tictac/app/internal/link"
	"tictac/app/internal/quiz"
	"tictac/engine"
)

// Questions returns the set of exercises that the link is in, if it is in one.
func (m *Model) Questions() (task job.Task[[]quiz.Question]) {
	if l := m.Link; l.Exhaustive() && (l.Question > 0 || l.Sheet || l.Result) {
		task = Need(m, job.DrawQuestions{Set: l.Set()})
	}
	return task
}

// Record returns the attempts at the link's set. It reads the store each time, since another tab or frame may be
// working on the same set.
func (m *Model) Record() quiz.Record { return recordIn(m.answers, m.Link.Set()) }

func recordIn(store Store, set quiz.Set) quiz.Record { return set.Read(store.Get(set.Key())) }

// Question returns the numbered question on screen, and false if there is none or it is still being drawn.
func (m *Model) Question() (quiz.Question, bool) {
	l, questions := m.Link, m.Questions()
	if !questions.Has || l.Sheet || l.Result {
		return quiz.Question{}, false
	}
	return questions.Result[quiz.Index(l.Question)], true
}

// Given returns the answer that the question on screen has had, or "".
func (m *Model) Given() quiz.Answer {
	switch l := m.Link; {
	case l.Answer != 0:
		return quiz.VerdictAnswer(l.Answer)
	case l.Question > 0:
		return m.Record()[quiz.Index(l.Question)].Answer
	}
	return ""
}

// give stores an answer to the numbered question on screen, unless that has one.
func (m *Model) give(answer quiz.Answer) {
	set, record := m.Link.Set(), m.Record()
	record.Answer(quiz.Index(m.Link.Question), answer)
	m.answers.Set(set.Key(), set.Write(record))
}

// KeepsAnswers reports whether answers will outlive the page.
func (m *Model) KeepsAnswers() bool { return m.answers.Lasts() }

// Score marks the attempts at the link's set.
func (m *Model) Score() quiz.Score { return m.Record().Score(m.Questions().Result) }

// recallAnswer shows a question with the answer that it has had.
func (m *Model) recallAnswer() {
	l := m.Link
	if _, drawn := m.Board(); drawn && l.Question > 0 && l.Concealed() {
		if answer := m.Given().Verdict(); answer != 0 {
			m.showAnswer(answer)
		}
	}
}

// Answer answers the question on screen and unfolds the explanation.
type Answer struct{ Verdict engine.Verdict }

func (a Answer) apply(m *Model) {
	l := m.Link
	if _, drawn := m.Board(); !drawn || !l.Concealed() {
		return
	}
	if l.Question > 0 {
		m.give(quiz.VerdictAnswer(a.Verdict))
	}
	m.showAnswer(a.Verdict)
}

func (Answer) isMinor() bool { return true }

func (m *Model) showAnswer(verdict engine.Verdict) {
	m.Link = m.Link.With(link.AnswerParam.To(verdict), link.HintsParam.To(true), link.ShowParam.To(link.WhyPanel))
}

// Choose answers the question on screen with one of its options.
type Choose struct{ Option int }

func (a Choose) apply(m *Model) {
	if question, _ := m.Question(); question.Choice != nil && a.Option < len(question.Choice.Options) {
		m.give(quiz.OptionAnswer(a.Option))
	}
}

// SetTopic goes to the first open question of another topic.
type SetTopic struct{ Topic quiz.Topic }

func (a SetTopic) apply(m *Model) {
	if m.Link.View != link.ExercisesView || a.Topic == m.Link.Topic {
		return
	}
	m.Link = m.Link.With(link.TopicParam.To(a.Topic), link.QuestionParam.To(1))
	index, _ := m.Record().FirstOpen()
	m.Link = m.Link.With(link.QuestionParam.To(index + 1))
}

// Ask shows the seed's question with the given number, and any answer that it has had.
type Ask struct{ Number int }

func (a Ask) apply(m *Model) {
	if m.Link.Mode == link.Quiz && m.Link.Exhaustive() && a.Number >= 1 && a.Number <= link.LastQuestion {
		m.Link = m.Link.With(link.QuestionParam.To(a.Number), link.ResultParam.To(false))
	}
}

// OpenSheet shows the set's worksheet, without its key.
type OpenSheet struct{}

func (OpenSheet) apply(m *Model) {
	m.Link = m.Link.With(link.SheetParam.To(true), link.NoKeyParam.To(true))
}

// StartOver forgets the answers to the link's set, and asks its first question.
type StartOver struct{}

func (StartOver) apply(m *Model) {
	if m.course != nil {
		return
	}
	m.answers.Set(m.Link.Set().Key(), "")
	m.drafts.Set(m.Link.Set().Key(), "")
	m.Link = m.Link.ForAClass()
}

// Reseed starts the exercises of another seed; "" picks one at random.
type Reseed struct{ Seed string }

func (a Reseed) apply(m *Model) {
	text := strings.TrimSpace(a.Seed)
	if text == "" {
		text = strconv.FormatUint(1000+m.dice.Uint64()%9000, 10)
	}
	m.setSeed(link.SeedParam, text, link.QuestionParam.To(1))
}

// setSeed takes a typed seed and the changes that go with it, or says why it cannot.
func (m *Model) setSeed(param *link.Param[string], text string, also ...link.Change) {
	seed, err := param.Parse(m.Link, text)
	if err != nil {
		m.Problems = []string{"That seed cannot be used: " + err.Error() + "."}
		return
	}
	m.Link = m.Link.With(param.To(seed)).With(also...)
}

// OwnQuestion returns the link that asks about the board last set up, if there is one that is not on screen.
func (m *Model) OwnQuestion() (link.Link, bool) {
	left := m.bookmarks.modes[link.Edit]
	if left == nil || left.Board == (engine.Board{}) || m.Link.Question == 0 || m.Link.Topic != quiz.Verdicts {
		return link.Link{}, false
	}
	return left.With(link.ModeParam.To(link.Quiz), link.SeedParam.To(m.Link.Seed)), true
}
