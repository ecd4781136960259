package notation

import (
	"fmt"
	"strings"
)

// A family proposes the forms that a text may have, the likelier first, until yield returns false.
type family func(s *survey, yield func(form) bool) bool

var families = []family{codeForms, tableForms, plainForms}

// A form is one way of writing boards, settled for a whole text.
type form struct {
	*survey
	layout layout
	// cut fills a piece from its line. Code, whose pieces are not lines, has scan instead.
	cut  func(*assembler, *piece)
	scan func(*assembler)
	// grid is whether a piece of one row is a row of a board. If not, it is a board of width cells.
	grid  bool
	width int
	// grows and shrinks say whether spaces may be put back at the end of a line, or dropped there.
	grows, shrinks bool
	// squareOnly is set where the width of a row is in doubt.
	squareOnly bool
	// standing is the highest that a reading in this form can have.
	standing standing
}

// standing ranks the readings that account for every line.
type standing uint8

const (
	sure   standing = iota // square boards, or those of the size that is set
	likely                 // the same, if margins and labels are what the form takes them for
	oblong                 // boards that are not square
	remote                 // a reading to take only if there is no other
)

// trial is how a text reads in one form.
type trial struct {
	form     *form
	alphabet *alphabet
	standing standing
	// doubt is why the text is refused, though every line is accounted for.
	doubt          *Error
	boards, faults int
	// digest stands for all the boards, and first is the first of them.
	digest uint64
	first  string
}

// choose returns the reading of a text. If no form accounts for every line, it
// returns the one with the fewest faults, which are then reported.
func choose(text string, options Options, among []family) (*trial, error) {
	usual := newContest(source{text, dashWidths{1, 1}}, options, among)
	longDashes := strings.Contains(text, "–") || strings.Contains(text, "—")
	if longDashes && !usual.foundSquares() {
		for _, dashes := range [...]dashWidths{{2, 3}, {1, 2}, {2, 2}, {1, 3}} {
			if other := newContest(source{text, dashes}, options, among); other.foundSquares() {
				return other.winner()
			}
		}
	}
	return usual.winner()
}

// contest is the trials of all the forms of a text.
type contest struct {
	text string
	// best accounts for every line, and so does rival, with other boards and the same standing.
	best, rival *trial
	damaged     []*form
}

func newContest(text source, options Options, among []family) *contest {
	c := &contest{text: text.text}
	s := newSurvey(text, options, dress{})
	for _, propose := range among {
		if !propose(s, c.enter) {
			break
		}
	}
	return c
}

// enter tries a form, and reports whether a later one could still matter.
func (c *contest) enter(f form) bool {
	switch t := try(&f, 0); {
	case t.faults > 0:
		c.damaged = append(c.damaged, &f)
	case t.boards == 0 && t.doubt == nil:
	case c.best == nil || t.standing < c.best.standing:
		c.best, c.rival = t, nil
	case t.standing == c.best.standing && t.standing != oblong && t.digest != c.best.digest && c.rival == nil:
		c.rival = t
	}
	return c.best == nil || c.best.standing != sure
}

func (c *contest) foundSquares() bool { return c.best != nil && c.best.standing <= likely }

func (c *contest) winner() (*trial, error) {
	t := c.best
	switch {
	case c.rival != nil && t.form.layout == tableLayout:
		return nil, &Error{Cause: fmt.Sprintf("the text may be %v or %v: name the columns in a header", t, c.rival)}
	case c.rival != nil:
		return nil, &Error{Cause: fmt.Sprintf("the text may be %v or %v: %s", t, c.rival, writeDots)}
	case t != nil:
	case looksLikeMoves(c.text):
		return nil, &Error{Cause: movesCause}
	case len(c.damaged) == 0:
		return nil, &Error{Cause: "there is no board in the text"}
	default:
		t = leastDamaged(c.damaged)
	}
	if t.doubt != nil {
		return nil, t.doubt
	}
	return t, nil
}

// mostFaults bounds the time spent on a form that does not fit.
const mostFaults = 1000

func leastDamaged(forms []*form) *trial {
	least := try(forms[0], mostFaults)
	for _, f := range forms[1:] {
		t := try(f, min(least.faults, mostFaults))
		if t.faults < least.faults || t.faults == least.faults && t.boards > least.boards {
			least = t
		}
	}
	return least
}

// try reads a text in a form, and gives up after more than limit faults.
func try(f *form, limit int) *trial {
	t := &trial{form: f}
	var c census
	a := &assembler{form: f, limit: limit, achieved: f.standing}
	a.board = func(d *draft) {
		t.digest = t.digest*0x100000001b3 + c.take(d)
		if a.boards == 1 {
			t.first = d.String()
		}
	}
	a.run()
	t.alphabet = c.alphabet(f)
	t.standing, t.boards, t.doubt = a.achieved, a.boards, a.doubt
	t.faults = min(a.faults+min(t.alphabet.misfits, a.boards), limit+1)
	if t.doubt == nil {
		t.doubt = c.doubt(a)
	}
	return t
}

func (t *trial) String() string {
	if t.boards == 1 {
		return t.first
	}
	return fmt.Sprintf("%d boards that start with %s", t.boards, t.first)
}
