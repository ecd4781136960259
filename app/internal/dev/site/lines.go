package site

import (
	"bytes"
	"encoding/binary"
)

// Go's table of functions, as runtime/symtab.go and debug/gosym read it. The header gives
// the offsets of its parts. Each function's record points into one of them, the steps,
// for its lists of how a value changes along its code. The offset 0 means no list.
const (
	// functionTableStart changes whenever Go changes the layout.
	functionTableStart = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	headerCount     = 8
	headerNames     = 32
	headerSteps     = 56
	headerFunctions = 64

	recordName       = 4
	recordStackList  = 16
	recordFileList   = 20
	recordLineList   = 24
	recordOtherCount = 28
	recordFirstLine  = 36
	recordOtherLists = 44
)

// dropLibraryLines zeroes the line numbers of all code but Tictac's own. A stack trace
// still names every function, and the runtime prints "?:0" where it finds no line.
func dropLibraryLines(memory []byte) {
	if bytes.Count(memory, []byte(functionTableStart)) != 1 {
		return
	}
	table := memory[bytes.Index(memory, []byte(functionTableStart)):]
	names := table[numberAt(table, headerNames):]
	steps := table[numberAt(table, headerSteps):numberAt(table, headerFunctions)]
	functions := table[numberAt(table, headerFunctions):]

	// Functions share equal lists, so what is still in use is copied, and the rest left zero.
	kept := make([]byte, len(steps))
	for i := range numberAt(table, headerCount) {
		record := functions[numberAt(functions, 8*i+4):]
		name := names[numberAt(record, recordName):]
		if !bytes.HasPrefix(name, []byte("tictac/")) && !bytes.HasPrefix(name, []byte("main.")) {
			for _, field := range []int{recordFileList, recordLineList, recordFirstLine} {
				clear(record[field : field+4])
			}
		}
		fields := []int{recordStackList, recordFileList, recordLineList}
		for other := range numberAt(record, recordOtherCount) {
			fields = append(fields, recordOtherLists+4*other)
		}
		for _, field := range fields {
			if offset := numberAt(record, field); offset != 0 {
				copy(kept[offset:], firstList(steps[offset:]))
			}
		}
	}
	copy(steps, kept)
}

func numberAt(memory []byte, offset int) int { return int(binary.LittleEndian.Uint32(memory[offset:])) }

// firstList is pairs of varints, up to the zero that stands in place of a later pair.
func firstList(steps []byte) []byte {
	end := 0
	for end == 0 || steps[end] != 0 {
		for range 2 {
			_, size := binary.Uvarint(steps[end:])
			end += size
		}
	}
	return steps[:end]
}
