package search

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"errors"
	"slices"
)

// A traceHead is the first line of a trace on its way from the worker. Each later line is a chunk of its records,
// at about three bytes each. There may be a million, so the page unpacks a chunk only when it is read.
type traceHead struct {
	Request
	Count int
	// Cuts and Hits are packed lists of steps.
	Untried, Cuts, Hits []byte
}

const chunkSize = 512

// The first byte of a record holds its flags and, above them, its relation.
const relationShift = 5

// MarshalText packs the trace that a search has just recorded.
func (t *Trace) MarshalText() ([]byte, error) {
	request := t.root.request()
	request.Settings = t.Settings
	text, err := json.Marshal(traceHead{request, len(t.nodes), t.untried, packSteps(t.cutSteps), packSteps(t.hitSteps)})
	for chunk := range slices.Chunk(t.nodes, chunkSize) {
		text = base64.StdEncoding.AppendEncode(append(text, '\n'), packRecords(chunk))
	}
	return text, err
}

// UnmarshalText reads what [Trace.MarshalText] wrote.
func (t *Trace) UnmarshalText(text []byte) error {
	lines := bytes.Split(bytes.Clone(text), []byte{'\n'})
	var head traceHead
	if err := json.Unmarshal(lines[0], &head); err != nil {
		return err
	}
	root, err := head.root()
	if err != nil {
		return err
	}
	if head.Count < 1 || len(lines)-1 != (head.Count+chunkSize-1)/chunkSize {
		return errors.New("the search's record is damaged")
	}
	*t = Trace{
		Settings: head.Settings, root: root, nodes: make([]record, head.Count), packed: lines[1:],
		untried: head.Untried, cutSteps: unpackSteps(head.Cuts), hitSteps: unpackSteps(head.Hits),
	}
	t.measureLater()
	return nil
}

// node returns the record with an index, and unpacks its chunk if need be.
func (t *Trace) node(index int) record {
	if chunk := index / chunkSize; t.packed != nil && t.packed[chunk] != nil {
		data, err := base64.StdEncoding.AppendDecode(nil, t.packed[chunk])
		if err != nil {
			panic(err) // both ends are the same program
		}
		copy(t.nodes[chunk*chunkSize:], unpackRecords(data))
		t.packed[chunk] = nil
	}
	return t.nodes[index]
}

// packSteps writes the gaps of a sorted list.
func packSteps(steps []int32) (data []byte) {
	last := int32(0)
	for _, step := range steps {
		data, last = binary.AppendVarint(data, int64(step-last)), step
	}
	return data
}

func unpackSteps(data []byte) (steps []int32) {
	for last := int32(0); len(data) > 0; {
		gap, length := binary.Varint(data)
		data, last = data[max(length, 1):], last+int32(gap)
		steps = append(steps, last)
	}
	return steps
}

func packRecords(nodes []record) (data []byte) {
	for _, r := range nodes {
		data = append(data, byte(r.flags)|byte(r.relation)<<relationShift, r.cell)
		data = binary.AppendVarint(data, packScore(r.score))
		if r.flags&(leaf|hit) == 0 {
			data = binary.AppendVarint(data, int64(r.size))
		}
		if r.flags&(cut|unfinished) != 0 {
			data = binary.AppendVarint(data, int64(r.untried))
		}
	}
	return data
}

func unpackRecords(data []byte) []record {
	number := func() int64 {
		value, length := binary.Varint(data)
		data = data[max(length, 0):]
		return value
	}
	nodes := make([]record, 0, chunkSize)
	for len(data) > 2 {
		r := record{flags: flags(data[0] & (1<<relationShift - 1)), relation: Relation(data[0] >> relationShift)}
		r.cell, r.size = data[1], 1
		data = data[2:]
		r.score = unpackScore(number())
		if r.flags&(leaf|hit) == 0 {
			r.size = int32(number())
		}
		if r.flags&(cut|unfinished) != 0 {
			r.untried = int32(number())
		}
		nodes = append(nodes, r)
	}
	return nodes
}

// packScore keeps the infinities short: they become ±1, and every other score is doubled.
func packScore(s Score) int64 {
	if s == Infinity || s == -Infinity {
		return int64(s / Infinity)
	}
	return 2 * int64(s)
}

func unpackScore(packed int64) Score {
	if packed%2 != 0 {
		return Score(packed) * Infinity
	}
	return Score(packed / 2)
}
