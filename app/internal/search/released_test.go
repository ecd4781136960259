package search

import (
	"crypto/sha256"
	"fmt"
	"os"
	"strings"
	"testing"

	"tictac/engine"
)

// transcript is what the walk of the first release showed at a step: its counts, its sentence, and
// the children of every node on the way to the current one.
func transcript(step Step) string {
	// The chosen move has since been added to the last sentence.
	sentence := step.Sentence
	if at := strings.LastIndex(sentence, " chooses "); at >= 0 {
		sentence = sentence[:at-len(" X")]
	}
	text := fmt.Sprintf("%d %d %d %d %s", step.Number, step.Work.Nodes, step.Work.Cuts, step.NextCut, sentence)
	for node := step.Root; node != nil; {
		text += fmt.Sprintf(" [%v %v]", node.Window.Alpha, node.Window.Beta)
		children := node.Children
		node = nil
		for _, child := range children {
			shown := child.State.String()
			if child.Window != nil {
				node, shown = child, "open"
			} else if child.Value != nil {
				shown = child.Value.String()
			}
			text += fmt.Sprintf(" %dx%d:%s", child.Cell, child.Twins, shown)
		}
	}
	return text + "\n"
}

// TestReleasedWalks holds links to their steps. Each line of the file has a walk's settings, the
// distance between the steps taken, and the SHA-256 of their transcripts as release a96dfbb gave them.
func TestReleasedWalks(t *testing.T) {
	for line := range strings.Lines(string(must(os.ReadFile("testdata/released-walks.txt")))) {
		var board, want string
		var stride int
		var rules engine.Rules
		var s Settings
		must(fmt.Sscan(line, &board, &rules.Rows, &rules.Cols, &rules.K, &rules.First, &rules.Misere,
			&s.Order, &s.Merge, &stride, &want))
		trace, hash := run(t, solverFor(rules), board, s), sha256.New()
		for number := 1; number < trace.Steps()+stride; number += stride {
			// At the limit, the page added this to the walk's sentence.
			hash.Write([]byte(strings.Replace(transcript(trace.At(number, nil)), " "+atLimit, "", 1)))
		}
		if got := fmt.Sprintf("%x", hash.Sum(nil)); got != want {
			t.Errorf("the steps have changed: %s", line)
		}
	}
}
