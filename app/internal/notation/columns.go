package notation

import (
	"cmp"
	"slices"
	"sort"
	"strconv"
	"strings"
)

// kinds is a set of what fields look like.
type kinds uint16

const (
	emptyKind kinds = 1 << iota
	markKind
	blankKind  // written out
	playerKind // 0, 1, 2 or -1
	numberKind // any other number
	rowKind    // several cells, perhaps damaged
	boardKind
	wordKind
	strayKind // one character that is no cell
	otherKind
)

func kindOf(f field, cells int) kinds {
	text := strings.ReplaceAll(f.trim(spaces).text, "**", "")
	beforeNote, _, _ := strings.Cut(text, "  ")
	s := wordSymbol(text)
	isRun := s == noSymbol && isRun(text)
	long := len(f.text) == cmp.Or(cells, leastBoard) || squareSide(len(f.text)) != 0
	switch {
	case isRun && (long || len(text) > leastBoard || strings.Contains(text, "/")),
		long && (text == "" || s <= letterO && countAny(f.text, markLetters+" ") >= len(f.text)-1):
		return boardKind
	case isRun:
		return rowKind
	case s == emptyField:
		return emptyKind
	case s.isLetter():
		return markKind
	case s.isBlank():
		return blankKind
	case s.isNumber() && s <= two:
		return playerKind
	case only(text, digits+".,-:/ "):
		return numberKind
	case len(text) == 1:
		return strayKind
	case (!strings.HasPrefix(f.text, "  ") || f.offset == 0 && !long) && isSentence(beforeNote) &&
		(hasWord(beforeNote) || isLetter(text[0]) && isLetter(text[1])):
		return wordKind
	}
	return otherKind
}

// isRun reports whether a field is several cells, allowing for damage.
func isRun(text string) bool {
	if only(text, digits+".,:/-_ ") {
		return only(text, "012/.-_ ") && len(text) >= leastRow && !strings.HasSuffix(text, ".0") || only(text, ".-_")
	}
	if isWords(text) {
		return !strings.Contains(text, " ") && text == strings.ToUpper(text) && countAny(text, "XO012._") > 1
	}
	isName := isLetter(text[0]) && isDigits(text[1:]) && len(text) <= leastRow && text[1] != '0' // as in "x1"
	return len(text) > 1 && 2*countAny(text, cellChars+"/") > len(text) && !isName
}

// columns is what every column of a table holds and is called.
type columns struct {
	seen  []kinds
	names []string
	// header is the number of the line with the names, or 0.
	header int
}

// findColumns reads the whole table. Its width is that of the first line that could hold a board.
func (t *table) findColumns(s *survey) {
	var attributes []string
	isRun := func(f field) bool { return kindOf(f, s.cells())&(rowKind|boardKind) != 0 }
	for l := range s.lines {
		fields := t.split(l.text)
		switch {
		case t.seen != nil || isBare(fields) || isDashes(l.text):
		case strings.HasPrefix(strings.ToLower(l.text), "@attribute") && len(attributes) < mostFields:
			attributes = append(attributes, strings.Trim(strings.ToLower(strings.Fields(l.text + " ?")[1]), quotes))
		case asideOf(l.text) != "":
		case namesColumns(fields):
			t.names, t.header = nil, l.number
			for _, f := range fields {
				t.names = append(t.names, strings.ToLower(f.cell().text))
			}
		case len(fields) >= cmp.Or(s.cells(), leastBoard) || len(fields) > 1 && slices.ContainsFunc(fields, isRun):
			t.seen = make([]kinds, len(fields))
		}
		for i := 0; len(fields) == len(t.seen) && i < len(fields) && !(t.bordered && isDashes(l.text)); i++ {
			t.seen[i] |= kindOf(fields[i], s.cells())
		}
	}
	switch width := len(t.seen); {
	case len(attributes) == width:
		t.names = attributes
	case len(t.names) == width-1:
		t.names = slices.Insert(t.names, 0, "") // R and pandas give the index no name
	case len(t.names) != width:
		t.names, t.header = nil, 0
	}
	t.fields = nil
}

