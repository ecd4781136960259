package explain

import "tictac/engine"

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
	// Lines are those completed, blocked, threatened or left open.
	Lines []engine.Cells
	// Cells are where the next move could complete a line.
	Cells engine.Cells
}

// ClaimFor returns what a legal move does at once.
func ClaimFor(p engine.Position, cell engine.Cell) Claim {
	game, mover := p.Game(), p.Turn()
	next := after(p, cell)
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
		return Claim{Blocks, faced.Lines, made.Cells}
	case made.Cells.Len() > 1:
		return Claim{Forks, made.Lines, made.Cells}
	case made.Cells != 0:
		return Claim{Threatens, made.Lines, made.Cells}
	}
	return Claim{}
}
