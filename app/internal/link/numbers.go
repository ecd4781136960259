package link

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"tictac/app/internal/words"
)

// Text returns the parameter's value in a link as it is written, even at its default.
func (p *Param[T]) Text(l Link) string { return p.Values.format(p.Of(l)) }

// counts are the whole numbers of a range. They may be typed as the screen writes them, with commas.
type counts struct{ least, most int }

func (counts) format(n int) string { return strconv.Itoa(n) }

func (c counts) parse(_ *Link, text string) (int, error) {
	n, err := strconv.Atoi(strings.ReplaceAll(text, ",", ""))
	if err != nil || n < c.least || n > c.most || strings.Contains(text, ",") && text != words.Number(n) {
		return 0, fmt.Errorf("it must be a whole number from %d to %s", c.least, words.Number(c.most))
	}
	return n, nil
}

// realsUpTo are the numbers from 0 to itself. The usual exploration constant may be given by name.
type realsUpTo float64

func (realsUpTo) format(x float64) string {
	if x == math.Sqrt2 {
		return "√2"
	}
	return strconv.FormatFloat(x, 'g', -1, 64)
}

func (most realsUpTo) parse(_ *Link, text string) (float64, error) {
	x, err := strconv.ParseFloat(text, 64)
	if text == "√2" || text == "sqrt2" {
		x, err = math.Sqrt2, nil
	}
	if inRange := x >= 0 && x <= float64(most); err != nil || !inRange {
		return 0, fmt.Errorf("it must be a number from 0 to %v, such as 0.5", float64(most))
	}
	return math.Abs(x), nil // -0 is 0
}
