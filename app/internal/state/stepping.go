package state

import "tictac/app/internal/link"

// Track is a parameter that counts steps from 1.
type Track struct {
	Param *link.Param[int]
	// Last is the number of the last step, or 0 while that is being found out. Steps count even then.
	Last int
}

func (t Track) last() int {
	if t.Last == 0 {
		return link.LastStep
	}
	return t.Last
}

// At returns the step that a link is at.
func (t Track) At(l link.Link) int { return min(t.Param.Of(l), t.last()) }

// AtEnd reports whether a link is at the last step.
func (t Track) AtEnd(l link.Link) bool { return t.At(l) == t.last() }

// GoToStep goes to a step, or the nearest that there is. However the last is reached, the link calls
// it the end, so that it stays the end through a change of settings.
type GoToStep struct {
	Track
	Step int
}

func (a GoToStep) apply(m *Model) {
	step := max(a.Step, 1)
	if step >= a.last() {
		step = link.LastStep
	}
	m.Link = m.Link.With(a.Param.To(step))
}

func (GoToStep) isMinor() bool { return true }

// StepBy goes forward or back.
type StepBy struct {
	Track
	Steps int
}

func (a StepBy) apply(m *Model) { GoToStep{a.Track, a.At(m.Link) + a.Steps}.apply(m) }

func (StepBy) isMinor() bool { return true }

// PlayOrPause makes the steps follow by themselves, from the start if they have ended, or stops them.
type PlayOrPause struct{ Track }

func (a PlayOrPause) apply(m *Model) {
	m.Playing = !m.Playing
	if m.Playing && a.AtEnd(m.Link) {
		GoToStep{a.Track, 1}.apply(m)
		return
	}
	PlayOn(a).apply(m)
}

func (PlayOrPause) isMinor() bool { return true }

// PlayOn takes the next step while playing.
type PlayOn struct{ Track }

func (a PlayOn) apply(m *Model) {
	if m.Playing && a.Last != 0 {
		StepBy{a.Track, 1}.apply(m)
		m.Playing = !a.AtEnd(m.Link)
	}
}

func (PlayOn) isMinor() bool { return true }

// keepsPlaying lets anything else that the user does pause the steps.
func keepsPlaying(action Action) bool {
	switch action.(type) {
	case PlayOrPause, PlayOn:
		return true
	}
	return false
}
