package state

import (
	"strconv"
	"strings"

	"tictac/engine"
)

// A question is known by its number in the seed's sets, or else by its board.
type question struct {
	setup
	seed   string
	number int
}

func questionOf(l Link) question { return question{setupOf(l), l.Seed, l.Question} }

// An attempt is the first answer to a question.
type attempt struct {
	answer engine.Verdict
	right  bool
}

// Answer answers the question on screen and unfolds the explanation.
type Answer struct{ Verdict engine.Verdict }

func (a Answer) apply(m *Model) {
	if _, drawn := m.Board(); !drawn || !m.Link.Concealed() {
		return
	}
	m.Link = m.Link.withAnswer(a.Verdict)
	if _, seen := m.answers[questionOf(m.Link)]; !seen && m.Analysis() != nil {
		m.answers[questionOf(m.Link)] = attempt{a.Verdict, m.Analysis().Value.Verdict == a.Verdict}
	}
}

func (l Link) withAnswer(verdict engine.Verdict) Link {
	if l.Answer, l.Hints = verdict, true; l.Exhaustive() {
		l.Show = WhyPanel
	}
	return l
}

// Shared returns the link to pass on. A question goes without its answer.
func (l Link) Shared() Link {
	if inQuiz(&l) {
		return l.withQuestion(l.Question)
	}
	return l
}

// Score returns how many questions were answered, and how many rightly at the first try.
func (m *Model) Score() (right, answered int) {
	for _, first := range m.answers {
		if first.right {
			right++
		}
	}
	return right, len(m.answers)
}

// Ask shows the seed's question with the given number, and any answer it has had.
type Ask struct{ Number int }

func (a Ask) apply(m *Model) {
	if !m.Link.Exhaustive() || a.Number < 1 || a.Number > lastQuestion {
		return
	}
	m.Link = m.Link.withQuestion(a.Number)
	if first, seen := m.answers[questionOf(m.Link)]; seen {
		m.Link = m.Link.withAnswer(first.answer)
	}
}

// Reseed starts the exercises of another seed; "" picks one at random.
type Reseed struct{ Seed string }

func (a Reseed) apply(m *Model) {
	seed := strings.TrimSpace(a.Seed)
	if seed == "" {
		seed = strconv.FormatUint(1000+m.dice.Uint64()%9000, 10)
	}
	d := decoder{Link: m.Link}
	if err := readSeed(&d, seed); err != nil {
		m.Problems = []string{"That seed cannot be used: " + err.Error() + "."}
		return
	}
	m.Link = d.withQuestion(1)
	clear(m.answers)
}
