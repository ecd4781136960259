package trace

import (
	"fmt"
	"slices"

	"tictac/app/internal/position"
	"tictac/engine"
)

// A Remark is something that is certain about a call, and unusual in a search.
type Remark struct {
	// Tag names its kind in a word or two.
	Tag string
	// Seen is what was observed, and Question the advice.
	Seen, Question string
}

// The tags.
const (
	AfterWin  = "after a win"
	OutOfTurn = "out of turn"
	ManyMarks = "extra marks"
	Overwrite = "cell taken"
	NotUndone = "not undone"
	Circle    = "same call"
)

func (t *Trace) remarkOn(number int, after engine.Board, undoIsDue bool) {
	call := &t.Calls[number]
	if base, found := t.base(number); found && call.HasBoard() {
		if call.Changed = differing(base.Board, call.Board); !call.Helper {
			call.Remarks = t.onMove(base.Board, call.Board)
		}
	}
	if left := differing(call.Board, after); call.HasBoard() && undoIsDue && !call.Helper && left != 0 {
		call.Remarks = append(call.Remarks, Remark{
			NotUndone,
			fmt.Sprintf("%s was %s when this call began, and %s when it ended.",
				call.Holder, t.Game.Format(call.Board), t.Game.Format(after)),
			"Is each move taken back, or made on a copy, before the next is tried?",
		})
	}
	// Only in a search that never came back, since what differs may be out of sight.
	isRepeated := func(above int) bool { return call.repeats(t.Calls[above]) }
	if call.Ending != Returned && slices.ContainsFunc(t.Ancestors(number), isRepeated) {
		call.Remarks = append(call.Remarks, Remark{
			Circle, "A call above this one has the same function and the same arguments.",
			"Does each call come nearer to the end of the game?",
		})
	}
}

func (c Call) repeats(other Call) bool {
	return c.Function == other.Function && c.Board == other.Board && slices.Equal(c.Arguments, other.Arguments)
}

// onMove compares a call's board with its caller's. It passes over what may be a turned or mirrored board.
func (t *Trace) onMove(from, to engine.Board) (remarks []Remark) {
	changed := differing(from, to)
	if changed == 0 {
		return nil
	}
	cell, rules := position.FirstCell(changed), t.Game.Rules()
	mark, place := to.At(cell), position.Place(rules, cell)
	if changed&(from.Cells(engine.O)|from.Cells(engine.X)) != 0 {
		if changed.Len() == 1 && mark != engine.Empty {
			seen := fmt.Sprintf("%v has taken %s, which was already %v’s.", mark, place, from.At(cell))
			remarks = append(remarks, Remark{Overwrite, seen, "Does it try only the empty cells?"})
		}
		return remarks
	}
	for _, winner := range []engine.Mark{engine.O, engine.X} {
		if lines := t.Game.Completed(from, winner); len(lines) > 0 {
			seen := fmt.Sprintf("The caller’s board already has a line: %v has %s. This board has a further move.",
				winner, position.LineName(rules, lines[0]))
			return []Remark{{AfterWin, seen, "Does it test for that line before it tries more moves?"}}
		}
	}
	if changed.Len() > 1 {
		seen := fmt.Sprintf("This board has %d more marks than its caller’s, where one move adds one.", changed.Len())
		return []Remark{{ManyMarks, seen, "Is a move that was tried earlier still on the board?"}}
	}
	if p, err := t.Game.Position(from); err == nil && p.Turn() != mark {
		seen := fmt.Sprintf("%v has taken %s, but on the caller’s board it is %v’s turn.", mark, place, p.Turn())
		return []Remark{{OutOfTurn, seen, "Does it start with the right player, and pass the turn after each move?"}}
	}
	return nil
}

func differing(a, b engine.Board) engine.Cells {
	return (a.Cells(engine.O) ^ b.Cells(engine.O)) | (a.Cells(engine.X) ^ b.Cells(engine.X))
}

// A Finding is the first call with a kind of remark, and how many have it.
type Finding struct {
	Remark
	Call, Count int
}

// Findings lists each kind of remark once.
func (t *Trace) Findings() (findings []Finding) {
	for number, call := range t.Calls {
		for _, remark := range call.Remarks {
			at := slices.IndexFunc(findings, func(f Finding) bool { return f.Tag == remark.Tag })
			if at < 0 {
				at, findings = len(findings), append(findings, Finding{Remark: remark, Call: number})
			}
			findings[at].Count++
		}
	}
	return findings
}

// Focus is the call to look at first: one with a remark, or else the last that did not return, or else Tictac's own.
func (t *Trace) Focus() int {
	if findings := t.Findings(); findings != nil {
		return findings[0].Call
	}
	focus := 0
	for {
		children := t.Calls[focus].Children
		if t.Calls[focus].Ending == Returned || children == nil || t.Calls[children[len(children)-1]].Ending == Returned {
			return focus
		}
		focus = children[len(children)-1]
	}
}
