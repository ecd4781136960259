package state

import (
	"slices"
	"strconv"
	"strings"

	"tictac/app/internal/job"
	"tictac/app/internal/link"
	"tictac/app/internal/quiz"
	"tictac/engine"
)

// exercises is the set that was last on screen. Its record is read from the store
// each time, since another tab or frame may be working on the same set.
type exercises struct {
	store Store
	set   quiz.Set
	// boards are the canonical images of the set's questions.
	boards []engine.Board
}

func (e *exercises) record(set quiz.Set) quiz.Record { return quiz.ParseRecord(e.store.Get(set.Key())) }

func (e *exercises) update(set quiz.Set, change func(*quiz.Record)) {
	before := e.record(set)
	after := before
	change(&after)
	if after != before {
		e.store.Set(set.Key(), after.String())
	}
}

// Questions returns the set of exercises that the link is in, if it is in one.
func (m *Model) Questions() (task job.Task[[]quiz.Question]) {
	if l := m.Link; l.Exhaustive() && (l.Question > 0 || l.Sheet || l.Result) {
		task = Need(m, job.DrawQuestions{Set: l.Set()})
	}
	return task
}

// Record returns the attempts at the link's set.
func (m *Model) Record() quiz.Record { return m.exercises.record(m.Link.Set()) }

// Score marks the attempts at the link's set.
func (m *Model) Score() quiz.Score { return m.Record().Score(m.Questions().Result) }

// followExercises shows a question with the answer that it has had, and notes each
// question whose verdict is on screen, by whatever way the student came to it.
func (m *Model) followExercises() {
	l, e := m.Link, &m.exercises
	questions := m.Questions()
	if questions.Has && e.set != l.Set() {
		e.set, e.boards = l.Set(), nil
		for _, question := range questions.Result {
			canonical, _ := l.Game().Canonical(link.ToBoard(l.Rules, question.Board).Board)
			e.boards = append(e.boards, canonical)
		}
	}
	if _, drawn := m.Board(); drawn && l.Question > 0 && l.Concealed() {
		if answer := m.Record()[quiz.Index(l.Question)].Answer; answer != 0 {
			m.showAnswer(answer)
		}
	}
	if seen := m.questionsGivenAway(); len(seen) > 0 {
		e.update(e.set, func(record *quiz.Record) {
			for _, index := range seen {
				record.LookUp(index)
			}
		})
	}
}

func (m *Model) questionsGivenAway() (indexes []int) {
	l, e := m.Link, &m.exercises
	if l.Rules != e.set.Rules {
		return nil
	}
	if l.Sheet && !l.NoKey && e.set == l.Set() {
		for index := range e.boards {
			indexes = append(indexes, index)
		}
		return indexes
	}
	board := l.Board
	if l.Question > 0 {
		board, _ = m.Board()
	}
	canonical, _ := l.Game().Canonical(board)
	if index := slices.Index(e.boards, canonical); index >= 0 && !l.Concealed() {
		indexes = append(indexes, index)
	}
	return indexes
}

// Answer answers the question on screen and unfolds the explanation.
type Answer struct{ Verdict engine.Verdict }

func (a Answer) apply(m *Model) {
	l := m.Link
	if _, drawn := m.Board(); !drawn || !l.Concealed() {
		return
	}
	if l.Question > 0 {
		m.exercises.update(l.Set(), func(record *quiz.Record) { record.Answer(quiz.Index(l.Question), a.Verdict) })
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
	m.exercises.store.Set(m.Link.Set().Key(), "")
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

// OwnQuestion returns the link that asks about the board last set up, if there is
// one that is neither on screen nor in the set.
func (m *Model) OwnQuestion() (link.Link, bool) {
	left := m.bookmarks.modes[link.Edit]
	if left == nil || left.Board == (engine.Board{}) || m.Link.Question == 0 {
		return link.Link{}, false
	}
	canonical, _ := left.Game().Canonical(left.Board)
	own := left.With(link.ModeParam.To(link.Quiz), link.SeedParam.To(m.Link.Seed))
	return own, !slices.Contains(m.exercises.boards, canonical)
}