// namesColumns reports whether most fields are names and none holds a mark. Numbers that count up are names.
func namesColumns(fields []field) bool {
	names, counted := 0, 0
	for _, f := range fields {
		kind, text := kindOf(f, 0), f.cell().text
		if kind&(markKind|rowKind|boardKind) != 0 && (text != "x" || len(fields) >= leastBoard) {
			return false
		}
		if kind&(wordKind|strayKind|otherKind) != 0 {
			names++
		}
		if n := ordinal(text); n > 0 && (n == counted+1 || counted == 0 && n == 2) {
			counted = n
		}
	}
	return len(fields) > 1 && 2*names >= len(fields) && names > 0 || counted >= leastBoard
}

// labelNames are names that never stand over a cell.
var labelNames = strings.Fields("class id images index label marks move name no number outcome player plies " +
	"result row score target turn value verdict winner #")

// boardColumn returns the one column of whole boards, or -1.
func (c *columns) boardColumn() int {
	for i, name := range c.names {
		if slices.Contains(boardKeys, name) && c.seen[i]&(boardKind|rowKind|markKind) != 0 {
			return i
		}
	}
	holdsBoards := func(k kinds) bool { return k&boardKind != 0 && k&numberKind == 0 }
	holdsRows := func(k kinds) bool { return k&^(markKind|emptyKind) == rowKind }
	if count(c.seen, holdsBoards) != 1 || count(c.seen, holdsRows) > 1 {
		return -1
	}
	return slices.IndexFunc(c.seen, holdsBoards)
}

// isLabel reports whether a column is no part of a board, by its name or because it has only labels of some kinds.
func (c *columns) isLabel(i int, labels kinds) bool {
	isPlace := func(name string) bool { return placeOf(name) >= 0 }
	named := c.names != nil && (slices.Contains(labelNames, c.names[i]) || i == 0 && c.names[0] == "" ||
		count(c.names, isPlace) >= leastBoard && !isPlace(c.names[i]))
	return named || c.seen[i]&labels != 0 && c.seen[i]&^labels&(markKind|blankKind|playerKind|rowKind) == 0
}

func count[T any](all []T, holds func(T) bool) int {
	return len(all) - len(slices.DeleteFunc(slices.Clone(all), holds))
}

// widestGroup returns the most columns in a row of which none is a label.
func (c *columns) widestGroup(labels kinds) (from, to int) {
	start := 0
	for i := range c.seen {
		if c.isLabel(i, labels) {
			start = i + 1
		} else if i+1-start > to-from {
			from, to = start, i+1
		}
	}
	return from, to
}

func (c *columns) union(from, to int) (all kinds) {
	for _, k := range c.seen[from:to] {
		all |= k
	}
	return all
}

// readingOrder returns the columns of the cells in reading order, if their
// names say where they are, as "top-left", "TL" and "cell0" do. Otherwise it is nil.
func readingOrder(names []string) (order []int) {
	for i := range names {
		order = append(order, i)
	}
	sort.Slice(order, func(i, j int) bool { return placeOf(names[order[i]]) < placeOf(names[order[j]]) })
	for i, column := range order {
		if placeOf(names[column]) < 0 || i > 0 && placeOf(names[column]) == placeOf(names[order[i-1]]) {
			return nil
		}
	}
	return order
}

var initials = strings.NewReplacer("top", "t", "middle", "m", "centre", "m", "center", "m", "bottom", "b",
	"left", "l", "right", "r", "square", "", "-", "", "_", "", " ", "", ".", "")

// placeOf returns a number that grows in reading order, or -1.
func placeOf(name string) int {
	if place, err := strconv.Atoi(name[len(strings.TrimRight(name, digits)):]); err == nil {
		return place
	}
	return slices.Index(strings.Fields("tl tm tr ml m mr bl bm br"),
		strings.Replace(initials.Replace(name), "mm", "m", 1))
}
