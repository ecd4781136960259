package search

import (
	"encoding/binary"
	"encoding/json"
	"errors"

	"tictac/engine"
)

// A packedTrace is a trace on its way from the worker. It may hold a million
// records, so they travel as bytes: about three each.
type packedTrace struct {
	Rules            engine.Rules
	Board            string
	Settings         Settings
	Count            int
	Records, Untried []byte
}

// The first byte of a record holds its flags and, above them, its relation.
const relationShift = 5

// MarshalJSON packs the trace.
func (t *Trace) MarshalJSON() ([]byte, error) {
	game := t.root.Game()
	records := make([]byte, 0, 4*len(t.nodes))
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
	board := game.Format(t.root.Board())
	return json.Marshal(packedTrace{game.Rules(), board, t.Settings, len(t.nodes), records, t.untried})
}

// UnmarshalJSON reads what [Trace.MarshalJSON] wrote.
func (t *Trace) UnmarshalJSON(data []byte) error {
	var packed packedTrace
	if err := json.Unmarshal(data, &packed); err != nil {
		return err
	}
	game, err := engine.NewGame(packed.Rules)
	if err != nil {
		return err
	}
	board, err := game.Parse(packed.Board)
	if err != nil {
		return err
	}
	root, err := game.Position(board)
	if err != nil {
		return err
	}
	nodes := unpackRecords(packed.Records, packed.Count)
	if len(nodes) == 0 || len(nodes) != packed.Count || int(nodes[0].size) != len(nodes) {
		return errors.New("the search's record is damaged")
	}
	*t = Trace{Settings: packed.Settings, root: root, nodes: nodes, untried: packed.Untried}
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
