package site

import (
	"encoding/binary"
	"errors"
	"slices"
)

// A wasm module is a header and then sections: an id, a length and the content.
// The data section is a count and then segments, which fill memory at the start:
//
//	0x00  0x41 address 0x0b  length  bytes
//
// Numbers are LEB128, and the address is signed.
const (
	wasmHeaderSize = 8
	dataSectionID  = 11
	segmentStart   = "\x00\x41"
	addressEnd     = "\x0b"
)

var errStrangeWasm = errors.New("the linker's wasm is not laid out as expected")

// A segment is bytes to put at an address. Memory that no segment covers is zero.
type segment struct {
	address int
	bytes   []byte
}

// slimData returns a module whose data section compresses better.
func slimData(module []byte) ([]byte, error) {
	in := wasmReader{rest: module}
	out := slices.Clone(in.take(wasmHeaderSize))
	for len(in.rest) > 0 {
		id := in.take(1)[0]
		content := in.take(in.number())
		if id == dataSectionID {
			segments, err := readSegments(content)
			if err != nil {
				return nil, err
			}
			memory := merged(segments)
			if err := shortenTraces(memory); err != nil {
				return nil, err
			}
			content = sectionOf(memory)
		}
		out = binary.AppendUvarint(append(out, id), uint64(len(content)))
		out = append(out, content...)
	}
	return out, in.err
}

// readSegments returns them in order of address.
func readSegments(section []byte) ([]segment, error) {
	in := wasmReader{rest: section}
	var segments []segment
	for count := in.number(); count > 0 && in.err == nil; count-- {
		in.expect(segmentStart)
		address := in.number()
		in.expect(addressEnd)
		segments = append(segments, segment{address, in.take(in.number())})
	}
	slices.SortFunc(segments, func(a, b segment) int { return a.address - b.address })
	for i := 1; i < len(segments); i++ {
		if segments[i].address < segments[i-1].end() {
			return nil, errStrangeWasm
		}
	}
	return segments, in.err
}

func (s segment) end() int { return s.address + len(s.bytes) }

// merged fills memory in the same way. Go's linker begins a new segment after every few
// zeros, and those 80,000 addresses compress far worse than the zeros that they stand for.
func merged(segments []segment) segment {
	var whole segment
	for _, next := range segments {
		if whole.bytes == nil {
			whole.address = next.address
		}
		whole.bytes = append(whole.bytes, make([]byte, next.address-whole.end())...)
		whole.bytes = append(whole.bytes, next.bytes...)
	}
	return whole
}

func sectionOf(only segment) []byte {
	const count = 1
	out := appendAddress(append([]byte{count}, segmentStart...), only.address)
	out = binary.AppendUvarint(append(out, addressEnd...), uint64(len(only.bytes)))
	return append(out, only.bytes...)
}

func appendAddress(out []byte, address int) []byte {
	const signBit, moreBit = 0x40, 0x80
	out = binary.AppendUvarint(out, uint64(address))
	if last := len(out) - 1; out[last]&signBit != 0 {
		out[last] |= moreBit
		out = append(out, 0)
	}
	return out
}

// A wasmReader has nothing left after its first error.
type wasmReader struct {
	rest []byte
	err  error
}

func (r *wasmReader) fail() { r.rest, r.err = nil, errStrangeWasm }

func (r *wasmReader) take(count int) []byte {
	if count > len(r.rest) {
		r.fail()
		return nil
	}
	taken := r.rest[:count]
	r.rest = r.rest[count:]
	return taken
}

func (r *wasmReader) expect(bytes string) {
	if string(r.take(len(bytes))) != bytes {
		r.fail()
	}
}

func (r *wasmReader) number() int {
	value, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.fail()
		return 0
	}
	r.take(size)
	return int(value)
}
