package squeeze

import (
	"encoding/binary"
	"math/bits"
)

const (
	hashBits = 16
	// deepestSearch bounds the time that one position takes.
	deepestSearch = 96
	nowhere       = -window
)

// A finder keeps the window's positions in binary trees, one for each hash of the three
// bytes there. A tree is sorted by the text that follows, with the newest position on top.
type finder struct {
	data          []byte
	roots         [1 << hashBits]int
	before, after [window]int
}

func newFinder(data []byte) *finder {
	f := &finder{data: data}
	for hash := range f.roots {
		f.roots[hash] = nowhere
	}
	return f
}

// repeatsIn lists the repeats at each position, nearest and shortest first. Calls must cover the data in order.
func (f *finder) repeatsIn(start, end int) [][]token {
	repeats := make([][]token, end-start)
	var all []token
	for at := start; at < end && at+shortestRepeat <= len(f.data); at++ {
		first := len(all)
		all = f.insert(at, all)
		repeats[at-start] = all[first:]
	}
	return repeats
}

// insert makes a position the root of its tree, and appends the ever longer repeats that it passes.
func (f *finder) insert(at int, found []token) []token {
	text := f.data[at:min(at+longestRepeat, len(f.data))]
	hash := (uint32(text[0])<<16 | uint32(text[1])<<8 | uint32(text[2])) * 0x9E3779B1 >> (32 - hashBits)
	node := f.roots[hash]
	f.roots[hash] = at
	before, after := &f.before[at%window], &f.after[at%window]
	longest := shortestRepeat - 1
	for depth := 0; depth < deepestSearch && at-node < window; depth++ {
		length, slot := sharedLength(text, f.data[node:]), node%window
		if length > longest {
			longest = length
			found = append(found, token{length: uint16(length), distance: uint16(at - node)})
		}
		switch {
		case length == len(text):
			*before, *after = f.before[slot], f.after[slot]
			return found
		case f.data[node+length] < text[length]:
			*before = node
			before, node = &f.after[slot], f.after[slot]
		default:
			*after = node
			after, node = &f.before[slot], f.before[slot]
		}
	}
	*before, *after = nowhere, nowhere
	return found
}

// sharedLength is how much of text the other, which is no shorter, starts with.
func sharedLength(text, other []byte) int {
	length := 0
	for ; length+8 <= len(text); length += 8 {
		difference := binary.LittleEndian.Uint64(text[length:]) ^ binary.LittleEndian.Uint64(other[length:])
		if difference != 0 {
			return length + bits.TrailingZeros64(difference)/8
		}
	}
	for length < len(text) && text[length] == other[length] {
		length++
	}
	return length
}
