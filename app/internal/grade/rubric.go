package grade

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"tictac/app/internal/words"
)

// Cap is the highest score of a program that is not wholly right.
const Cap = 0.9

// Part is one row of a rubric.
type Part struct {
	Name  string `json:"name"`
	Right int    `json:"right"`
	Cases int    `json:"cases"`
	// Guess is how many of the cases one fixed answer gets right. Only those beyond it earn anything.
	Guess int `json:"guess"`
	// Weight is what the part is worth, against the other parts.
	Weight float64 `json:"weight"`
}

// Credit is the share of its weight that a part has earned.
func (p Part) Credit() float64 {
	return float64(max(p.Right-p.Guess, 0)) / float64(max(p.Cases-p.Guess, 1))
}

// Points writes what a part has earned, as in "12.5 of 16".
func (p Part) Points() string {
	return fmt.Sprintf("%v of %v", RoundDown(p.Weight*p.Credit(), 1), math.Round(p.Weight*10)/10)
}

// Remark says what a guess would get, where that has affected the points, and is otherwise "".
func (p Part) Remark() string {
	if p.Guess == 0 || p.Right == p.Cases {
		return ""
	}
	return "a guess gets " + words.Number(p.Guess) + " right"
}

// Score is 1 for a correct program, and otherwise [Cap] times the share of the weights that it has earned.
func Score(parts []Part, correct bool) float64 {
	if correct {
		return 1
	}
	var earned, total float64
	for _, part := range parts {
		earned, total = earned+part.Weight*part.Credit(), total+part.Weight
	}
	if total == 0 {
		return 0
	}
	return RoundDown(Cap*earned/total, 4)
}

// RoundDown keeps some decimal places. It never rounds a flawed result up to a perfect one.
func RoundDown(x float64, places int) float64 {
	const roundingError = 1e-9
	scale := math.Pow10(places)
	return math.Floor(x*scale+roundingError) / scale
}

// Percent writes a score, as in "87.5%".
func Percent(score float64) string { return fmt.Sprint(RoundDown(100*score, 1), "%") }

// RubricNote explains how the parts make the score of a program that is not wholly right.
func RubricNote(parts []Part) string {
	note := "Unless everything is right, the score is the points times " + Percent(Cap) + "."
	if slices.ContainsFunc(parts, func(p Part) bool { return p.Guess > 0 }) {
		note += " Giving the same answer every time earns nothing: only right answers beyond that earn points."
	}
	return note
}

// WriteRubric prints the parts as a table.
func WriteRubric(w io.Writer, parts []Part) {
	width := 0
	for _, part := range parts {
		width = max(width, len(part.Name))
	}
	const row = "    %-*s  %16s  %12s%s\n"
	fmt.Fprintf(w, row, width, "", "Right", "Points", "")
	for _, part := range parts {
		right := words.Number(part.Right) + " of " + words.Number(part.Cases)
		fmt.Fprintf(w, row, width, part.Name, right, part.Points(), strings.TrimRight("  "+part.Remark(), " "))
	}
}
