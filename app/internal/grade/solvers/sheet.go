package solvers

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"tictac/app/internal/grade"
	"tictac/app/internal/grade/solvers/cases"
	"tictac/app/internal/words"
	"tictac/engine"
)

// spareLines is how many lines a file may have beyond three for each case.
const spareLines = 100_000

// A sheet is a file of answers while it is matched with the cases. Its entries are read afresh
// for each step, so that only one reply for each case is ever held.
type sheet struct {
	*marking
	entries iter.Seq[entry]
	alone   bool
	form    form
	// listed has the cases in the order of their own file, repeats included, if they came from one.
	listed []engine.Board

	// filled counts the lines that are not aside. Of these, answers are in the file's form, from line first to last.
	filled, answers int
	first, last     int32
	// places counts the lines that stand for a case, and undue those whose boards are no cases.
	places, undue int
}

// What an entry is, unless it is the reply to a question, whose index it then has.
const (
	notDue = -1 - iota
	surplus
	stray
	leftOut
)

// due counts the cases, with any repeats.
func (s *sheet) due() int { return cmp.Or(len(s.listed), len(s.questions)) }

func (s *sheet) questionAt(place int) int {
	if s.listed != nil {
		place, _ = s.find(s.listed[place])
	}
	return place
}

func (s *sheet) isAnswer(e entry) bool { return e.form == s.form && e.hasBoard != s.alone }

// measure counts the lines, and gives up as soon as there are too many.
func (s *sheet) measure() error {
	most, lines := spareLines+3*s.due(), 0
	if !s.alone {
		// Boards that are not due are only left out.
		most += min(cases.Fillings(s.rules), maxCases)
	}
	for e := range s.entries {
		if s.isAnswer(e) {
			s.answers, s.first, s.last = s.answers+1, cmp.Or(s.first, e.line), e.line
		}
		if !e.aside {
			s.filled++
		}
		if lines++; lines > most {
			return fmt.Errorf("the file has more than %s, too many to be the answers to %s",
				words.Count(most, "line"), words.Count(s.due(), "case"))
		}
		if err := s.ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}

// placed yields each entry with the index of its question, or with why it has none.
func (s *sheet) placed(yield func(int, entry) bool) {
	s.places = 0
	for e := range s.entries {
		if e.aside {
			continue
		}
		if e.form != s.form {
			e.answer = answer{}
		}
		if !yield(s.place(e), e) {
			return
		}
	}
}

func (s *sheet) place(e entry) int {
	switch {
	case e.hasBoard:
		if i, due := s.find(e.board); due {
			return i
		}
		return notDue
	case s.alone && s.holdsAPlace(e):
		if s.places++; s.places > s.due() {
			return surplus
		}
		return s.questionAt(s.places - 1)
	case e.line < s.first || e.line > s.last:
		return leftOut
	}
	return stray
}

// holdsAPlace decides which lines of answers alone stand for a case. A word such
// as "null" does; a title or a line of a stack trace does not.
func (s *sheet) holdsAPlace(e entry) bool {
	// With an answer for every case, no other line can be one.
	if s.isAnswer(e) || s.answers == s.due() {
		return s.isAnswer(e)
	}
	name := strings.TrimSuffix(strings.ToLower(e.text), "s")
	isHeading := strings.HasSuffix(name, ":") ||
		slices.Contains([]string{"answer", "verdict", "move", "result", "row,col"}, name)
	oneWord := !strings.ContainsAny(name, " \t") && !isHeading
	return oneWord || s.filled == s.due() || parseAnswer(e.text).form != unreadable
}

// fill marks the file's replies, and makes the findings about its lines.
func (s *sheet) fill() error {
	if err := s.measure(); err != nil {
		return err
	}
	s.settleStyle(func(yield func(int, reply) bool) {
		s.placed(func(i int, e entry) bool { return i < 0 || yield(i, e.reply) })
	})
	s.groups = make(grade.Groups, len(Kinds))
	spare := s.spareRepeats()
	var ignored grade.Group
	for i, e := range s.placed {
		switch i {
		case notDue:
			s.undue++
		case surplus:
			s.found(Extra, e, "No case is left for this answer.")
		case stray:
			s.found(Unreadable, e, "This line is not an answer to any board.")
		case leftOut:
			ignored.Add(grade.Finding{Line: int(e.line)})
		default:
			s.take(i, e, spare)
		}
	}
	if ignored.Count > 0 {
		s.note("Left out: %s without an answer at the start or the end, from line %d.",
			words.Count(ignored.Count, "line"), ignored.First().Line)
	}
	if s.undue > 0 {
		s.note("Not marked, since their boards are not among the cases: %s.", words.Count(s.undue, "line"))
	}
	s.findMissing()
	s.groups = slices.DeleteFunc(s.groups, func(g grade.Group) bool { return g.Count == 0 })
	return nil
}

// spareRepeats counts how often each question is listed again, and so may be answered again.
func (s *sheet) spareRepeats() map[int]int {
	spare, met := map[int]int{}, make([]bool, len(s.questions))
	for place := range s.listed {
		i := s.questionAt(place)
		if met[i] {
			spare[i]++
		}
		met[i] = true
	}
	return spare
}

// take marks a reply. Of several for one board the worst counts, so that hedging gains nothing.
func (s *sheet) take(i int, e entry, spare map[int]int) {
	e.board, e.hasBoard = s.questions[i].board, true
	r, earlier := s.judge(i, e.reply), s.replies[i]
	switch {
	case earlier.mark != unanswered && spare[i] == 0:
		s.found(Repeated, e, "This board is answered on line ", earlier.line, " too.")
	case earlier.mark != unanswered:
		spare[i]--
	}
	if r.mark <= earlier.mark {
		return
	}
	switch s.replies[i] = r; r.mark {
	case noAnswer:
		s.said[i] = words.Shorten(e.text)
		s.found(Unreadable, e, "The answer should be "+s.form.wanted()+".")
	case illegalMove:
		s.found(Illegal, e, s.whyIllegal(s.questions[i], r))
	}
}

func (s *sheet) group(kind string) *grade.Group {
	g := &s.groups[slices.Index(Kinds[:], kind)]
	g.Kind = kind
	return g
}

func (s *sheet) found(kind string, e entry, message ...any) {
	f := grade.Finding{Line: int(e.line), Text: words.Shorten(e.written)}
	if e.hasBoard {
		f.Board = s.game.Format(e.board)
	}
	s.group(kind).Add(f, message...)
}

func (s *sheet) findMissing() {
	for i, r := range s.replies {
		if r.mark == unanswered {
			board := s.game.Format(s.questions[i].board)
			s.group(Missing).Add(grade.Finding{Board: board}, "There is no answer for ", words.Board(board), " in the file.")
		}
	}
}
