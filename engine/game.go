package engine

import (
	"errors"

	"tictac/engine/internal/geometry"
)

// Game is a valid set of rules with its geometry worked out. It is immutable
// and safe for concurrent use. Games come from [NewGame]: the zero value has no
// positions, and every call on it that can return an error does.
type Game struct {
	rules      Rules
	grid       geometry.Grid
	symmetries []Symmetry
}

// NewGame returns the game with the given rules, or an error that says what is
// wrong with them.
func NewGame(rules Rules) (*Game, error) {
	if err := rules.validate(); err != nil {
		return nil, err
	}
	g := &Game{rules: rules, grid: *geometry.NewGrid(rules.Rows, rules.Cols, rules.K)}
	for _, s := range g.grid.Symmetries {
		g.symmetries = append(g.symmetries, Symmetry(s))
	}
	return g, nil
}

var errZeroGame = errors.New("the game has no rules: make it with NewGame")

// check refuses a game that NewGame did not make.
func (g *Game) check() error {
	if g == nil || g.grid.All == 0 {
		return errZeroGame
	}
	return nil
}

// Rules returns the game's rules.
func (g *Game) Rules() Rules { return g.rules }

// Lines returns every set of K cells in a row.
func (g *Game) Lines() []Cells { return g.linesWithin(g.all()) }

// Completed returns the lines that mark fills on a board, legal or not.
func (g *Game) Completed(b Board, mark Mark) []Cells { return g.linesWithin(b.Cells(mark)) }

func (g *Game) linesWithin(own Cells) (lines []Cells) {
	for _, line := range g.grid.Lines {
		if Cells(line)&^own == 0 {
			lines = append(lines, Cells(line))
		}
	}
	return lines
}

func (g *Game) all() Cells { return Cells(g.grid.All) }

func (g *Game) hasLine(own Cells) bool { return g.grid.HasLine(geometry.Cells(own)) }
