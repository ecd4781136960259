package link

import (
	"fmt"
	"strconv"
	"strings"

	"tictac/app/internal/words"
	"tictac/engine"
)

// Values are what a parameter can be, and how each is written.
type Values[T any] interface {
	// parse may look at the parameters that were read earlier.
	parse(l *Link, text string) (T, error)
	format(value T) string
}

// Choice is one value of a parameter, with its name in a link and its label on screen.
type Choice[T comparable] struct {
	Value       T
	Name, Label string
}

// Choices are the values of a parameter that has few. Names are read in either case.
type Choices[T comparable] []Choice[T]

func (c Choices[T]) find(value T) Choice[T] {
	for _, choice := range c {
		if choice.Value == value {
			return choice
		}
	}
	return Choice[T]{}
}

// Name returns how a value is written in a link.
func (c Choices[T]) Name(value T) string { return c.find(value).Name }

// Label returns what a value is called on screen.
func (c Choices[T]) Label(value T) string { return c.find(value).Label }

func (c Choices[T]) format(value T) string { return c.Name(value) }

func (c Choices[T]) parse(_ *Link, text string) (none T, err error) {
	var names []string
	for _, choice := range c {
		if strings.EqualFold(choice.Name, text) {
			return choice.Value, nil
		}
		names = append(names, choice.Name)
	}
	return none, fmt.Errorf("it must be %s", words.List(names, "or"))
}

var (
	// oneIsTrue and zeroIsTrue are switches. The second is for a field that says what is left out.
	oneIsTrue  = Choices[bool]{{Value: false, Name: "0"}, {Value: true, Name: "1"}}
	zeroIsTrue = Choices[bool]{{Value: false, Name: "1"}, {Value: true, Name: "0"}}

	// Marks are the players, by their marks.
	Marks = Choices[engine.Mark]{{engine.O, "O", "O"}, {engine.X, "X", "X"}}

	verdicts = Choices[engine.Verdict]{
		{Value: engine.Invalid, Name: "INVALID"},
		{Value: engine.First, Name: "FIRST"},
		{Value: engine.Second, Name: "SECOND"},
		{Value: engine.Draw, Name: "DRAW"},
	}
)

// upTo is the whole numbers from 0 to itself.
type upTo int

func (upTo) format(n int) string { return strconv.Itoa(n) }

func (most upTo) parse(_ *Link, text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 || n > int(most) {
		return 0, fmt.Errorf("it must be a whole number from 0 to %s", words.Number(int(most)))
	}
	return n, nil
}

// checkedText is the texts that a function accepts, in the form that it returns.
type checkedText[T ~string] func(l *Link, text string) (T, error)

func (checkedText[T]) format(text T) string { return string(text) }

func (check checkedText[T]) parse(l *Link, text string) (T, error) { return check(l, text) }
