package squeeze

import "slices"

// A blockCode has a code for each of the two alphabets.
type blockCode struct{ main, distance code }

func codeFor(tokens []token) blockCode {
	const longestWord = 15
	main, distance := make([]int, mainSymbols), make([]int, distanceSymbols)
	main[endOfBlock] = 1
	for _, t := range tokens {
		main[t.mainSymbol().index]++
		if t.distance != 0 {
			distance[t.distanceSymbol().index]++
		}
	}
	return blockCode{huffman(main, longestWord), huffman(distance, longestWord)}
}

// A bitWriter fills each byte from its lowest bit.
type bitWriter struct {
	bytes   []byte
	pending word
}

func (w *bitWriter) write(bits, length int) {
	p := &w.pending
	p.bits |= bits << p.length
	for p.length += length; p.length >= 8; p.length -= 8 {
		w.bytes = append(w.bytes, byte(p.bits))
		p.bits >>= 8
	}
}

func (w *bitWriter) finish() []byte {
	w.write(0, 7)
	return w.bytes
}

func (w *bitWriter) writeSymbol(s symbol, c code) {
	w.write(c[s.index].bits, c[s.index].length)
	w.write(s.extra, s.extraBits)
}

func (w *bitWriter) writeBlock(tokens []token, code blockCode, isLast bool) {
	const hasItsOwnCode, last = 0b100, 0b001
	kind := hasItsOwnCode
	if isLast {
		kind |= last
	}
	w.write(kind, 3)
	w.writeCode(code)
	for _, t := range tokens {
		w.writeSymbol(t.mainSymbol(), code.main)
		if t.distance != 0 {
			w.writeSymbol(t.distanceSymbol(), code.distance)
		}
	}
	w.writeSymbol(symbol{index: endOfBlock}, code.main)
}

// headerOrder is the order in which a header describes the code that it is itself written in.
var headerOrder = []int{16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15}

func (w *bitWriter) writeCode(code blockCode) {
	const longestWord = 7
	symbols := describe(slices.Concat(code.main, code.distance))
	counts := make([]int, len(headerOrder))
	for _, s := range symbols {
		counts[s.index]++
	}
	headerCode := huffman(counts, longestWord)
	// Each alphabet's size is given as its excess over the least allowed.
	w.write(mainSymbols-257, 5)
	w.write(distanceSymbols-1, 5)
	w.write(len(headerOrder)-4, 4)
	for _, index := range headerOrder {
		w.write(headerCode[index].length, 3)
	}
	for _, s := range symbols {
		w.writeSymbol(s, headerCode)
	}
}

// describe lists the lengths of a code's words, with runs shortened.
func describe(c code) []symbol {
	const sameAgain, fewZeros, manyZeros = 16, 17, 18
	var symbols []symbol
	for at := 0; at < len(c); {
		length, run := c[at].length, 1
		for at+run < len(c) && c[at+run].length == length {
			run++
		}
		switch {
		case length == 0 && run >= 11:
			run = min(run, 138)
			symbols = append(symbols, symbol{manyZeros, 7, run - 11})
		case length == 0 && run >= 3:
			symbols = append(symbols, symbol{fewZeros, 3, run - 3})
		case at > 0 && c[at-1].length == length && run >= 3:
			run = min(run, 6)
			symbols = append(symbols, symbol{sameAgain, 2, run - 3})
		default:
			run = 1
			symbols = append(symbols, symbol{index: length})
		}
		at += run
	}
	return symbols
}
