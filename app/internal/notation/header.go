package notation

import (
	"slices"
	"strconv"
	"strings"
)

// isHeading reports whether fields are a title, a total or the names of columns.
func isHeading(fields []field) bool {
	c := countClasses(fields)
	total := classify(fields[0]) == wordClass && c[blankClass] == 0 && c[emptyClass] > c[numberClass]
	return c[markClass]+c[runClass] == 0 && (c[wordClass] > c[blankClass]+c[numberClass] || total)
}

func namesColumns(fields []field) bool {
	return isHeading(fields) && countClasses(fields)[wordClass] > 1
}

// numbersColumns reports whether a first row counts the columns, as in
// ",0,1,2" or "1,2,3,4,5,6,7,8,9".
func numbersColumns(fields []field, drawn bool) bool {
	corner := classify(fields[0]) == emptyClass
	if corner {
		fields = fields[1:]
	}
	count, first := 0, zero
	for _, f := range fields {
		s := wordSymbol(trimCell(f).text)
		if count == 0 && s == one {
			first = one
		}
		if s != first+symbol(count) {
			break
		}
		count++
	}
	return corner && count >= 3 && count == len(fields) || !drawn && count >= 9
}

// labelNames are column names that never stand over a cell.
var labelNames = strings.Fields("class id images index label marks name no number outcome plies result row score target turn value verdict winner #")

func columnName(header []field, i int) string {
	if i >= len(header) {
		return ""
	}
	return strings.ToLower(trimCell(header[i]).text)
}

// readingOrder returns the columns of the cells in reading order, if their
// names say where they are, as "top-left", "TL" and "cell0" do. Otherwise it is nil.
func readingOrder(names []field) []int {
	places := make([]int, len(names))
	for i := range names {
		places[i] = placeOf(columnName(names, i))
		if places[i] < 0 || slices.Contains(places[:i], places[i]) {
			return nil
		}
	}
	order := make([]int, len(names))
	for i, place := range slices.Sorted(slices.Values(places)) {
		order[i] = slices.Index(places, place)
	}
	return order
}

// placeOf returns a number that grows in reading order, or -1.
func placeOf(name string) int {
	if place, err := strconv.Atoi(name[len(strings.TrimRight(name, digits)):]); err == nil {
		return place
	}
	initials := strings.NewReplacer(
		"top", "t", "middle", "m", "centre", "m", "center", "m", "bottom", "b", "left", "l", "right", "r",
		"square", "", "-", "", "_", "", " ", "", ".", "").Replace(name)
	return slices.Index(strings.Fields("tl tm tr ml mm mr bl bm br"), initials)
}
