package figure

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"tictac/engine"
)

const awkward = `\end{document} 100% $x_1^2$ & #3 ~ <b> α ≥ −∞ ★ 90° 字`

// samples have every kind of shape, and text that each format must escape.
func samples() map[string]Picture {
	board := Drawing{
		Board: "XO./.X./...", Focus: 1, Faulty: 2, Better: 4, Threats: []engine.Cells{engine.CellsOf(0, 4, 8)},
		Pairs: [][2]engine.Cell{{3, 5}}, Notes: []Note{{Cell: 8, Main: "Win", Below: "now", Strong: true}},
	}
	root := &Node{Drawing: board, Current: true, Tag: []string{"α −∞", "β +∞"}, Children: []*Node{
		{Drawing: board, Look: StruckOut, Value: "cut"},
		{Drawing: board, Starred: true, Corner: "×4", Stub: []string{awkward}},
	}}
	tree := Tree{Root: root, Levels: []Level{{Name: "MAX"}}}
	return map[string]Picture{
		"board": board.Picture(awkward + "\n" + awkward),
		"sheet": Sheet{Tiles: []Tile{{Drawing: board, Lines: []string{awkward}}}, Columns: 3}.Picture("", ""),
		"tree":  tree.Layout().Picture("", ""),
		"chart": ChartPicture([][]uint64{{1, 9, 72}, {1, 3, 12}}, []string{"All", awkward}),
	}
}

func TestEveryWriterGivesTheSameShapes(t *testing.T) {
	for name, picture := range samples() {
		inline, svg, tikz := picture.Inline("figure"), picture.SVG(), picture.TikZ()
		parse(t, inline)
		parse(t, svg)
		for element, command := range map[string]string{"<path": `\path[`, "<text": `\node[`} {
			want := strings.Count(inline, element)
			if want == 0 || strings.Count(svg, element) != want || strings.Count(tikz, command) != want {
				t.Errorf("%s: the writers differ on %s>", name, element)
			}
		}
		if strings.Contains(inline, "style=") || strings.Contains(inline, `="#`) || strings.Contains(svg, "class=") {
			t.Errorf("%s: the page is coloured by class, and a file by attribute", name)
		}
	}
}

func TestTextStaysTextInTeX(t *testing.T) {
	const want = `{$\backslash$}end{$\{$}x{$\}$} 5\% \$ {$\alpha$}\raisebox{0.35ex}{$\geq$}? ?`
	if got := escapeTeX("\\end{x} 5% $ α≥字 \n"); got != want {
		t.Errorf("got %s", got)
	}
}

func TestTikZCompilesAloneAndAsInput(t *testing.T) {
	if exec.Command("kpsewhich", "tikz.sty").Run() != nil {
		t.Skip("pdflatex with the tikz package is not installed")
	}
	folder := t.TempDir()
	files := map[string]string{"slides": `\documentclass{article}\usepackage{tikz}\begin{document}`}
	for name, picture := range samples() {
		files[name] = picture.TikZ()
		files["slides"] += `\par\input{` + name + "}"
	}
	files["slides"] += `\end{document}`
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(folder, name+".tex"), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for name, pages := range map[string]string{"tree": "(1 page,", "slides": "Output written"} {
		latex := exec.Command("pdflatex", "-halt-on-error", "-interaction=nonstopmode", name)
		latex.Dir = folder
		if log, err := latex.CombinedOutput(); err != nil || !strings.Contains(string(log), pages) {
			t.Errorf("%s: %v\n%s", name, err, log[max(0, len(log)-800):])
		}
	}
}

func TestTikZStaysOnABeamerSlide(t *testing.T) {
	if exec.Command("kpsewhich", "beamer.cls").Run() != nil {
		t.Skip("pdflatex with the beamer class is not installed")
	}
	folder, frames := t.TempDir(), ""
	for name, picture := range samples() {
		if err := os.WriteFile(filepath.Join(folder, name+".tex"), []byte(picture.TikZ()), 0o600); err != nil {
			t.Fatal(err)
		}
		for _, route := range []string{`\input{%s}`, `\resizebox{\linewidth}{!}{\input{%s}}`} {
			frames += `\begin{frame}{A title}` + fmt.Sprintf(route, name) + `\end{frame}`
		}
	}
	for _, shape := range []string{"43", "169"} {
		slides := `\documentclass[aspectratio=` + shape + `]{beamer}\usepackage{tikz}\begin{document}` + frames
		latex := exec.Command("pdflatex", "-halt-on-error", "-interaction=nonstopmode", slides+`\end{document}`)
		latex.Dir = folder
		if log, err := latex.CombinedOutput(); err != nil || strings.Contains(string(log), "Overfull") {
			t.Errorf("%s: %v\n%s", shape, err, log[max(0, len(log)-1500):])
		}
	}
}

func TestASheetWrapsItsWords(t *testing.T) {
	tile := Tile{Drawing: Drawing{Board: "O../.../..."}, Lines: []string{"O plays the bottom left and makes a fork."}}
	one := Sheet{Tiles: []Tile{tile}, Columns: 2}.Picture("", "")
	three := Sheet{Tiles: []Tile{tile, tile, tile}, Columns: 2}.Picture("", "")
	if strings.Count(one.SVG(), "<text") < 2 || three.Width != 2*one.Width+tileGap ||
		three.Height != 2*one.Height+tileGap {
		t.Errorf("one tile is %dx%d and three %dx%d", one.Width, one.Height, three.Width, three.Height)
	}
}
