// Package solvers marks a solver's answers, verdicts or moves, against the
// engine's. It never runs a student's code.
package solvers

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sort"

	"tictac/app/internal/grade"
	"tictac/app/internal/grade/solvers/bugs"
	"tictac/app/internal/grade/solvers/cases"
	"tictac/app/internal/words"
	"tictac/engine"
)

// Task says which answers are due. The zero value is all cases, of the kind that a file has.
type Task struct {
	// Listed are the boards due. If it is nil they are those of Sample.
	Listed []engine.Board
	Sample cases.Choice
	// Kind, if set, is the only kind of answer accepted.
	Kind cases.Kind
}

// Marker marks files for one task. It is not safe for concurrent use.
type Marker struct {
	solver *engine.Solver
	task   Task
	due    map[cases.Kind]*due
}

// NewMarker returns a marker, or an error if the game is too large.
func NewMarker(solver *engine.Solver, task Task) (*Marker, error) {
	if err := cases.Check(solver.Game().Rules()); err != nil {
		return nil, err
	}
	return &Marker{solver, task, map[cases.Kind]*due{}}, nil
}

// A marking is the work on one file.
type marking struct {
	ctx    context.Context
	solver *engine.Solver
	game   *engine.Game
	rules  engine.Rules
	*sheet
	style style
	due   *due
	// marked has one answer for each board that is due and answered, in the order of [packed].
	marked []marked
	// unreadOn has the line of each board that is due and has an unreadable answer.
	unreadOn map[packed]int32
	// answersAlone counts the answers that were matched with the cases by their order, or were left over.
	answersAlone int
	// contradicts is set if a board has two different answers.
	contradicts                       bool
	missing, repeated, illegal, extra findings
	steps                             int
}

// Mark marks one file. Its error is for a file that cannot be marked at all, or the context's.
func (m *Marker) Mark(ctx context.Context, name string, data []byte) (Report, error) {
	game := m.solver.Game()
	k := &marking{ctx: ctx, solver: m.solver, game: game, rules: game.Rules()}
	var err error
	if k.sheet, err = readSheet(data, k.rules, k.step); err != nil {
		return Report{}, err
	}
	if k.style.form, err = k.settleForm(m.task.Kind, game); err != nil {
		return Report{}, err
	}
	if k.due, err = m.dueFor(ctx, k.style.form.kind()); err != nil {
		return Report{}, err
	}
	for _, stage := range [...]func() error{k.giveBoards, k.dropUndue, k.settleBase, k.markEntries, k.findMissing} {
		if err := stage(); err != nil {
			return Report{}, err
		}
	}
	return k.report(name)
}

// step looks at the context now and then.
func (k *marking) step() error {
	k.steps++
	if k.steps%(1<<13) == 0 {
		return k.ctx.Err()
	}
	return nil
}

func (k *marking) note(format string, values ...any) {
	k.notes = append(k.notes, fmt.Sprintf(format, values...))
}

// giveBoards matches answers alone with the cases, in order.
func (k *marking) giveBoards() error {
	if !k.alone {
		return nil
	}
	k.alignAlone(k.style.form, k.due.lines)
	k.answersAlone = len(k.entries)
	matched := 0
	for board, err := range k.due.boards(k.ctx) {
		if err != nil {
			return err
		}
		if matched == len(k.entries) {
			break
		}
		k.entries[matched].board = pack(board)
		matched++
	}
	for _, e := range k.entries[matched:] {
		k.extra.add(int(e.line), "", "No case is left for this answer.")
	}
	k.entries = k.entries[:matched]
	return nil
}

// dropUndue leaves the readable answers on boards that are due.
func (k *marking) dropUndue() error {
	undue := 0
	var unread findings
	k.unreadOn = map[packed]int32{}
	k.entries = slices.DeleteFunc(k.entries, func(e entry) bool {
		switch {
		case k.due.wanted(e.board) == 0:
			undue++
		case e.form != k.style.form:
			k.unreadOn[e.board] = e.line
			unread.add(int(e.line), k.game.Format(e.board.unpack()), "The answer should be "+k.style.wanted()+".")
		default:
			return false
		}
		return true
	})
	k.damaged.Count += unread.Count
	merged := slices.Concat(k.damaged.Findings, unread.Findings)
	sortByLine(merged)
	k.damaged.Findings = merged[:min(len(merged), grade.MaxFindings)]
	if undue > 0 {
		k.note("Not marked, since their boards are not among the cases: %s.", words.Count(undue, "line"))
	}
	return nil
}

// markEntries marks each board once. Of several answers the worst counts, so that hedging gains nothing.
func (k *marking) markEntries() error {
	sort.Slice(k.entries, func(i, j int) bool {
		a, b := &k.entries[i], &k.entries[j]
		return a.board < b.board || a.board == b.board && a.line < b.line
	})
	first := 0
	for i, e := range k.entries {
		m, err := k.mark(e, k.style)
		if err = cmp.Or(err, k.step()); err != nil {
			return err
		}
		if i == 0 || e.board != k.entries[first].board {
			first, k.marked = i, append(k.marked, m)
			continue
		}
		kept, original := &k.marked[len(k.marked)-1], k.entries[first]
		if m.outcome > kept.outcome {
			*kept = m
		}
		if i-first >= k.due.wanted(e.board) {
			k.repeated.add(int(e.line), k.game.Format(e.board.unpack()),
				"This board is answered on line ", original.line, " too.")
		}
		k.contradicts = k.contradicts || e.answer != original.answer && (m.wrong() || kept.wrong())
	}
	return nil
}

