package lists

import (
	"bytes"
	"context"
	"strings"

	"tictac/app/internal/notation"
)

// These mistakes are in how a board is printed, so that its line cannot be read.
var (
	addressPrinted = cause{"array printed as an address",
		"Java prints an array or an object as its type and an address, as in [C@1b6d3586, when it is joined to a " +
			"string or put in a collection. Make a string of the cells first: new String(board) does so for a char[]."}
	nulBlanks = cause{"NUL for blanks",
		"Blanks are printed as the NUL character, which a console may show as a space or as nothing. A new " +
			"char array is full of them: fill it with spaces first, as with Arrays.fill(board, ' ')."}
)

// isAddress finds what Java's Object.toString returns, as in "[C@1b6d3586" and "Board@4554617c".
func isAddress(text string) bool {
	name, hash, _ := strings.Cut(strings.TrimSpace(text), "@")
	isHex := len(hash) >= 4 && len(hash) <= 8 && strings.Trim(hash, "0123456789abcdef") == ""
	return isHex && name != "" && !strings.Contains(name, " ")
}

// checkAddresses returns the report on a list most of whose lines are addresses, or nil.
func (c *Checker) checkAddresses(ctx context.Context, name string, data []byte) (*Report, error) {
	lines, err := notation.Lines(data)
	if err != nil || !bytes.Contains(data, []byte("@")) {
		return nil, nil
	}
	l, others := c.newList(data), 0
	for line := range lines {
		switch {
		case !isAddress(line.Text) && line.Aside == "":
			others++
		case isAddress(line.Text):
			l.addDamage(&notation.Error{Line: line.Number, Cause: "it is the address of a board, and not its cells"})
		}
	}
	if l.malformed.Count <= others {
		return nil, nil
	}
	l.reading.How = "lines that hold no boards"
	report, err := l.report(ctx, name)
	report.Bug = newBug([]cause{addressPrinted}, Malformed, report.Group(Malformed).First())
	return &report, err
}

// blameNULs names NUL characters as the bug if the list can be read with spaces in their place.
// Any other bug of the list then comes after it.
func (c *Checker) blameNULs(ctx context.Context, data []byte, report *Report) error {
	lines, err := notation.Lines(data)
	if err != nil || report.Group(Malformed).Count == 0 || !bytes.Contains(data, []byte{0}) {
		return nil
	}
	var mended []byte
	for line := range lines {
		mended = append(append(mended, strings.ReplaceAll(line.Written, "\x00", " ")...), '\n')
	}
	other, err := c.checkAtOwnSize(ctx, "", mended, func(int, int) {})
	if err != nil || other.Group(Malformed).Count > 0 {
		return ctx.Err()
	}
	report.Bug = newBug([]cause{nulBlanks}, Malformed, report.Group(Malformed).First())
	switch {
	case other.Correct:
		report.Bug.Explanation += " With spaces in their place the list is correct."
	case other.Bug != nil:
		report.Bug.Causes = append(report.Bug.Causes, other.Bug.Causes...)
		report.Bug.Explanation += " " + other.Bug.Explanation
	default:
		report.Bug.Explanation += " With spaces in their place the list still has " + other.detail()
	}
	return nil
}
