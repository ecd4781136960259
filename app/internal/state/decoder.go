package state

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"tictac/app/internal/explain"
	"tictac/app/internal/job"
	"tictac/app/internal/notation"
	"tictac/engine"
)

const (
	longestSeed = 40
	// mostOpen keeps a tree small enough to draw within a few frames.
	mostOpen = 40
)

// A decoder is a link being read.
type decoder struct {
	Link
	sizeGiven, boardGiven bool
}

func (d *decoder) finish() Link {
	if inQuiz(&d.Link) && !d.boardGiven {
		d.Question = max(d.Question, 1)
	}
	if !onBoard(&d.Link) || d.Question > 0 {
		d.Board = engine.Board{}
	}
	return d.Link
}

func (d *decoder) setRules(rules engine.Rules) error {
	_, err := engine.NewGame(rules)
	if err == nil {
		d.Rules = rules
	}
	return err
}

func readView(d *decoder, value string) error {
	err := viewCodec.read(d, value)
	d.Rules.First = defaultFirst(d.View)
	return err
}

func readFirst(d *decoder, value string) error {
	index, err := choose(value, "", "O", "X")
	if err == nil {
		d.Rules.First = engine.Mark(index)
	}
	return err
}

func readSize(d *decoder, value string) error {
	rows, cols, err := notation.ParseSize(value)
	if err == nil {
		err = d.setRules(job.Resized(d.Rules, rows, cols))
	}
	d.sizeGiven = err == nil
	return err
}

func writeSize(l *Link) string {
	if l.Rules.Rows == 3 && l.Rules.Cols == 3 || onBoard(l) && l.Rules.Rows > 1 && writeBoard(l) != "" {
		return ""
	}
	return fmt.Sprintf("%dx%d", l.Rules.Rows, l.Rules.Cols)
}

// readBoard takes rows joined by "/", which set the size. Without a slash the
// cells fill the size that is given, or else a square.
func readBoard(d *decoder, value string) error {
	rows := strings.Split(strings.NewReplacer("x", "X", "o", "O", " ", ".", "-", ".", "_", ".").Replace(value), "/")
	if cells := []rune(rows[0]); len(rows) == 1 {
		cols := d.Rules.Cols
		for side := 4; !d.sizeGiven && side*side <= len(cells); side++ {
			cols = side
		}
		if want := cols * cols; !d.sizeGiven && len(cells) != want || d.sizeGiven && len(cells) != d.Rules.Size() {
			return fmt.Errorf("its %d cells do not fill the board; join the rows with /, as in XO./.../.OX", len(cells))
		}
		rows = rows[:0]
		for row := range slices.Chunk(cells, cols) {
			rows = append(rows, string(row))
		}
	}
	game, err := engine.NewGame(job.Resized(d.Rules, len(rows), utf8.RuneCountInString(rows[0])))
	if err != nil {
		return err
	}
	if d.Board, err = game.Parse(strings.Join(rows, "/")); err == nil {
		d.Rules, d.boardGiven = game.Rules(), true
	}
	return err
}

// writeBoard leaves out an empty board, unless that is the question of a quiz.
func writeBoard(l *Link) string {
	return onlyIf(l.Board != engine.Board{} || inQuiz(l) && l.Question == 0, l.Game().Format(l.Board))
}

func readK(d *decoder, value string) (err error) {
	rules := d.Rules
	if rules.K, err = strconv.Atoi(value); err != nil {
		return errors.New("it must be a whole number, the length of a line")
	}
	return d.setRules(rules)
}

func writeK(l *Link) string {
	return onlyIf(l.Rules.K != engine.Standard(l.Rules.Rows, l.Rules.Cols, l.Rules.First).K, strconv.Itoa(l.Rules.K))
}

func readMode(d *decoder, value string) error {
	err := modeCodec.read(d, value)
	d.Hints = d.Mode == Edit
	return err
}

func writeHints(l *Link) string {
	if l.Mode == Edit {
		return onlyIf(!l.Hints, "0")
	}
	return onlyIf(l.Hints, "1")
}

func readOpen(d *decoder, value string) error {
	paths := job.SplitPaths(value)
	if len(paths) > mostOpen {
		return fmt.Errorf("at most %d boards of the tree can be open", mostOpen)
	}
	for i, text := range paths {
		var err error
		if paths[i], err = explain.ParsePath(string(text)); err != nil {
			return err
		}
	}
	d.Open = joinPaths(paths)
	return nil
}

func joinPaths(paths []explain.Path) (open string) {
	for _, path := range paths {
		open += "_" + string(path)
	}
	return strings.TrimPrefix(open, "_")
}

func readMoves(d *decoder, value string) error {
	moves, err := explain.ParsePath(value)
	if err == nil {
		_, err = moves.Rewind(d.Game(), d.Board)
	}
	if err == nil {
		d.Moves = moves
	}
	return err
}

func readSeed(d *decoder, value string) error {
	if !utf8.ValidString(value) || utf8.RuneCountInString(value) > longestSeed {
		return fmt.Errorf("it must be text of at most %d characters", longestSeed)
	}
	d.Seed = value
	return nil
}

func readMarks(d *decoder, value string) (err error) {
	d.Query.Marks, err = wholeNumber(value, d.Rules.Size())
	d.Query.HasMarks = err == nil
	return err
}

func readFixed(d *decoder, value string) error {
	if err := fixedCodec.read(d, value); err != nil || slices.Contains(d.Game().Symmetries(), d.Query.Fixed) {
		return err
	}
	d.Query.Fixed = engine.Identity
	return errors.New("only a square board has that symmetry")
}

func readFind(d *decoder, value string) error {
	_, err := d.Game().Parse(value)
	if err == nil {
		d.Find = value
	}
	return err
}
