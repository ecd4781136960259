// Package programs has Python programs as students write them, for the tests and the benchmark of the Code view.
package programs

import (
	_ "embed" // for the programs
	"strings"
)

// Two right programs, which take a minute over all boards.
var (
	//go:embed testdata/solver.py
	Solver string
	//go:embed testdata/tictactoe.py
	CS50 string
)

// Programs that go wrong near the end of a game.
var (
	NoUndo        = Edit(Solver, "            cells[i] = \".\"\n", "")
	NeverPasses   = Edit(Solver, `"X" if turn == "O" else "O"`, "turn")
	PlaysOn       = Edit(Solver, `if has_line(cells, "X"):`, `if has_line(cells, "X") and "." not in cells:`)
	StartsAtZero  = Edit(CS50, "best = -math.inf", "best = 0", "best = math.inf", "best = 0")
	NeverFinishes = Edit(Solver, "    values = []\n", "    values = []\n    while turn:\n        values = []\n")
)

// Edit makes replacements, given as old and new in turn, each of which must apply.
func Edit(program string, changes ...string) string {
	for i := 0; i < len(changes); i += 2 {
		if !strings.Contains(program, changes[i]) {
			panic("the program does not have " + changes[i])
		}
		program = strings.Replace(program, changes[i], changes[i+1], 1)
	}
	return program
}
