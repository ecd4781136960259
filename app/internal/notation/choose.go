package notation

import (
	"cmp"
	"fmt"
	"strings"
)

// A family proposes the forms that a text may have, the likelier first.
type family func(s *survey, enter func(form))

var families = []family{codeForms, tableForms, plainForms}

// A form is one way of writing boards, settled for a whole text.
type form struct {
	*survey
	layout string
	// scan hands every line to the assembler.
	scan func(*assembler)
	// grid is whether a piece of one row is a row of a board. If not, it is a board of width cells.
	grid  bool
	width int
	// grows and shrinks say whether spaces may be put back at the end of a line, or dropped there.
	grows, shrinks bool
	// reach is how many columns of cells the marks of all the grids take up.
	reach int
	// squareOnly is set where the width of a row is in doubt, and headed where grids have coordinates.
	squareOnly, headed bool
	// standing is the highest that a reading in this form can have.
	standing standing
}

// standing ranks the readings that account for every line.
type standing uint8

const (
	sure   standing = iota // square boards, or those of the size that is set
	likely                 // the same, if margins and labels are what the form takes them for
	mixed                  // square boards of several sizes
	oblong                 // boards that are not square
	remote                 // a reading to take only if there is no other
)

// trial is how a text reads in one form. Its digest stands for all the boards, and first is the first of them.
type trial struct {
	assembler
	alphabet
	digest uint64
	first  string
}

// try reads a text in a form, and gives up after more than limit faults.
func try(f *form, limit int) *trial {
	t := &trial{assembler: assembler{form: f, limit: limit, achieved: f.standing}}
	var text []byte
	t.board = func(d *draft) {
		if text = t.tally(text[:0], d); t.boards == 1 {
			t.first = string(text)
		}
		for _, c := range text {
			t.digest = (t.digest ^ uint64(c)) * 0x100000001b3 // as in FNV
		}
	}
	t.run()
	t.faults = min(t.faults+min(t.settle(f), t.boards), limit+1)
	t.doubt = cmp.Or(t.doubt, t.doubtSpelling(t.boards, t.lists))
	return t
}

func (t *trial) String() string {
	if t.boards == 1 {
		return t.first
	}
	return fmt.Sprintf("%d boards that start with %s", t.boards, t.first)
}

// contest tries the forms of a text. Best accounts for every line, and so
// does rival, with other boards and the same standing.
func contest(s *survey, among []family) (best, rival *trial, damaged []*form) {
	enter := func(f form) {
		if s.settled {
			return
		}
		switch t := try(&f, 0); {
		case t.faults > 0:
			damaged = append(damaged, &f)
		case t.boards == 0 && t.doubt == nil:
		case best == nil || t.achieved < best.achieved:
			best, rival = t, nil
		case t.achieved == best.achieved && t.achieved != oblong && t.digest != best.digest:
			rival = cmp.Or(rival, t)
		}
		s.settled = best != nil && best.achieved == sure
	}
	for _, propose := range among {
		propose(s, enter)
	}
	return best, rival, damaged
}

// mostFaults bounds the time spent on a form that does not fit.
const mostFaults = 1000

// choose returns the reading of a text. If no form accounts for every line, it
// returns the one with the fewest faults, which are then reported.
func choose(text string, options Options, among []family) (*trial, *Error) {
	best, rival, damaged := contest(newSurvey(source{text, dashWidths{1, 1}}, options, dress{}), among)
	for _, dashes := range [...]dashWidths{{2, 3}, {1, 2}, {2, 2}, {1, 3}} {
		if (best == nil || best.achieved > likely) && strings.ContainsAny(text, "–—") {
			other, itsRival, _ := contest(newSurvey(source{text, dashes}, options, dress{}), among)
			if other != nil && other.achieved <= likely {
				best, rival = other, itsRival
			}
		}
	}
	switch {
	case rival != nil:
		advice := cmp.Or(map[string]string{tableLayout: "name the columns in a header"}[best.layout], writeDots)
		return nil, &Error{Cause: fmt.Sprintf("the text may be %v or %v: %s", best, rival, advice)}
	case best != nil:
		return best, best.doubt
	case looksLikeMoves(text):
		return nil, &Error{Cause: movesCause}
	case len(damaged) == 0:
		return nil, &Error{Cause: "there is no board in the text"}
	}
	best = try(damaged[0], mostFaults)
	for _, f := range damaged[1:] {
		t := try(f, min(best.faults, mostFaults))
		// A grid has at most one fault for several lines, so few faults mean nothing without a board.
		if t.faults < best.faults && t.boards >= min(best.boards, 1) || t.faults == best.faults && t.boards > best.boards {
			best = t
		}
	}
	return best, best.doubt
}
