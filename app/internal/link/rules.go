package link

import (
	"errors"
	"fmt"
	"strconv"

	"tictac/app/internal/notation"
	"tictac/engine"
)

// The rules change together, through [Link.WithRules], so these are not exported.
var (
	firstParam = &Param[engine.Mark]{
		Name: "first", On: hasRules, Values: Marks, Spelled: true, Default: defaultFirst, Stale: taskChanged,
		Field: func(l *Link) *engine.Mark { return &l.Rules.First },
	}
	kParam = &Param[int]{
		Name: "k", Values: lineLengths{},
		Default: func(l *Link) int { return engine.Standard(l.Rules.Rows, l.Rules.Cols, l.Rules.First).K },
		Field:   func(l *Link) *int { return &l.Rules.K },
	}
	misereParam = &Param[bool]{
		Name: "misere", Values: oneIsTrue,
		Field: func(l *Link) *bool { return &l.Rules.Misere },
	}
)

// hasRules is false where the task sets the rules.
func hasRules(l *Link) bool { return !inCode(l) }

// DefaultFirst returns the player who starts on the link's screen unless the link says otherwise.
func (l Link) DefaultFirst() engine.Mark { return defaultFirst(&l) }

func defaultFirst(l *Link) engine.Mark {
	if l.View == CheckView && l.Task == ListTask {
		return Screens[GalleryView].First
	}
	return Screens[l.View].First
}

// lineLengths are the lengths of line that fit the board.
type lineLengths struct{}

func (lineLengths) format(k int) string { return strconv.Itoa(k) }

func (lineLengths) parse(l *Link, text string) (k int, err error) {
	rules := l.Rules
	if rules.K, err = strconv.Atoi(text); err != nil {
		return 0, errors.New("it must be a whole number, the length of a line")
	}
	_, err = engine.NewGame(rules)
	return rules.K, err
}

// sizeParam is left out where the board's rows give the size.
type sizeParam struct{}

func (sizeParam) name() string { return "size" }

func (sizeParam) refresh(_, _ *Link, _ bool) {}

func (p sizeParam) read(l *Link, q query) error {
	if q[p.name()] == "" {
		return nil
	}
	rows, cols, err := notation.ParseSize(q[p.name()])
	if err != nil {
		return err
	}
	game, err := engine.NewGame(engine.Standard(rows, cols, l.Rules.First))
	if err == nil {
		l.Rules = game.Rules()
	}
	return err
}

func (sizeParam) write(l *Link) string {
	rows, cols := l.Rules.Rows, l.Rules.Cols
	if rows == 3 && cols == 3 || rows > 1 && spellsBoard(l) {
		return ""
	}
	return fmt.Sprintf("%dx%d", rows, cols)
}
