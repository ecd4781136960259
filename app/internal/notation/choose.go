package notation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// rank orders the readings that account for every line, by how much they assume.
type rank uint8

const (
	sure   rank = iota // square boards, or those of the size that is set
	likely             // the same, if spaces and labels are what the format takes them for
	mixed              // square boards of several sizes
	oblong             // boards that are not square
)

// mostDamaged bounds the time spent on a format that does not fit.
const mostDamaged = 1000

// choose returns the one best reading of a text. If no format accounts for
// every line it returns the one that comes nearest, whose damage is then reported.
func choose(t *text) (*trial, *Error) {
	t.quote = t.findQuote()
	// Brackets leave no doubt, and a text that is nested too deeply is not worth a survey.
	formats := codeFormats()
	trials := tryAll(t, formats[:1])
	if refusal := trials[0].refusal(); refusal != nil {
		return nil, nameOr(t, refusal)
	}
	trials = append(trials, tryAll(t, formats[1:])...)
	if len(bestOf(trials)) == 0 {
		trials = append(trials, tryAll(t, otherFormats(t))...)
	}
	if best := bestOf(trials); len(best) == 0 || best[0].ledger.rank > likely {
		trials = append(trials, tryLongDashes(t)...)
	}
	if best := bestOf(trials); len(best) > 0 {
		return best[0], disagreement(best)
	}
	return nearest(t, trials)
}

func otherFormats(t *text) []format {
	surveys := []*survey{newSurvey(t, noPrefix)}
	if surveys[0].labels {
		surveys = append(surveys, newSurvey(t, labelPrefix))
	}
	if surveys[0].indexes > 1 {
		surveys = append(surveys, newSurvey(t, indexPrefix))
	}
	formats := tableFormats(surveys[0])
	for _, s := range surveys {
		formats = slices.Concat(formats, listFormats(s), gridFormats(s))
	}
	return formats
}

func tryAll(t *text, formats []format) (trials []*trial) {
	for _, f := range formats {
		trials = append(trials, try(t, f, 0))
	}
	return trials
}

// tryLongDashes returns the square readings in which a word processor made one dash of several hyphens.
func tryLongDashes(t *text) (trials []*trial) {
	if !strings.Contains(t.content, "–") && !strings.Contains(t.content, "—") {
		return nil
	}
	for _, dashes := range [...]dashWidths{{2, 3}, {1, 2}, {2, 2}, {1, 3}} {
		other := *t
		other.dashes = dashes
		trials = append(trials, bestOf(tryAll(&other, append(codeFormats(), otherFormats(&other)...)))...)
	}
	return slices.DeleteFunc(trials, func(t *trial) bool { return t.ledger.rank > likely })
}

// bestOf returns the trials that account for every line and assume the least.
func bestOf(trials []*trial) (best []*trial) {
	for _, t := range trials {
		switch {
		case t.ledger.err != nil, t.damaged() > 0, t.boards() == 0:
		case len(best) == 0, t.ledger.rank < best[0].ledger.rank:
			best = []*trial{t}
		case t.ledger.rank == best[0].ledger.rank:
			best = append(best, t)
		}
	}
	return best
}

// disagreement refuses a text that equally good readings find different boards in.
func disagreement(best []*trial) *Error {
	first := best[0]
	for _, rival := range best[1:] {
		if rival.digest != first.digest {
			return &Error{Cause: fmt.Sprintf("the text may be %v or %v: %s", first, rival, adviceOn(first, rival))}
		}
	}
	return first.doubt()
}

func adviceOn(first, rival *trial) string {
	switch {
	case rival.ledger.Layout == SideBySide:
		return "put / between the rows of a board on one line, or put grids one under another"
	case first.ledger.Layout == Table:
		return "name the columns in a header"
	case first.used.showsBlanks():
		return "write each board on a line, with / between its rows"
	}
	return writeDots
}

// nearest returns the trial with the fewest damaged lines.
func nearest(t *text, trials []*trial) (*trial, *Error) {
	var best *trial
	limit := mostDamaged
	for _, short := range trials {
		if short.damaged() == 0 {
			continue // it found no cells at all
		}
		if next := try(short.ledger.text, short.format, limit); next.isNearerThan(best) {
			best, limit = next, min(next.damaged(), mostDamaged)
		}
	}
	switch {
	case best == nil:
		return nil, nameOr(t, NoBoards.refusal())
	case best.refusal() != nil:
		return nil, nameOr(t, best.refusal())
	case !t.lenient || best.boards() == 0:
		if refusal := nameOr(t, nil); refusal != nil {
			return nil, refusal
		}
	}
	return best, best.doubt()
}

func (t *trial) isNearerThan(other *trial) bool {
	if other == nil {
		return true
	}
	damaged, others := min(t.damaged(), mostDamaged), min(other.damaged(), mostDamaged)
	// Of two that gave up, the one with more faults got further.
	further := 0
	if damaged == mostDamaged {
		further = other.ledger.faults - t.ledger.faults
	}
	return cmp.Or(damaged-others, other.boards()-t.boards(), further) < 0
}
