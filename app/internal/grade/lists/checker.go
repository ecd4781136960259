// Package lists checks a list of boards against the counting assignment: every
// legal board once, as the smallest of its images, in sorted order. It says what
// is wrong line by line, and names the bug if a known one gives exactly that list.
package lists

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"

	"tictac/app/internal/grade"
	"tictac/app/internal/notation"
	"tictac/engine"
)

// Checker checks lists for one game. It is not safe for concurrent use.
type Checker struct {
	game   *engine.Game
	traits *traitReader
}

// NewChecker returns a checker, or an error if the game's boards are too many to list.
func NewChecker(game *engine.Game) (*Checker, error) {
	if rules := game.Rules(); rules.Size() > engine.MaxExhaustiveCells {
		return nil, fmt.Errorf("a list of %dx%d boards is too long to check: the most is %d cells",
			rules.Rows, rules.Cols, engine.MaxExhaustiveCells)
	}
	return &Checker{game, newTraitReader(game)}, nil
}

// Check checks one file. Its error is for a file that cannot be read at all, or
// the context's. If progress is not nil, it is told how many lines have been read.
func (c *Checker) Check(
	ctx context.Context, name string, data []byte, progress func(done, total int),
) (Report, error) {
	if progress == nil {
		progress = func(int, int) {}
	}
	report, data, err := c.checkCopy(ctx, name, data, progress)
	if ctx.Err() != nil || report.Correct || err != nil && len(data) > longestCopy {
		return report, err
	}
	if err := refuseProgram(data, report); err != nil {
		return Report{}, err
	}
	if addresses, err := c.checkAddresses(ctx, name, data); addresses != nil {
		return *addresses, err
	}
	if err := c.blameNULs(ctx, data, &report); err != nil {
		return Report{}, err
	}
	if mayBeOtherSize(report, err) {
		if size := otherSize(data, c.game.Rules()); size != nil {
			return ofOtherSize(name, *size, c.game.Rules()), nil
		}
	}
	if err := cmp.Or(err, refuseWithoutBoards(report)); err != nil {
		return Report{}, err
	}
	return report, nil
}

// checkCopy checks a text as it stands, and if that is wrong, without what a console or a paste
// did to it. It returns the text that the report is on.
func (c *Checker) checkCopy(
	ctx context.Context, name string, data []byte, progress func(done, total int),
) (Report, []byte, error) {
	report, err := c.checkAtOwnSize(ctx, name, data, progress)
	onlyBoards := err == nil && len(report.Notes) == 0 && report.Group(Malformed).Count == 0
	if ctx.Err() != nil || report.Correct || onlyBoards || len(data) > longestCopy {
		return report, data, err
	}
	mended, notes := mendCopy(data, c.game.Rules().Size())
	if mended == nil {
		return report, data, err
	}
	report, err = c.checkAtOwnSize(ctx, name, mended, func(int, int) {})
	report.Notes = slices.Insert(report.Notes, 0, notes...)
	return report, mended, err
}

func (c *Checker) checkAtOwnSize(
	ctx context.Context, name string, data []byte, progress func(done, total int),
) (Report, error) {
	l, err := c.readEitherWay(ctx, data, progress)
	if err != nil {
		return Report{}, err
	}
	report, err := l.report(ctx, name)
	if err == nil && !report.Correct {
		report.Bug, err = c.diagnose(ctx, l, report)
	}
	if err != nil {
		return Report{}, err
	}
	return report, nil
}

func (l *list) report(ctx context.Context, name string) (Report, error) {
	groups, err := l.findings(ctx)
	if err != nil {
		return Report{}, err
	}
	report := Report{
		Name: name, Correct: len(groups) == 0, How: l.reading.How,
		Boards: len(l.entries), HasEmpty: l.boards.has(engine.Board{}),
		Groups: groups, Notes: notes(l.reading, len(l.entries)), ByMarks: l.byMarks,
	}
	if !report.HasEmpty {
		report.ByMarks[0].Expected = 0
	}
	for _, row := range report.ByMarks {
		report.Expected += row.Expected
	}
	report.Parts = l.rubric(report)
	report.Score = grade.Score(report.Parts, report.Correct)
	report.Summary = report.summarize()
	return report, nil
}

