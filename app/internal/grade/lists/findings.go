package lists

import (
	"context"
	"fmt"
	"slices"

	"tictac/app/internal/grade"
	"tictac/app/internal/notation"
	"tictac/app/internal/words"
	"tictac/engine"
)

// findings returns the groups that are not empty. A line is in at most one group.
func (l *list) findings(ctx context.Context) (groups []grade.Group, err error) {
	spine := l.findBackbone()
	missing, err := l.findMissing(ctx, spine)
	if err != nil {
		return nil, err
	}
	groups = slices.Concat([]grade.Group{missing}, l.findWrongLines(spine), []grade.Group{l.malformed})
	groups = slices.DeleteFunc(groups, func(g grade.Group) bool { return g.Count == 0 })
	l.quoteLines(groups)
	return groups, nil
}

// findMissing finds the boards of which no image is listed. One that is listed
// as the wrong image is not missing as well.
func (l *list) findMissing(ctx context.Context, spine backbone) (missing grade.Group, err error) {
	missing.Kind = Missing
	var gaps []gap
	for board, err := range l.game.Boards(ctx, engine.Scope{}) {
		if err != nil {
			return missing, err
		}
		l.byMarks[board.Marks()].Expected++
		if l.covered.has(board) || board.Marks() == 0 || !missing.Admit() {
			continue
		}
		g := spine.gapFor(board)
		gaps = append(gaps, g)
		missing.Findings = append(missing.Findings, grade.Finding{
			Line: g.before, Board: l.game.Format(board),
			Message: words.Say("Neither ", l.marked(board), " nor any image of it is listed. Add it ", g, "."),
		})
	}
	if missing.Count <= grade.MaxFindings {
		l.suggestRepairs(missing.Findings, gaps)
	}
	return missing, nil
}

// suggestRepairs gives a malformed line a correction if it stands just where
// one board is missing.
func (l *list) suggestRepairs(missing []grade.Finding, gaps []gap) {
	for i := range l.malformed.Findings {
		f := &l.malformed.Findings[i]
		var fitting []string
		for j, g := range gaps {
			if g.after < f.Line && (f.Line < g.before || g.atEnd) {
				fitting = append(fitting, missing[j].Board)
			}
		}
		if len(fitting) == 1 {
			f.Correction = fitting[0]
			f.Message = words.Say(f.Message, " Only ", words.Board(f.Correction), " is missing from this place.")
		}
	}
}

func (l *list) findWrongLines(spine backbone) []grade.Group {
	groups := []grade.Group{{Kind: Duplicate}, {Kind: Unreachable}, {Kind: NonCanonical}, {Kind: OutOfOrder}}
	duplicate, unreachable, nonCanonical, outOfOrder := &groups[0], &groups[1], &groups[2], &groups[3]
	// Of several copies, the one on the backbone is not the duplicate.
	met := newBoardSet(l.game)
	for n := range spine.indexes {
		met.add(spine.at(n).board())
	}
	onSpine := spine.indexes
	for i, e := range l.entries {
		if len(onSpine) > 0 && onSpine[0] == int32(i) {
			onSpine = onSpine[1:]
			continue
		}
		board := e.board()
		note := func(group *grade.Group, correction string, message words.Prose) {
			group.Findings = append(group.Findings,
				grade.Finding{Line: int(e.line), Board: l.game.Format(board), Correction: correction, Message: message})
		}
		if !met.add(board) {
			if duplicate.Admit() {
				note(duplicate, "", words.Say("The same board is on line ", l.keptLine(board, spine), ". Remove this line."))
			}
			continue
		}
		switch _, illegal := l.game.Position(board); {
		case illegal != nil:
			if unreachable.Admit() {
				note(unreachable, "", words.Say("No game that ", l.game.Rules().First,
					" starts reaches this board: ", illegal, ". Remove this line."))
			}
		case !l.right.has(board):
			if nonCanonical.Admit() {
				canonical, message := l.smallerImage(board, spine)
				note(nonCanonical, l.game.Format(canonical), message)
			}
		case outOfOrder.Admit():
			note(outOfOrder, "", words.Say("In sorted order (space, then O, then X) this line belongs ",
				spine.gapFor(board), ". Move it there."))
		}
	}
	return groups
}

func (l *list) smallerImage(board engine.Board, spine backbone) (canonical engine.Board, message words.Prose) {
	canonical, by := l.game.Canonical(board)
	message = words.Say("The smallest image of this board is ", l.marked(canonical), " (", by, ")")
	if l.boards.has(canonical) {
		return canonical, words.Say(message, ", which is on line ", l.keptLine(canonical, spine), ". Remove this line.")
	}
	return canonical, words.Say(message, ". Write that instead, in its sorted place.")
}

func (l *list) marked(board engine.Board) words.Board { return words.Board(l.game.Format(board)) }

// keptLine returns the line of the one copy of a listed board that is no duplicate.
func (l *list) keptLine(board engine.Board, spine backbone) int32 {
	wanted := pack(board)
	if n := spine.search(board); n < len(spine.indexes) && spine.at(n).packed == wanted {
		return spine.at(n).line
	}
	return l.entries[slices.IndexFunc(l.entries, func(e entry) bool { return e.packed == wanted })].line
}

const cannotBeRead = "This line cannot be read"

func malformedFinding(damage *notation.Error) grade.Finding {
	place := ""
	if damage.Column != 0 {
		place = fmt.Sprintf(" at column %d", damage.Column)
	}
	return grade.Finding{Line: damage.Line, Message: words.Say(cannotBeRead, place, ": ", damage.Cause, ".")}
}

// quoteLines gives each finding the text of its line.
func (l *list) quoteLines(groups []grade.Group) {
	var waiting []*grade.Finding
	for _, group := range groups {
		for i := range group.Findings {
			if group.Kind != Missing {
				waiting = append(waiting, &group.Findings[i])
			}
		}
	}
	slices.SortFunc(waiting, func(a, b *grade.Finding) int { return a.Line - b.Line })
	// The data has been decoded once already.
	lines, _ := notation.Lines(l.data)
	for line := range lines {
		for ; len(waiting) > 0 && waiting[0].Line == line.Number; waiting = waiting[1:] {
			waiting[0].Text = words.Shorten(line.Written)
		}
		if len(waiting) == 0 {
			return
		}
	}
}
