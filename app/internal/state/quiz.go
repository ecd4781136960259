package state

import (
	"strconv"
	"strings"

	"tictac/app/internal/job"
	"tictac/engine"
)

// A question is known by its board, so that answering it twice counts once.
type question setup

// Answer answers the question on screen and unfolds the explanation.
type Answer struct{ Verdict engine.Verdict }

func (a Answer) apply(m *Model) {
	board, drawn := m.Board()
	if !drawn || !m.Link.Concealed() {
		return
	}
	m.Link.Answer, m.Link.Hints = a.Verdict, true
	analysis := m.Task(job.Analyse).Result.Analysis
	if _, legal := m.Position(); legal && m.Link.Exhaustive() {
		m.Link.Show = WhyPanel
	}
	asked := question{m.Link.Rules, board}
	if _, seen := m.answers[asked]; !seen && analysis != nil {
		m.answers[asked] = analysis.Value.Verdict == a.Verdict
	}
}

// Score returns how many questions were answered, and how many rightly at the first try.
func (m *Model) Score() (right, answered int) {
	for _, correct := range m.answers {
		if correct {
			right++
		}
	}
	return right, len(m.answers)
}

// Ask shows the seed's question with the given number.
type Ask struct{ Number int }

func (a Ask) apply(m *Model) {
	if m.Link.Exhaustive() && a.Number >= 1 && a.Number <= lastQuestion {
		m.Link = m.Link.withQuestion(a.Number)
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
