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
func (m *Model) Record() quiz.Record { return quiz.ParseRecord(m.answers.Get(m.Link.Set().Key())) }

// KeepsAnswers reports whether answers will outlive the page.
func (m *Model) KeepsAnswers() bool { return m.answers.Lasts() }

// Score marks the attempts at the link's set.
func (m *Model) Score() quiz.Score { return m.Record().Score(m.Questions().Result) }

// recallAnswer shows a question with the answer that it has had.
func (m *Model) recallAnswer() {
	l := m.Link
	if _, drawn := m.Board(); drawn && l.Question > 0 && l.Concealed() {
		if answer := m.Record()[quiz.Index(l.Question)].Answer; answer != 0 {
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
		record := m.Record()
		record.Answer(quiz.Index(l.Question), a.Verdict)
		m.answers.Set(l.Set().Key(), record.String())
	}
	m.showAnswer(a.Verdict)
}

func (Answer) isMinor() bool { return true }

func (m *Model) showAnswer(verdict engine.Verdict) {
	m.Link = m.Link.With(link.AnswerParam.To(verdict), link.HintsParam.To(true), link.ShowParam.To(link.WhyPanel))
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
	m.answers.Set(m.Link.Set().Key(), "")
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
	if left == nil || left.Board == (engine.Board{}) || m.Link.Question == 0 {
		return link.Link{}, false
	}
	return left.With(link.ModeParam.To(link.Quiz), link.SeedParam.To(m.Link.Seed)), true
}