// list is a file that has been read.
type list struct {
	game    *engine.Game
	data    []byte
	reading notation.Reading
	entries []entry
	// boards holds all that are listed, and right those that belong in the list.
	boards, right boardSet
	// covered holds the canonical image of each listed board, and classes lists them.
	covered   boardSet
	classes   []packed
	malformed grade.Group
	byMarks   []MarksRow
}

type entry struct {
	packed
	line int32
}

// linesPerStep is how often a check reports progress and looks at its context.
const linesPerStep = 1 << 13

func (c *Checker) newList(data []byte) *list {
	l := &list{
		game: c.game, data: data, malformed: grade.Group{Kind: Malformed},
		boards: newBoardSet(c.game), right: newBoardSet(c.game), covered: newBoardSet(c.game),
	}
	for marks := range c.game.Rules().Size() + 1 {
		l.byMarks = append(l.byMarks, MarksRow{Marks: marks})
	}
	return l
}

// readEitherWay takes 1 for the first player, unless the list is of numbers and only the other way
// round are all of its boards legal. Numbers cannot show that the wrong mark starts.
func (c *Checker) readEitherWay(ctx context.Context, data []byte, progress func(done, total int)) (*list, error) {
	first := c.game.Rules().First
	l, err := c.read(ctx, data, first, progress)
	if err != nil || !l.reading.Numeric || l.allLegal() {
		return l, err
	}
	if other, err := c.read(ctx, data, first.Other(), progress); err != nil || other.allLegal() {
		return other, err
	}
	return l, nil
}

func (l *list) allLegal() bool {
	return !slices.ContainsFunc(l.classes, func(class packed) bool {
		_, illegal := l.game.Position(class.board())
		return illegal != nil
	})
}

// read takes the number 1 for the mark one.
func (c *Checker) read(
	ctx context.Context, data []byte, one engine.Mark, progress func(done, total int),
) (*list, error) {
	rules, l := c.game.Rules(), c.newList(data)
	total := max(bytes.Count(data, []byte{'\n'}), bytes.Count(data, []byte{'\r'})) + 1
	nextStep := 0
	step := func(line int) error {
		if line < nextStep {
			return nil
		}
		nextStep = line + linesPerStep
		progress(min(line, total), total)
		return ctx.Err()
	}
	if err := step(0); err != nil {
		return nil, err
	}
	l.entries = make([]entry, 0, min(total, min(len(data), notation.MaxBytes)/rules.Size()))
	var err error
	lastDamaged := 0
	options := notation.Options{Rows: rules.Rows, Cols: rules.Cols, First: one}
	l.reading, err = notation.ReadLeniently(data, options,
		func(e notation.Entry) error {
			if e.Line != lastDamaged {
				l.entries = append(l.entries, entry{pack(e.Board), int32(e.Line)})
			}
			return step(e.Line)
		},
		func(damage *notation.Error) error {
			lastDamaged = damage.Line
			l.addDamage(damage)
			return step(damage.Line)
		})
	if err != nil {
		return nil, err
	}
	for _, e := range l.entries {
		l.index(e.board())
	}
	progress(total, total)
	return l, nil
}

// addDamage takes back any board from the same line: a line is a board or malformed, and never both.
func (l *list) addDamage(damage *notation.Error) {
	for len(l.entries) > 0 && int(l.entries[len(l.entries)-1].line) == damage.Line {
		l.entries = l.entries[:len(l.entries)-1]
	}
	if l.malformed.Admit() {
		l.malformed.Findings = append(l.malformed.Findings, malformedFinding(damage))
	}
}

func (l *list) index(board engine.Board) {
	l.byMarks[board.Marks()].Found++
	if !l.boards.add(board) {
		return
	}
	canonical, _ := l.game.Canonical(board)
	if l.covered.add(canonical) {
		l.classes = append(l.classes, pack(canonical))
	}
	if canonical == board {
		if _, err := l.game.Position(board); err == nil {
			l.right.add(board)
		}
	}
}
