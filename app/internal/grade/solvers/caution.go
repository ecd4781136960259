package solvers

import (
	"cmp"
	"fmt"
	"slices"

	"tictac/app/internal/grade/solvers/cases"
	"tictac/app/internal/words"
	"tictac/engine"
)

// caution says when a file may answer other cases than those that are due.
func (m *Marker) caution(r *Report, s *sheet, data []byte) {
	const inOrder = " They were matched in order from the first, so this report is right only if they answer " +
		"these very cases, of the same sample and seed, and none was skipped."
	answered := r.Cases - r.Missing
	manyWrong := s.alone && r.Wrong > answered/5
	if (manyWrong || r.Missing > 0) && m.fitsOtherCases(r, s, data) {
		return
	}
	switch {
	case s.alone && s.places != s.due():
		r.Caution = fmt.Sprintf("The file has %s without boards, for %s.%s",
			words.Count(s.places, "answer"), words.Count(s.due(), "case"), inOrder)
	case s.alone && r.Wrong > answered/3 && r.Bug == nil:
		r.Caution = "The answers have no boards beside them, and many are wrong." + inOrder
	case r.Missing > 0 && s.undue > 0:
		r.Caution = fmt.Sprintf("The file answers %s that are not among the cases, and leaves out %s that are. "+
			"Is it for another sample, seed or first player?", words.Count(s.undue, "board"), words.Number(r.Missing))
	case r.Missing > answered && !s.stopsShort():
		r.Caution = fmt.Sprintf("The file answers only %s of the %s, and they are not the first. "+
			"If they are a sample, mark them against its size and seed.",
			words.Number(answered), words.Count(r.Cases, "case"))
	}
}

// stopsShort reports whether a file answers the first cases and no others, as after a crash.
func (s *sheet) stopsShort() bool {
	stopped := false
	for place := range s.due() {
		missing := s.replies[s.questionAt(place)].mark == unanswered
		if stopped && !missing {
			return false
		}
		stopped = stopped || missing
	}
	return true
}

// quickToSample is the most cells of a game on which other cases are worth trying.
const quickToSample = 12

// fitsOtherCases tries the likeliest mix-ups: the other first player, a sample of the file's own size, and both.
// It says so if the file is wholly right for one.
func (m *Marker) fitsOtherCases(r *Report, s *sheet, data []byte) bool {
	const fewest = 20 // fewer answers could fit by chance
	if s.rules.Size() > quickToSample || m.task.Listed != nil || s.answers < fewest {
		return false
	}
	own := cases.Choice{N: s.answers, Seed: cmp.Or(m.task.Sample.Seed, cases.DefaultSeed)}
	for _, first := range [...]engine.Mark{s.rules.First, s.rules.First.Other()} {
		if first == s.rules.First && own.N == r.Cases || !s.isRightFor(data, first, own) {
			continue
		}
		fits := "Every answer is right"
		if own.N != r.Cases {
			fits += fmt.Sprintf(" for %s with the seed %q", words.Count(own.N, "case"), own.Seed)
		}
		if first == s.rules.First {
			r.Caution, r.Bug = fits+fmt.Sprintf(". Here %s are due.", words.Number(r.Cases)), nil
			return true
		}
		fits += fmt.Sprintf(" if %v starts.", first)
		if r.Caution, r.Bug = fits+fmt.Sprintf(" Here %v moves first.", s.rules.First), nil; r.Missing == 0 {
			r.Bug = s.otherFirstBug(fits)
		}
		return true
	}
	return false
}

// isRightFor marks the file against a sample, which is all the cases if it is as large.
func (s *sheet) isRightFor(data []byte, first engine.Mark, sample cases.Choice) bool {
	rules := s.rules
	rules.First = first
	game, err := engine.NewGame(rules)
	if err != nil {
		return false
	}
	other := &Marker{engine.NewSolver(game), Task{Sample: sample}, map[cases.Kind]*key{}}
	again, err := other.read(s.ctx, data)
	return err == nil && !slices.ContainsFunc(again.replies, func(r reply) bool { return !r.right() })
}
