package notation

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode/utf16"
)

// This file writes random boards as people and programs do. It shares no code with the reader.

// A style writes a board, given as rows of cells.
type style struct {
	name   string
	blanks []string
	// flat is set for a style that does not show where rows end, and tall for one with a row to a line.
	flat, tall bool
	write      func(rows [][]string) string
}

func joined(open, between, end, betweenRows string) func([][]string) string {
	return func(rows [][]string) string {
		var texts []string
		for _, row := range rows {
			texts = append(texts, open+strings.Join(row, between)+end)
		}
		return strings.Join(texts, betweenRows)
	}
}

func inLine(name string, blanks []string, before string, write func([][]string) string, after string) style {
	return style{name: name, blanks: blanks, write: func(rows [][]string) string { return before + write(rows) + after }}
}

func flat(name string, blanks []string, before, between, after string) style {
	s := inLine(name, blanks, before, joined("", between, "", between), after)
	s.flat = true
	return s
}

// tall writes a grid. A border is drawn with the dashes given, as wide as the rows.
func tall(name string, blanks []string, open, between, end, outside, inside string) style {
	return style{name: name, blanks: blanks, tall: true, write: func(rows [][]string) string {
		lines := strings.Split(joined(open, between, end, "\n")(rows), "\n")
		border := func(dashes string) string {
			return string([]rune(strings.Repeat(dashes, 99))[:len([]rune(lines[0]))])
		}
		text := strings.Join(lines, "\n")
		if inside != "" {
			text = strings.Join(lines, "\n"+border(inside)+"\n")
		}
		if outside != "" {
			text = border(outside) + "\n" + text + "\n" + border(outside)
		}
		return text
	}}
}

// withCoordinates writes a grid under the names of its columns, with or without those of its rows.
func withCoordinates(name string, blanks []string, between, columns, rowNames string) style {
	return style{name: name, blanks: blanks, tall: true, write: func(rows [][]string) string {
		all := [][]string{strings.Split(columns[:len(rows[0])], "")}
		all = append(all, rows...)
		for i := range all {
			if rowNames != "" {
				all[i] = slices.Concat([]string{(" " + rowNames)[i : i+1]}, all[i])
			}
		}
		return joined("", between, "", "\n")(all)
	}}
}

var (
	anyBlank   = []string{".", "-", "_", " "}
	shownBlank = anyBlank[:3]
	fieldBlank = []string{".", "-", "_", " ", "", "b"}
)

