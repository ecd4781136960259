package search

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"errors"
	"slices"
)

// A traceHead is the first line of a trace on its way from the worker. The second is its records, at about
// three bytes each. There may be a million, which the page would take too long to scan as JSON.
type traceHead struct {
	Request
	Count   int
	Untried int
}

// The first byte of a record holds its flags and, above them, its relation.
const relationShift = 5

// MarshalText packs the trace.
func (t *Trace) MarshalText() ([]byte, error) {
	records := append(make([]byte, 0, len(t.untried)+4*len(t.nodes)), t.untried...)
	for _, r := range t.nodes {
		records = append(records, byte(r.flags)|byte(r.relation)<<relationShift, r.cell)
		records = binary.AppendVarint(records, packScore(r.score))
		if r.flags&(leaf|hit) == 0 {
			records = binary.AppendVarint(records, int64(r.size))
		}
		if r.flags&(cut|unfinished) != 0 {
			records = binary.AppendVarint(records, int64(r.untried))
		}
	}
	request := t.root.request()
	request.Settings = t.Settings
	head, err := json.Marshal(traceHead{request, len(t.nodes), len(t.untried)})
	return base64.StdEncoding.AppendEncode(append(head, '\n'), records), err
}

// UnmarshalText reads what [Trace.MarshalText] wrote.
func (t *Trace) UnmarshalText(text []byte) error {
	line, body, _ := bytes.Cut(text, []byte{'\n'})
	var head traceHead
	if err := json.Unmarshal(line, &head); err != nil {
		return err
	}
	root, err := head.root()
	if err != nil {
		return err
	}
	data, err := base64.StdEncoding.AppendDecode(nil, body)
	if err != nil {
		return err
	}
	untried := slices.Clone(data[:min(head.Untried, len(data))])
	nodes := unpackRecords(data[len(untried):], head.Count)
	if len(nodes) == 0 || len(nodes) != head.Count || int(nodes[0].size) != len(nodes) {
		return errors.New("the search's record is damaged")
	}
	*t = Trace{Settings: head.Settings, root: root, nodes: nodes, untried: untried}
	t.index()
	return nil
}

func unpackRecords(data []byte, count int) []record {
	number := func() int64 {
		value, length := binary.Varint(data)
		data = data[max(length, 0):]
		return value
	}
	nodes := make([]record, 0, count)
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
