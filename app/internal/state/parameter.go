package state

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tictac/app/internal/words"
)

// A parameter is one name in a link.
type parameter struct {
	name string
	// belongs says on which screens the parameter means something.
	belongs func(*Link) bool
	// alwaysRead is for a parameter that matters even where it is not written.
	alwaysRead bool
	codec
}

// A codec reads a value into a link, and writes it; "" stands for the default.
type codec struct {
	read  func(*decoder, string) error
	write func(*Link) string
}

// choose returns the index of value among names, in either case. An empty name
// is a default that cannot be written.
func choose(value string, names ...string) (int, error) {
	index := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, value) })
	if index < 0 {
		named := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == "" })
		return 0, fmt.Errorf("it must be %s", words.List(named, "or"))
	}
	return index, nil
}

// choice is for a field whose values are the indexes of names, 0 by default.
func choice[T ~uint8](field func(*Link) *T, names ...string) codec {
	return codec{
		read: func(d *decoder, value string) error {
			index, err := choose(value, names...)
			if err == nil {
				*field(&d.Link) = T(index)
			}
			return err
		},
		write: func(l *Link) string {
			if index := *field(l); index != 0 {
				return names[index]
			}
			return ""
		},
	}
}

// flag is for a field that is false by default, with the names of false and true.
func flag(field func(*Link) *bool, off, on string) codec {
	return codec{
		read: func(d *decoder, value string) error {
			index, err := choose(value, off, on)
			if err == nil {
				*field(&d.Link) = index == 1
			}
			return err
		},
		write: func(l *Link) string { return onlyIf(*field(l), on) },
	}
}

// number is for a field that is 0 by default.
func number(field func(*Link) *int, most int) codec {
	return codec{
		read: func(d *decoder, value string) error {
			n, err := wholeNumber(value, most)
			if err == nil {
				*field(&d.Link) = n
			}
			return err
		},
		write: func(l *Link) string { return onlyIf(*field(l) != 0, strconv.Itoa(*field(l))) },
	}
}

func wholeNumber(value string, most int) (int, error) {
	n, err := strconv.Atoi(value)
	if err != nil || n < 0 || n > most {
		return 0, fmt.Errorf("it must be a whole number from 0 to %s", words.Number(most))
	}
	return n, nil
}

func onlyIf(condition bool, value string) string {
	if condition {
		return value
	}
	return ""
}
