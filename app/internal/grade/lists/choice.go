package lists

import (
	"math/bits"
	"slices"
	"strings"

	"tictac/engine"
)

// choice is a way to pick one image of a board: the one with the least key.
type choice struct {
	keeps string
	key   func(engine.Board) uint64
}

const wrongRepresentative = "wrong representative"

// explainChoice says how a list that has one board for each set of merged
// images picks it, unless it picks the smallest.
func (l *list) explainChoice(merged []engine.Symmetry) cause {
	options := choices(l.game)
	if l.alwaysPicks(options[0], merged) {
		return cause{}
	}
	const advice = " It should keep the one whose string sorts first, with space before O before X."
	var fitting []string
	for _, option := range options[1:] {
		if !slices.Contains(fitting, option.keeps) && l.alwaysPicks(option, merged) {
			fitting = append(fitting, option.keeps)
		}
	}
	explanation := "The program keeps one of a board's images, but not always the right one."
	if len(fitting) > 0 {
		explanation = "Of a board's images the program keeps " + orElse(fitting) + "."
	}
	if len(fitting) > 1 {
		explanation += " Each gives this same list."
	}
	return cause{wrongRepresentative, explanation + advice}
}

func (l *list) alwaysPicks(c choice, merged []engine.Symmetry) bool {
	if len(merged) == 1 {
		return true
	}
	met := newBoardSet(l.game)
	for _, e := range l.entries {
		if !met.add(e.board()) {
			continue
		}
		key := c.key(e.board())
		for _, s := range merged[1:] {
			if c.key(l.game.Image(e.board(), s)) < key {
				return false
			}
		}
	}
	return true
}

// choices lists the ways that programs pick an image, the right one first.
func choices(game *engine.Game) []choice {
	options := []choice{
		{"the smallest string", stringKey(" OX", bits.Reverse16)},
		{"the largest string", stringKey("XO ", bits.Reverse16)},
	}
	for _, first := range [...]engine.Mark{engine.X, engine.O} {
		for _, lines := range [...][]engine.Cells{game.Lines(), nil} {
			options = append(options, choice{"the first that it meets while playing", playKey(first, lines)})
		}
	}
	asNumbered := func(cells uint16) uint16 { return cells }
	for _, order := range [...]string{" XO", "OX ", "XO ", "O X", "X O", " OX"} {
		sorted := orderName(order)
		if order != " OX" && order != "XO " {
			options = append(options, choice{"the string that sorts first with " + sorted, stringKey(order, bits.Reverse16)})
		}
		const backwards = "the one that sorts first from the last cell backwards, as a number in base 3 does, with "
		options = append(options, choice{backwards + sorted, stringKey(order, asNumbered)})
	}
	for _, numbering := range [...]func(uint16) uint16{asNumbered, bits.Reverse16} {
		for _, major := range [...]engine.Mark{engine.X, engine.O} {
			key := func(b engine.Board) uint64 {
				return uint64(numbering(uint16(b.Cells(major))))<<16 | uint64(numbering(uint16(b.Cells(major.Other()))))
			}
			options = append(options,
				choice{"the smallest bitboard", key},
				choice{"the largest bitboard", func(b engine.Board) uint64 { return ^key(b) }})
		}
	}
	return options
}

func orderName(order string) string {
	names := strings.Split(order, "")
	names[strings.IndexByte(order, ' ')] = "blank"
	return strings.Join(names, " before ")
}

// stringKey sorts boards as strings whose characters have the given order. The
// cell that numbering moves to the highest bit is compared first.
func stringKey(order string, numbering func(uint16) uint16) func(engine.Board) uint64 {
	blank, o, x := strings.IndexByte(order, ' '), strings.IndexByte(order, 'O'), strings.IndexByte(order, 'X')
	return func(b engine.Board) uint64 {
		os, xs := numbering(uint16(b.Cells(engine.O))), numbering(uint16(b.Cells(engine.X)))
		return uint64(o)*baseThree(os) + uint64(x)*baseThree(xs) + uint64(blank)*baseThree(^(os|xs))
	}
}

// playKey sorts boards by when a search that tries cells in reading order first
// meets them. With lines, the search stops at a win, so the winning cell comes last.
func playKey(first engine.Mark, lines []engine.Cells) func(engine.Board) uint64 {
	return func(b engine.Board) (key uint64) {
		left := [2]engine.Cells{b.Cells(first), b.Cells(first.Other())}
		marks := b.Marks()
		var last engine.Cells
		if winner := left[(marks+1)%2]; marks > 0 {
			shared := winner
			for _, line := range lines {
				if winner&line == line {
					shared &= line
				}
			}
			last = 1 << bits.Len64(uint64(shared)) >> 1
		}
		for move := range marks {
			cells := left[move%2]
			if cells != last {
				cells &^= last
			}
			key = key<<4 | uint64(bits.TrailingZeros64(uint64(cells))&15)
			left[move%2] &^= cells & -cells
		}
		return key
	}
}