// answerOn returns the marked answer on a board, or nil.
func (k *marking) answerOn(board engine.Board) *marked {
	i, found := slices.BinarySearchFunc(k.marked, pack(board), func(m marked, p packed) int {
		return cmp.Compare(m.board, p)
	})
	if !found {
		return nil
	}
	return &k.marked[i]
}

func (k *marking) findMissing() error {
	missing := k.due.distinct - len(k.marked)
	listed := map[engine.Board]bool{}
	for board, err := range k.due.boards(k.ctx) {
		if err != nil {
			return err
		}
		if k.missing.Count == min(missing, grade.MaxFindings) {
			break
		}
		if k.answerOn(board) != nil || listed[board] {
			continue
		}
		listed[board] = true
		text := k.game.Format(board)
		if line, unread := k.unreadOn[pack(board)]; unread {
			k.missing.add(0, text, "The answer for ", words.Board(text), " cannot be read: see line ", line, ".")
		} else {
			k.missing.add(0, text, "There is no answer for ", words.Board(text), " in the file.")
		}
	}
	k.missing.Count = missing
	if missing > len(k.marked) && k.due.listed == nil && !k.alone {
		k.note("All %s are due. If these answers are to a sample, mark them against that sample.",
			words.Count(k.due.distinct, "case"))
	}
	return nil
}

func (k *marking) report(name string) (Report, error) {
	r := newReport(name)
	r.Kind, r.Cases, r.Missing = k.due.kind, k.due.distinct, k.missing.Count
	r.How = k.style.String() + ", beside their boards"
	if k.alone {
		r.How = k.style.String() + ", in the order of the cases"
	}
	// From here on the order is the file's, which a bug's memory may depend on.
	inOrder := slices.Clone(k.marked)
	sort.Slice(inOrder, func(i, j int) bool { return inOrder[i].line < inOrder[j].line })
	for _, m := range inOrder {
		switch {
		case m.outcome == illegalMove:
			k.illegal.add(int(m.line), k.game.Format(m.board.unpack()), k.whyIllegal(m))
			r.Wrong++
		case m.wrong():
			r.Wrong++
		case m.outcome == slowWin:
			r.Slow++
		}
	}
	r.Right = len(k.marked) - r.Wrong
	for i, found := range [...]findings{k.missing, k.repeated, k.damaged, k.illegal, k.extra} {
		if found.Count > 0 {
			r.Groups = append(r.Groups, grade.Group{Kind: Kinds[i], Count: found.Count, Findings: found.Findings})
		}
	}
	k.quoteLines(r.Groups)
	r.Correct = r.Wrong == 0 && len(r.Groups) == 0
	r.Summary = words.Capital(r.Result()) + ": " + r.Detail()
	r.Caution, r.Table = k.caution(r.Wrong), k.table()
	if r.Wrong > 0 {
		r.Patterns = k.patterns()
	}
	err := errors.Join(k.showFailures(&r), k.showGame(&r), k.diagnose(&r, inOrder))
	r.Notes = append(r.Notes, k.notes...)
	return r, cmp.Or(k.ctx.Err(), err)
}

// caution says when answers without boards may have been matched with the wrong cases.
func (k *marking) caution(wrong int) string {
	const onlyIf = " They were matched in order from the first, so this report is right only if they answer " +
		"these very cases, of the same sample and seed, and none was skipped."
	switch {
	case k.alone && k.answersAlone != k.due.lines:
		return "The file has " + words.Count(k.answersAlone, "answer") + " without boards, for " +
			words.Count(k.due.lines, "case") + "." + onlyIf
	case k.alone && 3*wrong > len(k.marked):
		return "The answers have no boards beside them, and many are wrong." + onlyIf
	}
	return ""
}

// tellingSample is the size of sample from which a cause is named without a warning.
const tellingSample = 200

// diagnose names a bug only if a program could give every answer in the file. One
// unreadable answer is let pass, since a crash can cut a line short.
func (k *marking) diagnose(r *Report, inOrder []marked) (err error) {
	if r.Wrong+r.Slow == 0 || k.illegal.Count > 0 || k.contradicts || len(k.unreadOn) > 1 {
		return nil
	}
	answers := make([]bugs.Answer, len(inOrder))
	for i, m := range inOrder {
		answers[i] = bugs.Answer{Board: m.board.unpack(), Verdict: m.verdict, Cell: k.style.cell(m.answer, k.rules)}
	}
	name := bugs.OfVerdicts
	if r.Kind == cases.Moves {
		name = bugs.OfMoves
	}
	r.Bug, err = name(k.ctx, k.solver, answers)
	if r.Bug != nil && len(answers) < tellingSample && k.due.listed != nil {
		k.note("With so few answers, a bug that Tictac does not know can pass for this one. More cases would tell.")
	}
	if errors.Is(err, bugs.ErrTooMuchSearch) {
		k.note("No bug is named, since trying them all on boards of this size would take too long.")
		return nil
	}
	return err
}

// quoteLines gives each finding the text of its line.
func (k *marking) quoteLines(groups []grade.Group) {
	waiting := map[int][]*grade.Finding{}
	for _, group := range groups {
		sortByLine(group.Findings)
		for i, f := range group.Findings {
			if f.Line > 0 {
				waiting[f.Line] = append(waiting[f.Line], &group.Findings[i])
			}
		}
	}
	for line := range k.lines {
		if len(waiting) == 0 {
			return
		}
		for _, f := range waiting[line.Number] {
			f.Text = words.Shorten(line.Written)
		}
		delete(waiting, line.Number)
	}
}

func sortByLine(found []grade.Finding) {
	sort.SliceStable(found, func(i, j int) bool { return found[i].Line < found[j].Line })
}
