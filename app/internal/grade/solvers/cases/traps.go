package cases

import (
	"context"
	"math/bits"
	"slices"

	"tictac/app/internal/explain"
	"tictac/engine"
)

// A trap reports whether a board is tricky in one way. A sample takes a few boards for each.
//
// The traps and their order decide which boards a seed stands for, so they are a stored format.
// No report uses them.
type trap func(engine.Board) bool

// A trapper makes a game's traps. After an error their results mean nothing.
type trapper struct {
	ctx    context.Context
	solver *engine.Solver
	game   *engine.Game
	err    error
}

func (t *trapper) traps(kind Kind) (traps []trap) {
	if kind == Moves {
		traps = t.tieTraps(shortcut{}, t.slowWins)
		for _, s := range t.shortcuts(kind) {
			traps = append(traps, t.tieTraps(s, func(p engine.Position) (ties, bad engine.Cells) {
				ties, _ = t.choose(s, p)
				best, _ := t.choose(shortcut{}, p)
				return ties, p.Moves() &^ best
			})...)
		}
		return traps
	}
	for _, want := range trickyShapes {
		traps = append(traps, func(board engine.Board) bool { return t.shapeOf(board) == want })
	}
	for _, s := range t.shortcuts(kind) {
		traps = append(traps, t.onPositions(s, func(p engine.Position) bool {
			return t.winner(s, p) != t.winner(shortcut{}, p)
		}))
	}
	return traps
}

// A shape is the first player's lead in marks, from -2 to 3, and each player's lines.
type shape struct{ lead, first, second int }

// How a player's completed lines lie.
const (
	noLine = iota
	oneLine
	crossingLines
	linesApart
)

// trickyShapes are at the edge of legality: each turns on one rule alone.
var trickyShapes = [...]shape{
	{eitherWinner, crossingLines, noLine}, {eitherWinner, linesApart, noLine},
	{0, oneLine, oneLine}, {1, oneLine, oneLine}, {0, oneLine, noLine}, {1, noLine, oneLine},
	{lead: -1}, {lead: 2}, {lead: -2}, {lead: 3},
}

// eitherWinner is the lead in the shape of a board on which only the player who moved last has lines.
const eitherWinner = 4

func (t *trapper) shapeOf(board engine.Board) shape {
	first := t.game.Rules().First
	lead := min(max(board.Cells(first).Len()-board.Cells(first.Other()).Len(), -2), 3)
	s := shape{lead, lie(t.game.Completed(board, first)), lie(t.game.Completed(board, first.Other()))}
	if lead == 0 && s.first == noLine || lead == 1 && s.second == noLine {
		return shape{eitherWinner, max(s.first, s.second), noLine}
	}
	return s
}

func lie(lines []engine.Cells) int {
	shared := ^engine.Cells(0)
	for _, line := range lines {
		shared &= line
	}
	if shared == 0 {
		return linesApart
	}
	return min(len(lines), crossingLines)
}

// onPositions asks a question of the legal boards on which a shortcut is quick to follow.
func (t *trapper) onPositions(s shortcut, holds func(engine.Position) bool) trap {
	const mostEmpty = 8
	return func(board engine.Board) bool {
		p, illegal := t.game.Position(board)
		return illegal == nil && (!s.searches() || t.game.Rules().Size()-board.Marks() <= mostEmpty) && holds(p)
	}
}

// tieTraps look for a bad move among those that tie: however the tie is broken, or in the commonest ways.
func (t *trapper) tieTraps(s shortcut, look func(engine.Position) (ties, bad engine.Cells)) (traps []trap) {
	first := func(ties, bad engine.Cells) bool { return ties&-ties&bad != 0 }
	last := func(ties, bad engine.Cells) bool { return bad.Has(engine.Cell(bits.Len64(uint64(ties)) - 1)) }
	all := func(ties, bad engine.Cells) bool { return ties&^bad == 0 }
	most := func(ties, bad engine.Cells) bool {
		return first(ties, bad) && last(ties, bad) && 2*(ties&bad).Len() > ties.Len()
	}
	for _, holds := range [...]func(ties, bad engine.Cells) bool{all, most, first, last} {
		traps = append(traps, t.onPositions(s, func(p engine.Position) bool { return holds(look(p)) }))
	}
	return traps
}

func (t *trapper) slowWins(p engine.Position) (ties, bad engine.Cells) {
	wins, score := t.choose(shortcut{}, p)
	if score <= 0 {
		return p.Moves(), 0
	}
	return wins, p.Moves() &^ explain.Best(p, t.moves(p))
}

func (t *trapper) moves(p engine.Position) []engine.Move {
	moves, err := explain.Moves(t.ctx, t.solver, p)
	if err != nil {
		t.err = err
	}
	return moves
}

func (t *trapper) shortcuts(kind Kind) []shortcut {
	rules := t.game.Rules()
	list := []shortcut{{fullGiven: true, fullReached: true}}
	if kind == Verdicts {
		list = append(list, shortcut{fullReached: true}, shortcut{fullGiven: true})
	}
	for horizon := rules.Size() - 1; horizon > 0; horizon-- {
		list = append(list, shortcut{horizon: horizon})
	}
	for _, line := range t.game.Lines() {
		list = append(list, shortcut{skipped: line})
	}
	list = slices.Concat(list,
		[]shortcut{{otherMoves: true}, {mover: rules.First.Other()}, {mover: rules.First}, {helped: true}})
	if kind == Moves {
		return append(list, shortcut{boundsAtRoot: true})
	}
	if rules.Size() <= 9 {
		return append(list, shortcut{boundsStored: true})
	}
	return list
}
