package bugs

import (
	"context"
	"errors"
	"math/bits"

	"tictac/engine"
)

// cells is a set of cells of a board of at most 16.
type cells = uint16

func count(set cells) int { return bits.OnesCount16(set) }

// lineSet has a bit for each of a game's lines, of which there are at most 42.
type lineSet uint64

// A lab runs modelled programs on one game's boards.
type lab struct {
	ctx     context.Context
	solver  *engine.Solver
	game    *engine.Game
	rules   engine.Rules
	all     cells
	lines   []cells
	cache   []cached
	winning map[lineSet][]bool
	// table is the memory of the programs that prune, with an entry for every board.
	table []remembered
	// tables numbers the times that it has been emptied.
	tables uint32
	// runs numbers the searches, which share the cache.
	runs uint64
	// budget is the nodes that may still be searched. Once err is set, every
	// search returns at once, and its result means nothing.
	budget int
	err    error
}

const (
	// smallGame is the most cells on which any search is quick.
	smallGame = 9
	// nodeBudget is a few seconds of search, which only larger games can use up.
	nodeBudget = 60_000_000
)

// ErrTooMuchSearch means that the programs could not all be tried in fair time.
var ErrTooMuchSearch = errors.New("too much search")

func newLab(ctx context.Context, solver *engine.Solver) *lab {
	game := solver.Game()
	l := &lab{ctx: ctx, solver: solver, game: game, rules: game.Rules(), budget: nodeBudget}
	l.winning = map[lineSet][]bool{}
	l.all = cells(1<<l.rules.Size() - 1)
	for _, line := range game.Lines() {
		l.lines = append(l.lines, cells(line))
	}
	l.cache = make([]cached, 1<<min(l.rules.Size()+6, 20))
	return l
}

// visit counts a node, and reports whether the search may go on.
func (l *lab) visit() bool {
	l.budget--
	switch {
	case l.err != nil:
	case l.budget < 0:
		l.err = ErrTooMuchSearch
	case l.budget%(1<<16) == 0:
		l.err = l.ctx.Err()
	}
	return l.err == nil
}

// linesBut returns the lines that a program tests for each player.
func (l *lab) linesBut(missed [2]lineSet) (tested [2][]cells) {
	for player := range tested {
		for i, line := range l.lines {
			if missed[player]>>i&1 == 0 {
				tested[player] = append(tested[player], line)
			}
		}
	}
	return tested
}

// winningSets tells for every set of cells whether it has a line that is not missed.
func (l *lab) winningSets(missed lineSet) []bool {
	if known := l.winning[missed]; known != nil {
		return known
	}
	winning := make([]bool, int(l.all)+1)
	for _, line := range l.linesBut([2]lineSet{missed})[0] {
		for set := int(line); set < len(winning); set = (set + 1) | int(line) {
			winning[set] = true
		}
	}
	l.winning[missed] = winning
	return winning
}

// marksOf returns the cells of the first and of the second player.
func (l *lab) marksOf(board engine.Board) [2]cells {
	return [2]cells{cells(board.Cells(l.rules.First)), cells(board.Cells(l.rules.First.Other()))}
}

// winFor has the verdicts for the first and the second player.
var winFor = [2]engine.Verdict{engine.First, engine.Second}

// lineSign is +1 if a line is good for the player who makes it, and else -1.
func (l *lab) lineSign() int {
	if l.rules.Misere {
		return -1
	}
	return 1
}

// verdictOf turns a player's score into a verdict.
func verdictOf(player, score int) engine.Verdict {
	switch {
	case score >= decided:
		return winFor[player]
	case score <= -decided:
		return winFor[1-player]
	}
	return engine.Draw
}

// trueScore returns the engine's value of a move for the player who makes it.
func (l *lab) trueScore(p engine.Position, cell int) int {
	if !l.visit() {
		return 0
	}
	next, err := p.Play(engine.Cell(cell))
	var value engine.Value
	if err == nil {
		value, err = l.solver.Solve(l.ctx, next)
	}
	l.err = err
	score := win - next.Board().Marks() - value.Plies
	switch l.rules.Winner(value.Verdict) {
	case p.Turn():
		return score
	case p.Turn().Other():
		return -score
	}
	return 0
}
