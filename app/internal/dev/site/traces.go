package site

import (
	"bytes"
	"encoding/binary"
	"runtime"
	"slices"
	"strings"
)

// knownGo is the release whose table of functions this file can read. Another's is left as it is.
const knownGo = "go1.26"

// The table, as runtime/symtab.go reads it. Its header gives the offsets of its parts. Each function's
// record points to lists of how some value changes along its code, and to blocks of other data.
const (
	functionTableStart = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	moduleBlocks = 320

	headerCount     = 8
	headerNames     = 32
	headerLists     = 56
	headerFunctions = 64

	recordStackList  = 16
	recordFileList   = 20
	recordLineList   = 24
	recordListCount  = 28
	recordFirstLine  = 36
	recordKind       = 40
	recordBlockCount = 43
	recordOtherLists = 44 // and after them the blocks

	inlinedCallsList  = 2
	inlinedCallsBlock = 3

	noList  = 0
	noBlock = 1<<32 - 1
)

// A record is the bytes from the start of one function's record.
type record []byte

// shortenTraces zeroes what only adds detail to a stack trace: line numbers, and the calls that were
// inlined. A trace still names each function. The runtime prints "?:0" where it finds no line.
func shortenTraces(memory segment) error {
	start := bytes.Index(memory.bytes, []byte(functionTableStart))
	if start < 0 || !strings.HasPrefix(runtime.Version(), knownGo) {
		return nil
	}
	table := memory.bytes[start:]
	blocks, err := findBlocks(memory, memory.address+start, numberAt(table, headerNames))
	if err != nil {
		return err
	}
	functions := table[numberAt(table, headerFunctions):]
	records := make([]record, numberAt(table, headerCount))
	for i := range records {
		records[i] = functions[numberAt(functions, 8*i+4):]
	}

	lists := table[numberAt(table, headerLists):]

	oldLists, oldBlocks := pointedAt(records, record.listFields), pointedAt(records, record.blockFields)
	for _, r := range records {
		r.dropDetail()
	}
	clearUnused(lists, oldLists, pointedAt(records, record.listFields))
	clearUnused(blocks, oldBlocks, pointedAt(records, record.blockFields))
	return nil
}

// findBlocks asks the module's description, which starts with the addresses of the table and of its names.
func findBlocks(memory segment, tableAddress, namesOffset int) ([]byte, error) {
	addresses := binary.LittleEndian.AppendUint64(nil, uint64(tableAddress))
	addresses = binary.LittleEndian.AppendUint64(addresses, uint64(tableAddress+namesOffset))
	module := bytes.Index(memory.bytes, addresses)
	if module < 0 {
		return nil, errStrangeWasm
	}
	return memory.bytes[numberAt(memory.bytes, module+moduleBlocks)-memory.address:], nil
}

// clearUnused zeroes each piece that is no longer used. A piece ends where the next one starts.
func clearUnused(pieces []byte, starts, used []int) {
	for i, start := range starts[:len(starts)-1] {
		if _, isUsed := slices.BinarySearch(used, start); !isUsed && starts[i+1] != noBlock {
			clear(pieces[start:starts[i+1]])
		}
	}
}

func (r record) dropDetail() {
	r.set(recordFileList, noList)
	r.set(recordLineList, noList)
	r.set(recordFirstLine, 0)
	// To recover from a panic the runtime must see what is inlined in a wrapper, which is a special kind.
	lists, blocks := r.otherListFields(), r.blockFields()
	if r[recordKind] == 0 && len(lists) > inlinedCallsList && len(blocks) > inlinedCallsBlock {
		r.set(lists[inlinedCallsList], noList)
		r.set(blocks[inlinedCallsBlock], noBlock)
	}
}

func (r record) set(field int, value uint32) { binary.LittleEndian.PutUint32(r[field:], value) }

func (r record) otherListFields() []int {
	return fieldsFrom(recordOtherLists, numberAt(r, recordListCount))
}

func (r record) listFields() []int {
	return append(r.otherListFields(), recordStackList, recordFileList, recordLineList)
}

func (r record) blockFields() []int {
	return fieldsFrom(recordOtherLists+4*numberAt(r, recordListCount), int(r[recordBlockCount]))
}

func fieldsFrom(first, count int) []int {
	fields := make([]int, count)
	for i := range fields {
		fields[i] = first + 4*i
	}
	return fields
}

// pointedAt returns the offsets that some fields of the records hold, in order. Functions share equal data.
func pointedAt(records []record, fields func(record) []int) []int {
	var offsets []int
	for _, r := range records {
		for _, field := range fields(r) {
			offsets = append(offsets, numberAt(r, field))
		}
	}
	slices.Sort(offsets)
	return slices.Compact(offsets)
}

func numberAt(memory []byte, offset int) int { return int(binary.LittleEndian.Uint32(memory[offset:])) }