var styles = []style{
	flat("line", anyBlank, "", "", ""),
	flat("quoted line", anyBlank, `"`, "", `"`),
	flat("line in brackets", anyBlank, "[", "", "]"),
	flat("line in bars", anyBlank, "|", "", "|"),
	flat("spaced line", anyBlank, "", " ", ""),
	flat("labelled line", anyBlank, "Board 7: ", "", ""),
	flat("flat list", []string{".", " ", ""}, `["`, `","`, `"]`),
	flat("call", []string{".", " "}, `Grid(('`, `', '`, `'))`),
	flat("JSON", anyBlank, `{"id": 3, "board": "`, "", `", "moves": [1, 2]}`),
	flat("CSV", fieldBlank, "", ",", ""),
	flat("labelled CSV", fieldBlank, "", ";", ";draw"),
	flat("named CSV", fieldBlank, `game,"`, `","`, `"`),
	flat("numbered CSV", fieldBlank, "117,", ",", ",positive"),
	flat("board and name", anyBlank, "Ada,", "", ",won"),
	inLine("slashes", anyBlank, "", joined("", "", "", "/"), ""),
	inLine("bullet", shownBlank, "- ", joined("", "", "", "/"), ""),
	inLine("bars", anyBlank, "", joined("", "", "", "|"), ""),
	inLine("commas", anyBlank, "", joined("", "", "", ","), ""),
	inLine("commas and spaces", shownBlank, "", joined("", "", "", ", "), ""),
	inLine("escaped lines", anyBlank, `"`, joined("", "", "", `\n`), `"`),
	inLine("strings", anyBlank, "{", joined(`"`, "", `"`, ", "), "}"),
	inLine("declaration", anyBlank, "String[] b = {\n", joined(`  "`, "", `"`, ",\n"), "\n};"),
	inLine("matrix", []string{".", "-", " ", "", "e"}, "[", joined("['", "', '", "']", ",\n "), "]"),
	inLine("printed array", anyBlank, "[", joined("[", ", ", "]", ", "), "]"),
	inLine("board column", anyBlank, "", joined("", "", "", "/"), ",FIRST,3,4,8"),
	inLine("row columns", shownBlank, "", joined("", "", "", ","), ",draw"),
	tall("grid", anyBlank, "", "", "", "", ""),
	tall("spaced grid", anyBlank, "", " ", "", "", ""),
	tall("grid with a space after each cell", anyBlank, "", " ", " ", "", ""),
	tall("padded cells", anyBlank, " ", "  ", " ", "", ""),
	tall("ruled grid", anyBlank, "", " ", "", "", "-"),
	tall("drawn", anyBlank, " ", " | ", " ", "", "---+"),
	tall("drawn with dashes", anyBlank, "", " | ", "", "", "-"),
	tall("drawn tight", anyBlank, "", "|", "", "", "-+"),
	tall("bar after each cell", anyBlank, "", "|", "|", "", ""),
	tall("drawn with bars", anyBlank, "| ", " | ", " |", "", ""),
	tall("drawn in full", anyBlank, "| ", " | ", " |", "-", "-"),
	tall("boxed", anyBlank, "│ ", " │ ", " │", "─", "─"),
	tall("box of spaced cells", anyBlank, "| ", " ", " |", "-", ""),
	tall("tight box", anyBlank, "|", "", "|", "+--", ""),
	tall("boxes", anyBlank, "[", "][", "]", "", ""),
	tall("printed rows", anyBlank, "['", "', '", "']", "", ""),
	tall("spreadsheet", fieldBlank, "", "\t", "", "", ""),
	tall("CSV grid", fieldBlank, "", ",", "", "", ""),
	withCoordinates("numbered", anyBlank, " ", "12345678", "12345678"),
	withCoordinates("lettered", anyBlank, " ", "ABCDEFGH", "12345678"),
	withCoordinates("lettered rows", anyBlank, " | ", "12345678", "abcdefgh"),
	withCoordinates("data frame", anyBlank, ",", "01234567", "01234567"),
	withCoordinates("column numbers", anyBlank, ",", "01234567", ""),
}

// A change dresses the lines of the boards, or the whole text.
type change struct {
	name  string
	apply func(random *rand.Rand, text string) string
}

func onEachLine(name string, apply func(string) string) change {
	return change{name, func(_ *rand.Rand, text string) string {
		lines := strings.Split(text, "\n")
		for i, line := range lines {
			if line != "" {
				lines[i] = apply(line)
			}
		}
		return strings.Join(lines, "\n")
	}}
}

func around(name, before, after string) change {
	return change{name, func(_ *rand.Rand, text string) string { return before + text + after }}
}

func withNote(note string) change {
	return change{"note", func(random *rand.Rand, text string) string {
		lines := strings.Split(text, "\n")
		if i := random.IntN(len(lines)); lines[i] != "" {
			lines[i] += note
		}
		return strings.Join(lines, "\n")
	}}
}

var margins = []change{
	onEachLine("indented by 2", func(line string) string { return "  " + line }),
	onEachLine("indented by 4", func(line string) string { return "    " + line }),
	onEachLine("indented by a tab", func(line string) string { return "\t" + line }),
	onEachLine("quoted in mail", func(line string) string { return "> " + line }),
	onEachLine("a trailing space", func(line string) string { return line + " " }),
	onEachLine("padded", func(line string) string { return fmt.Sprintf("%-120s", line) }),
	onEachLine("stripped", func(line string) string { return strings.TrimRight(line, " ") }),
	withNote("  O to move"), withNote("   X wins"), withNote(" <- here"), withNote("  # last move"),
}

