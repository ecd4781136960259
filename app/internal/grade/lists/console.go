package lists

import (
	"fmt"
	"strings"

	"tictac/app/internal/notation"
	"tictac/app/internal/words"
)

// transcript is a list as it was copied from a console. Mending it keeps every line in its place.
type transcript struct {
	lines []copiedLine
	// cells is the size of a board.
	cells int
	// notes say what was done, and changed whether anything was.
	notes   []string
	changed bool
}

type copiedLine struct {
	written string
	// own is whether the program may have printed it, and endsRun whether a prompt or the like is on it.
	own, endsRun bool
}

// longestCopy is more than a console keeps.
const longestCopy = 4 << 20

// mendCopy undoes what a console and a paste do to a program's output. It returns nil if they did nothing.
func mendCopy(data []byte, cells int) (mended []byte, notes []string) {
	lines, err := notation.Lines(data)
	if err != nil {
		return nil, nil
	}
	t := &transcript{cells: cells}
	for line := range lines {
		t.lines = append(t.lines, copiedLine{line.Written, line.Aside != notation.Console, line.PartsRuns()})
	}
	t.separateMessages()
	t.keepLastRun()
	t.restoreLeadingSpaces()
	if !t.changed {
		return nil, nil
	}
	mended = make([]byte, 0, len(data)+cells)
	for _, line := range t.lines {
		mended = append(append(mended, line.written...), '\n')
	}
	return mended, t.notes
}

func (t *transcript) note(format string, what ...any) {
	t.notes, t.changed = append(t.notes, fmt.Sprintf(format, what...)), true
}

const cellSigns = "XOxo. "

func isCells(text string) bool { return strings.Trim(text, cellSigns) == "" }

// separateMessages takes out what the console wrote on a board's line: a prompt after a board that has
// no line end, or a debugger's message, which may even fall between two cells.
func (t *transcript) separateMessages() {
	const mostTried = 1000
	tried := 0
	for i := range t.lines {
		line := &t.lines[i]
		end := min(len(line.written)-len(strings.TrimLeft(line.written, cellSigns)), t.cells)
		if end == 0 || isCells(line.written) || tried == mostTried {
			continue
		}
		tried++
		message, ok := consoleLine(line.written[end:])
		if !ok {
			continue
		}
		if i+1 < len(t.lines) && isCells(t.lines[i+1].written) && end+len(t.lines[i+1].written) == t.cells {
			*line = copiedLine{written: line.written[:end] + t.lines[i+1].written, own: true}
			t.lines[i+1], t.changed = message, true
		} else if end == t.cells {
			*line = copiedLine{line.written[:end], true, message.endsRun}
			t.note("The end of line %d comes from the console, not from the program, and was left out.", i+1)
		}
	}
}

func consoleLine(text string) (line copiedLine, ok bool) {
	lines, _ := notation.Lines([]byte(text))
	for line := range lines {
		return copiedLine{written: text, endsRun: line.PartsRuns()}, line.Aside == notation.Console && text[0] != ' '
	}
	return line, false
}

// showsBoard reports whether a line has a mark, and no letter or digit that is none.
func showsBoard(line copiedLine) bool {
	rest := strings.Map(func(r rune) rune {
		if strings.ContainsRune(cellSigns+"012-_/|,;[]'\"\t", r) {
			return -1
		}
		return r
	}, line.written)
	return line.own && rest == "" && (strings.ContainsAny(line.written, "XOxo") || strings.Contains(line.written, "00"))
}

// keepLastRun empties the lines that other commands printed, among them any earlier run of the program.
func (t *transcript) keepLastRun() {
	var runs [][2]int
	start, hasBoards := 0, false
	for i, line := range t.lines {
		hasBoards = hasBoards || showsBoard(line)
		if !line.endsRun && i+1 < len(t.lines) {
			continue
		}
		if hasBoards {
			runs = append(runs, [2]int{start, i + 1})
		}
		start, hasBoards = i+1, false
	}
	if len(runs) == 0 {
		return
	}
	last, emptied := runs[len(runs)-1], 0
	for i := range t.lines {
		if line := &t.lines[i]; (i < last[0] || i >= last[1]) && line.own && line.written != "" {
			line.written, emptied = "", emptied+1
		}
	}
	if len(runs) > 1 {
		t.note("The text holds %s. Only the last was checked, from line %s.",
			words.Count(len(runs), "run"), words.Number(last[0]+1))
	} else if emptied > 0 {
		t.note("Left out, as the output of other commands: %s.", words.Count(emptied, "line"))
	}
}

// restoreLeadingSpaces mends a text that was trimmed as a whole. Its first board is short, and
// in sorted order with the next two only if its spaces go in front.
func (t *transcript) restoreLeadingSpaces() {
	for i := 0; i+2 < len(t.lines); i++ {
		if !showsBoard(t.lines[i]) {
			continue
		}
		first := t.lines[i].written
		if len(first) >= t.cells || !isCells(first) || !strings.HasPrefix(t.lines[i+1].written, " ") {
			return
		}
		pad := func(text string) string { return strings.ToUpper(fmt.Sprintf("%-*s", t.cells, text)) }
		restored := fmt.Sprintf("%*s", t.cells, first)
		second, third := pad(t.lines[i+1].written), pad(t.lines[i+2].written)
		if pad(restored) < second && second < min(pad(first), third) {
			t.lines[i].written = restored
			t.note("Line %d has lost its leading spaces, as happens when a paste is trimmed. They were put back.", i+1)
		}
		return
	}
}
