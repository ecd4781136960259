package squeeze

import "math/bits"

const (
	shortestRepeat = 3
	longestRepeat  = 258
	window         = 32 << 10

	// Bytes, the end of a block and the lengths of repeats share one alphabet. Distances have another.
	endOfBlock      = 256
	mainSymbols     = 286
	distanceSymbols = 30
)

// A token is a repeat of the bytes some distance back or, with no distance, one literal byte.
type token struct {
	length, distance uint16
	literal          byte
}

// A symbol stands for a range of numbers, and the extra bits after it say which.
type symbol struct{ index, extraBits, extra int }

// ranged splits a number into a symbol that holds its leading one and so many more bits, and the rest.
func ranged(number, keptBits int) symbol {
	extraBits := max(0, bits.Len(uint(number))-1-keptBits)
	return symbol{extraBits<<keptBits + number>>extraBits, extraBits, number & (1<<extraBits - 1)}
}

func (t token) mainSymbol() symbol {
	switch {
	case t.distance == 0:
		return symbol{index: int(t.literal)}
	case t.length == longestRepeat:
		return symbol{index: mainSymbols - 1}
	}
	s := ranged(int(t.length)-shortestRepeat, 2)
	s.index += endOfBlock + 1
	return s
}

func (t token) distanceSymbol() symbol { return ranged(int(t.distance)-1, 1) }
