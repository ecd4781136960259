package quiz

import (
	"slices"
	"strconv"
	"strings"

	"tictac/app/internal/search"
)

// Working is what a student has written on a tree.
type Working struct {
	// Entries has one for each node.
	Entries []Entry
	// Move is the child of the root that was picked, or 0.
	Move int
}

// Entry is what has been written at one node.
type Entry struct {
	// Cut marks the branch that leads to it.
	Cut    bool
	Filled bool
	Value  search.Score
}

// Answer writes the working: for each node an x if it is cut and then any value, joined by ",", then "/" and the move.
func (w Working) Answer() Answer {
	texts := make([]string, len(w.Entries))
	for i, entry := range w.Entries {
		if entry.Cut {
			texts[i] = "x"
		}
		if entry.Filled {
			texts[i] += entry.Value.ASCII()
		}
	}
	return Answer(strings.Join(texts, ",") + "/" + strconv.Itoa(w.Move))
}

// Read reads what [Working.Answer] wrote. What does not fit the tree is left blank.
func (t *Tree) Read(answer Answer) Working {
	w := Working{Entries: make([]Entry, len(t.Nodes))}
	list, move, _ := strings.Cut(string(answer), "/")
	texts := strings.Split(list, ",")
	for i := range min(len(texts), len(t.Nodes)) {
		text, cut := strings.CutPrefix(texts[i], "x")
		w.Entries[i].Cut = cut && t.Algorithm == search.AlphaBeta
		if value, err := strconv.ParseInt(text, 10, 16); err == nil {
			w.Entries[i].Filled, w.Entries[i].Value = true, search.Score(value)
		}
	}
	if index, _ := strconv.Atoi(move); slices.Contains(t.Nodes[0].Children, index) {
		w.Move = index
	}
	return w
}

// Key returns the right working.
func (t *Tree) Key() Working {
	w := Working{Entries: make([]Entry, len(t.Nodes)), Move: t.Best}
	for i, node := range t.Nodes {
		if node.Cut() || node.Children == nil {
			continue
		}
		w.Entries[i] = Entry{Filled: true, Value: node.Value}
		for _, child := range node.Children {
			w.Entries[child].Cut = t.Nodes[child].Cut()
		}
	}
	return w
}

// Blanks names the nodes that still need a value. Those at or below a branch that is marked as cut need none.
func (t *Tree) Blanks(w Working) (names []string) {
	for row := []int{0}; len(row) > 0; row = row[1:] {
		node, entry := t.Nodes[row[0]], w.Entries[row[0]]
		if entry.Cut || node.Children == nil {
			continue
		}
		if row = append(row, node.Children...); !entry.Filled {
			names = append(names, node.Name)
		}
	}
	return names
}

// Complete reports whether a working can be handed in.
func (t *Tree) Complete(w Working) bool { return w.Move != 0 && t.Blanks(w) == nil }
