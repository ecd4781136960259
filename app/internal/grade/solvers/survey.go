package solvers

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"tictac/app/internal/grade/solvers/cases"
	"tictac/app/internal/notation"
	"tictac/app/internal/words"
	"tictac/engine"
)

// headBytes is how much of a file settles its layout and the form of its answers, or shows it to be junk.
const headBytes = 128 << 10

// A survey is what the start of a file holds in one layout.
type survey struct {
	layout
	// filled has the entries that are not aside, and byForm counts those that are answers.
	filled []entry
	byForm [formCount]int
	boards int
}

func (l layout) survey(head []byte, rules engine.Rules) (*survey, error) {
	entries, err := l.entries(head, rules)
	s := &survey{layout: l}
	if err != nil {
		return nil, err
	}
	for e := range entries {
		if e.aside {
			continue
		}
		if e.hasBoard {
			s.boards++
		}
		if s.filled = append(s.filled, e); e.form != unreadable && e.hasBoard != l.alone {
			s.byForm[e.form]++
		}
	}
	return s, nil
}

func (s *survey) answers() int {
	return s.byForm[verdictWord] + s.byForm[cellNumber] + s.byForm[rowAndColumn]
}

// surveyFile finds the layout in which the start of a file has the most answers.
func surveyFile(data []byte, rules engine.Rules) (*survey, error) {
	if len(data) <= notation.MaxBytes {
		data = data[:min(len(data), headBytes)]
	}
	var surveys []*survey
	for _, l := range layouts {
		s, err := l.survey(data, rules)
		if err != nil {
			return nil, err
		}
		surveys = append(surveys, s)
	}
	table, lines := surveys[0], surveys[1]
	// Headings bind, or another layout might take a row without its column for a cell.
	if 2*table.boards > len(table.filled) {
		if table.answers() == 0 {
			return nil, whyNoAnswers(table.filled, rules)
		}
		return table, nil
	}
	if best := slices.MaxFunc(surveys, func(a, b *survey) int { return a.answers() - b.answers() }); best.answers() > 0 {
		return best, nil
	}
	// Any notation would take the first of them, which is most often the expected one.
	if i := slices.IndexFunc(lines.filled, func(e entry) bool { return verdictsIn(e.text) > 1 }); i >= 0 {
		return nil, fmt.Errorf(`line %d has more than one verdict: head two of the columns "board" and "answer"`,
			lines.filled[i].line)
	}
	// A whole number of lines, since one damaged board spoils them all.
	if end := bytes.LastIndexByte(data, '\n'); len(data) == headBytes && end > 0 {
		data = data[:end+end%2]
	}
	if s, err := anyNotation.survey(data, rules); err != nil || s.answers() > 0 {
		return s, err
	}
	return nil, whyNoAnswers(lines.filled, rules)
}

// whyNoAnswers quotes what stands where the first answer should. Its entries were read as boards and answers.
func whyNoAnswers(filled []entry, rules engine.Rules) error {
	if len(filled) == 0 {
		return errors.New("there are no answers: the file is empty")
	}
	e := filled[max(slices.IndexFunc(filled, func(e entry) bool { return e.hasBoard }), 0)]
	advice := fmt.Sprintf("line %d is %q, but each line should be a %dx%d board, a comma and a verdict or a move, "+
		"or else that answer alone", e.line, words.Shorten(e.written), rules.Rows, rules.Cols)
	switch {
	case !e.hasBoard:
		return errors.New("no answer can be read: " + advice)
	case e.text == "":
		return errors.New("there are boards but no answers, as in the cases or a list to check: " + advice)
	}
	return fmt.Errorf("no answer can be read: line %d has %q, and an answer is FIRST, SECOND, DRAW, INVALID "+
		"or a whole move", e.line, words.Shorten(e.text))
}

// settleForm returns the commonest form of answer, which must be of the given kind if there is one.
func (s *survey) settleForm(kind cases.Kind, game *engine.Game) (form, error) {
	commonest := form(slices.Index(s.byForm[:], slices.Max(s.byForm[:])))
	switch {
	case commonest == cellNumber && s.looksLikeScores(game):
		return 0, errors.New("these answers look like scores, such as 1, 0 and -1: " +
			"a verdict is FIRST, SECOND, DRAW or INVALID")
	case kind != "" && commonest.kind() != kind:
		return 0, &OtherKindError{Has: commonest.kind(), Due: kind}
	}
	return commonest, nil
}

// OtherKindError refuses a file of moves where verdicts are due, or the other way round.
type OtherKindError struct{ Has, Due cases.Kind }

func (e *OtherKindError) Error() string {
	return fmt.Sprintf("these answers are %s, but %s are due", e.Has, e.Due)
}

// looksLikeScores reports whether the numbers are a few small codes, and hardly moves: one
// of them is -1, or is given for a board that has no move.
func (s *survey) looksLikeScores(game *engine.Game) bool {
	const fewest, fewestCodes, greatestCode = 10, 3, 3
	codes, moveless := map[int16]bool{}, false
	for _, e := range s.filled {
		if e.form != cellNumber {
			continue
		}
		if e.numbers[0] < -1 || e.numbers[0] > greatestCode {
			return false
		}
		codes[e.numbers[0]] = true
		moveless = moveless || !cases.Moves.Includes(game, e.board)
	}
	small := game.Rules().Size() <= greatestCode+1
	return !small && s.byForm[cellNumber] >= fewest && len(codes) >= fewestCodes && (codes[-1] || moveless)
}

// ReadCases reads a file of cases, with or without answers beside them.
func ReadCases(data []byte, rules engine.Rules) (boards []engine.Board, err error) {
	entries, err := afterBoards(data, rules)
	if err != nil {
		return nil, err
	}
	for e := range entries {
		if e.hasBoard && len(boards) <= maxCases {
			boards = append(boards, e.board)
		} else if !e.aside {
			boards = nil
			break
		}
	}
	if boards != nil {
		return boards, nil
	}
	_, err = notation.Read(data, options(rules), func(e notation.Entry) error {
		if boards = append(boards, e.Board); len(boards) > maxCases {
			return fmt.Errorf("there are more than %s cases, the most that can be marked", words.Number(maxCases))
		}
		return nil
	})
	return boards, err
}
