package state

import (
	"tictac/app/internal/explain/proof"
	"tictac/app/internal/job"
	"tictac/app/internal/link"
	"tictac/app/internal/position"
	"tictac/engine"
)

// Proof is the proof on screen.
type Proof struct {
	job.Task[proof.Proof]
	// At is the stage that is shown. It falls short of the link's step while that is not worked out yet.
	At int
}

// explained returns the position that a panel is open on, once its verdict is known.
func (m *Model) explained(panel link.Panel) (engine.Position, bool) {
	position, legal := m.Position()
	return position, legal && m.Link.Show == panel && m.Verdict().Has
}

// Proof returns the proof, if its panel is open and there is a verdict to prove.
func (m *Model) Proof() (shown Proof) {
	position, open := m.explained(link.ProofPanel)
	if !open {
		return shown
	}
	l := m.Link
	holder := proof.Holder(position, m.Verdict().Result.Value.Verdict, l.Attack)
	shown.Task = Need(m, job.Prove{On: m.On(), Holder: holder, Line: l.Line, Tried: l.Tried[holder]})
	if shown.Has {
		shown.At = min(l.Step, shown.Result.Reach(l.Line))
	}
	return shown
}

// keepSeen adds the line on screen to those that were tried.
func (m *Model) keepSeen() {
	if shown := m.Proof(); shown.Has {
		holder := shown.Result.Holder
		m.Link = m.Link.With(link.TriedParams[holder].To(m.Link.Tried[holder].With(shown.Result.Seen)))
	}
}

// Try challenges the proof with a line that ends in the challenger's move, and shows the answer.
type Try struct{ Line position.Path }

func (a Try) apply(m *Model) {
	m.keepSeen()
	answer := min(len(a.Line.Cells())+1, engine.MaxCells)
	m.Link = m.Link.With(link.LineParam.To(a.Line), link.StepParam.To(answer))
}

// StepTo shows the proof's line after so many moves.
type StepTo struct{ Step int }

func (a StepTo) apply(m *Model) {
	l, shown := m.Link, m.Proof()
	m.Link = l.With(link.StepParam.To(a.Step))
	// Only the main line of a small board is sure to come out the same again, so the link spells out any other.
	if shown.Has && (l.Line != "" || !l.Exhaustive()) && a.Step > len(l.Line.Cells()) {
		m.Link = m.Link.With(link.LineParam.To(shown.Result.Line(a.Step)))
	}
}

func (StepTo) isMinor() bool { return true }

// Attack opens the proof of one side's defence of a draw. A line, if there is one, is shown to its end.
type Attack struct {
	Side engine.Mark
	Line position.Path
}

func (a Attack) apply(m *Model) {
	from := m.Link
	m.Link = from.With(link.ShowParam.To(link.ProofPanel))
	m.leave(from)
	m.keepSeen()
	end := len(a.Line.Cells())
	m.Link = m.Link.With(link.AttackParam.To(a.Side), link.LineParam.To(a.Line), link.StepParam.To(end))
}

// ForgetTries starts the proof on screen again.
type ForgetTries struct{}

func (ForgetTries) apply(m *Model) {
	if shown := m.Proof(); shown.Has {
		m.Link = m.Link.With(link.TriedParams[shown.Result.Holder].To(""), link.LineParam.To(""), link.StepParam.To(0))
	}
}

// Playable reports whether there is a proof with moves to step through or try.
func (p Proof) Playable() bool {
	return p.Has && (len(p.Result.Stages) > 1 || p.Result.Stages[0].Tries != nil)
}
