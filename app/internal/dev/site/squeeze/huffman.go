package squeeze

import (
	"math/bits"
	"slices"
)

// A code has a word for each symbol of an alphabet. A symbol that is never used has the length 0.
type code []word

type word struct{ bits, length int }

// A bundle is some symbols and the sum of their counts.
type bundle struct {
	count   int
	symbols []int
}

// huffman returns the best code with no word over a length, by the package-merge method.
func huffman(counts []int, longestWord int) code {
	var singles []bundle
	for index, count := range counts {
		// Some readers refuse a code of fewer than two words.
		if count > 0 || len(counts)-index <= 2-len(singles) {
			singles = append(singles, bundle{count, []int{index}})
		}
	}
	var row []bundle
	for range longestWord {
		next := slices.Clone(singles)
		for i := 1; i < len(row); i += 2 {
			next = append(next, bundle{row[i-1].count + row[i].count, slices.Concat(row[i-1].symbols, row[i].symbols)})
		}
		slices.SortStableFunc(next, func(a, b bundle) int { return a.count - b.count })
		row = next
	}
	c := make(code, len(counts))
	for _, chosen := range row[:2*len(singles)-2] {
		for _, index := range chosen.symbols {
			c[index].length++
		}
	}
	c.spell(longestWord)
	return c
}

// spell gives the words the bits that a reader infers from their lengths, reversed as they are sent.
func (c code) spell(longestWord int) {
	var next uint16
	for length := 1; length <= longestWord; length++ {
		next <<= 1
		for index := range c {
			if c[index].length == length {
				c[index].bits = int(bits.Reverse16(next) >> (16 - length))
				next++
			}
		}
	}
}