var surroundings = []change{
	around("nothing", "", ""),
	around("a line end", "", "\n"),
	around("a title", "All my boards\n", "\nend\n"),
	around("a caption", "X to move:\n\n", "\n\nThat is all.\n"),
	around("a fence", "```text\n", "\n```\n"),
	around("a shell", "ada@lab:~/ttt$ python3 boards.py\n", "\nada@lab:~/ttt$ "),
	around("an editor", "C:\\jdk\\bin\\java.exe -cp out Main\n", "\n\nProcess finished with exit code 0\n"),
}

var savings = []func(string) string{
	strings.Clone, strings.Clone,
	func(text string) string { return encodeUTF16(strings.ReplaceAll(text, "\n", "\r\n")) },
	strings.NewReplacer("X", "Х", " ", "\u00a0", `"`, "”", "...", "…").Replace,
}

func encodeUTF16(text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		data = append(data, byte(unit), byte(unit>>8))
	}
	return string(data)
}

// recipe says what a random text may have.
type recipe struct {
	margin, oblong bool
	// sideBySide puts several grids in each band.
	sideBySide bool
	// One of strays, if there are any, takes the place of one cell.
	strays []string
}

// written is some boards, with slashes and joined by spaces, and a text that holds them.
type written struct {
	text, boards string
	// plain is the text before it was saved, and how says what was done.
	plain, how, gutter string
	spaced             bool
}

// inBands sets grids side by side, so many across.
func inBands(grids []string, across int, gutter string) (bands []string) {
	for band := range slices.Chunk(grids, across) {
		lines := strings.Split(band[0], "\n")
		for _, grid := range band[1:] {
			for i, line := range strings.Split(grid, "\n") {
				lines[i] += gutter + line
			}
		}
		bands = append(bands, strings.Join(lines, "\n"))
	}
	return bands
}

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

func (r recipe) write(random *rand.Rand) written {
	s := pick(random, styles...)
	for r.sideBySide && !s.tall {
		s = pick(random, styles...)
	}
	rows := pick(random, 3, 3, 3, 3, 4, 4, 5, 8)
	cols := rows
	if r.oblong && !s.flat {
		size := pick(random, [2]int{3, 4}, [2]int{4, 3}, [2]int{6, 5}, [2]int{3, 5}, [2]int{2, 3})
		rows, cols = size[0], size[1]
	}
	spelling := [...]string{pick(random, s.blanks...), "X", "O"}
	if random.IntN(6) == 0 {
		spelling = [...]string{"0", "1", "2"}
	}
	count := pick(random, 1, 1, 1, 1, 2, 3, 4, 5, 9, 12)
	if r.sideBySide {
		count++
	}
	if random.IntN(500) == 0 {
		count = 300
	}
	spoilt, fullness := random.IntN(count*rows*cols), pick(random, 2, 5, 7, 9)
	var texts, boards []string
	for range count {
		cells, marks := make([][]string, rows), make([][]string, rows)
		for cell := range rows * cols {
			mark := 0
			if random.IntN(10) < fullness {
				mark = 1 + random.IntN(2)
			}
			text := spelling[mark]
			if spoilt--; spoilt == -1 && r.strays != nil {
				text = pick(random, r.strays...)
			}
			cells[cell/cols] = append(cells[cell/cols], text)
			marks[cell/cols] = append(marks[cell/cols], ".XO"[mark:mark+1])
		}
		texts, boards = append(texts, s.write(cells)), append(boards, joined("", "", "", "/")(marks))
	}
	w := written{boards: strings.Join(boards, " "), how: s.name, spaced: strings.TrimSpace(spelling[0]) == ""}
	if r.sideBySide {
		w.gutter = pick(random, " ", "  ", "   ", "    ", "        ")
		texts = inBands(texts, pick(random, 2, 3, 3, 4, 5), w.gutter)
	}
	if w.plain = strings.Join(texts, "\n"); s.tall {
		w.plain = strings.Join(texts, pick(random, "\n\n", "\n\n", "\n\nThe next one\n"))
	}
	if r.margin {
		margin := pick(random, margins...)
		w.plain, w.how = margin.apply(random, w.plain), w.how+", "+margin.name
	}
	w.plain = pick(random, surroundings...).apply(random, w.plain)
	w.text = pick(random, savings...)(w.plain)
	return w
}
