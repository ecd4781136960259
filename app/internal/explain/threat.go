package explain

import (
	"cmp"

	"tictac/app/internal/position"
	"tictac/engine"
)

// Threats are the lines that a player could complete with one more move.
type Threats struct {
	Lines []engine.Cells
	// Cells are the empty cells that complete them. Two lines may share one.
	Cells engine.Cells
}

// ThreatsOf returns the threats of the player of mark.
func ThreatsOf(game *engine.Game, board engine.Board, mark engine.Mark) (threats Threats) {
	for _, line := range game.Lines() {
		missing := line &^ board.Cells(mark)
		if missing.Len() == 1 && missing&board.Cells(mark.Other()) == 0 {
			threats.Lines = append(threats.Lines, line)
			threats.Cells |= missing
		}
	}
	return threats
}

// Completions returns the cells where the player of mark would complete a line.
func Completions(p engine.Position, mark engine.Mark) engine.Cells {
	return ThreatsOf(p.Game(), p.Board(), mark).Cells
}

// Urgent returns the moves that win at once, or else those that block a threat. In normal play no other move is
// better; in misère play there are none.
func Urgent(p engine.Position) engine.Cells {
	if p.Game().Rules().Misere {
		return 0
	}
	return cmp.Or(Completions(p, p.Turn()), Completions(p, p.Turn().Other())) & p.Moves()
}

// Tactic is what a move does at once, whatever it leads to later.
type Tactic uint8

// A move has the first of these that fits it.
const (
	Quiet      Tactic = iota // none of the others
	WinsNow                  // completes a line
	LosesNow                 // completes a line in misère play
	BlocksOne                // blocks one threat of several
	AllowsWin                // leaves the opponent a line to complete
	BlocksFork               // blocks the only threat and makes two of its own
	Blocks                   // blocks the only threat
	Forks                    // makes two threats that no one move stops
	Threatens                // makes a threat
)

// Claim is a move's tactic and its evidence.
type Claim struct {
	Tactic Tactic
	// Lines are those completed, newly threatened or left open; never one that the move blocked.
	Lines []engine.Cells
	// Cells are where the next move could complete a line.
	Cells engine.Cells
}

// ClaimFor returns what a legal move does at once.
func ClaimFor(p engine.Position, cell engine.Cell) Claim {
	game, mover := p.Game(), p.Turn()
	next := position.After(p, cell)
	completed := game.Completed(next.Board(), mover)
	switch misere := game.Rules().Misere; {
	case misere && completed != nil:
		return Claim{Tactic: LosesNow, Lines: completed}
	case misere:
		return Claim{}
	case completed != nil:
		return Claim{Tactic: WinsNow, Lines: completed}
	}
	faced := ThreatsOf(game, p.Board(), mover.Other())
	left := ThreatsOf(game, next.Board(), mover.Other())
	made := ThreatsOf(game, next.Board(), mover)
	switch blocks := faced.Cells.Has(cell); {
	case left.Cells != 0 && blocks:
		return Claim{BlocksOne, left.Lines, left.Cells}
	case left.Cells != 0:
		return Claim{AllowsWin, left.Lines, left.Cells}
	case blocks && made.Cells.Len() > 1:
		return Claim{BlocksFork, made.Lines, made.Cells}
	case blocks:
		return Claim{Blocks, made.Lines, made.Cells}
	case made.Cells.Len() > 1:
		return Claim{Forks, made.Lines, made.Cells}
	case made.Cells != 0:
		return Claim{Threatens, made.Lines, made.Cells}
	}
	return Claim{}
}
