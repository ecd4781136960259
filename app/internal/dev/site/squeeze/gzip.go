// Package squeeze writes gzip files some 5% smaller than compress/gzip's best. Where that
// takes each long repeat that it meets, this finds the cheapest way through a whole block.
// The formats are those of RFC 1951 and RFC 1952.
package squeeze

import (
	"encoding/binary"
	"hash/crc32"
)

const (
	// gzipHeader gives no name, date or system, so that the same data gives the same file.
	gzipHeader = "\x1f\x8b\x08\x00\x00\x00\x00\x00\x02\xff"
	// blockSize is how many bytes share one code.
	blockSize = 48 << 10
	// passes is how often a block is parsed, each time at the prices of the last one's code.
	passes = 4
)

// Gzip compresses data.
func Gzip(data []byte) []byte {
	out := bitWriter{bytes: []byte(gzipHeader)}
	finder := newFinder(data)
	for start, isLast := 0, false; !isLast; start += blockSize {
		end := min(start+blockSize, len(data))
		isLast = end == len(data)
		repeats := finder.repeatsIn(start, end)
		var tokens []token
		var code blockCode
		for range passes {
			tokens = cheapestTokens(data[start:end], repeats, code)
			code = codeFor(tokens)
		}
		out.writeBlock(tokens, code, isLast)
	}
	file := binary.LittleEndian.AppendUint32(out.finish(), crc32.ChecksumIEEE(data))
	return binary.LittleEndian.AppendUint32(file, uint32(len(data)))
}
