package explain

import (
	"slices"
	"strings"

	"tictac/app/internal/position"
	"tictac/app/internal/words"
	"tictac/engine"
)

// MoveNote describes moves that have the same value and do the same thing.
type MoveNote struct {
	Cells   engine.Cells
	Outlook string
	Effect  string
	// Text names the moves and their effect. If Shaded, there are too many to name, and it points to a figure.
	Text   string
	Shaded bool
}

// Notes describe the moves that have been valued so far, the best first.
func Notes(p engine.Position, moves []engine.Move) (notes []MoveNote) {
	complete := len(moves) == p.Moves().Len()
	decisive := func(move engine.Move) bool { return move.Value.Verdict != engine.Draw }
	if complete && len(moves) > 1 && !slices.ContainsFunc(moves, decisive) {
		return []MoveNote{{Cells: p.Moves(), Outlook: "Draw", Text: "Every move draws."}}
	}
	for _, move := range ranked(p, moves) {
		what, when := Outlook(p, move)
		outlook, effect := strings.TrimSpace(what+" "+when), effectOf(p.Turn(), ClaimFor(p, move.Cell))
		alike := func(note MoveNote) bool { return note.Outlook == outlook && note.Effect == effect }
		i := slices.IndexFunc(notes, alike)
		if i < 0 {
			i = len(notes)
			notes = append(notes, MoveNote{Outlook: outlook, Effect: effect})
		}
		notes[i].Cells |= engine.CellsOf(move.Cell)
	}
	for i := range notes {
		notes[i].word(p, complete && i == len(notes)-1)
	}
	return notes
}

// ranked orders moves from the best. A win of unknown length comes after the other wins, and such a loss before
// the other losses, since it is the long ones whose length is hard to find.
func ranked(p engine.Position, moves []engine.Move) []engine.Move {
	rank := func(move engine.Move) int {
		if move.Value.Plies == engine.NoPlies {
			move.Value.Plies = engine.MaxCells
		}
		return merit(p, move)*engine.MaxCells - int(move.Cell)
	}
	return slices.SortedFunc(slices.Values(moves), func(a, b engine.Move) int { return rank(b) - rank(a) })
}

func (n *MoveNote) word(p engine.Position, last bool) {
	switch {
	case position.Nameable(n.Cells):
		n.Text = words.Capital(position.Places(p.Game().Rules(), n.Cells, "or"))
	case n.Cells == p.Moves():
		n.Text = "Every move"
	case last:
		n.Text = "Every other move"
	default:
		n.Text, n.Shaded = "Any of the "+words.Count(n.Cells.Len(), "shaded cell"), true
	}
	if n.Effect != "" {
		n.Text += ": " + n.Effect
	}
}

// effectOf words a claim without naming the move.
func effectOf(mover engine.Mark, claim Claim) string {
	return [...]string{
		Quiet:      "",
		WinsNow:    "completes a line",
		LosesNow:   "completes a line",
		BlocksOne:  "blocks one threat but leaves another",
		AllowsWin:  "lets " + mover.Other().String() + " complete a line",
		BlocksFork: "blocks, and makes two threats at once (a fork)",
		Blocks:     "blocks the threat",
		Forks:      "makes two threats at once (a fork)",
		Threatens:  "threatens to complete a line",
	}[claim.Tactic]
}
