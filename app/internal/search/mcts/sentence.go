package mcts

import (
	"fmt"

	"tictac/app/internal/position"
	"tictac/app/internal/words"
	"tictac/engine"
)

func (s step) sentence() string {
	return [...]func(step) string{
		selection: step.selected, expansion: step.expanded, rollout: step.rolledOut, backup: step.backedUp,
		choosing: step.chosen,
	}[s.phase](s)
}

func (s step) place(cell engine.Cell) string { return position.Place(s.current().Game().Rules(), cell) }

// last returns the step's last move, and who made it.
func (s step) last() (mover engine.Mark, place string) {
	return s.current().Turn().Other(), s.place(s.way[len(s.way)-1])
}

func (s step) selected() string {
	mover, place := s.last()
	child, visits := s.tally(len(s.way)), s.tally(len(s.way)-1).Visits
	priority, equals := s.priority(child), 0
	for _, move := range s.rows[len(s.way)-1] {
		if move.Visits > 0 && s.priority(move.Tally) == priority {
			equals++
		}
	}
	if equals > 1 {
		place += fmt.Sprintf(" (the first of %d that tie)", equals)
	}
	return fmt.Sprintf("Selection: %v has tried every move here, and takes the highest priority, %s. "+
		"Mean + c × √(ln N / n) = %.3f + %s × √(ln %s / %s) ≈ %.3f.", mover, place,
		child.Mean(), SpellC(s.C), words.Number(visits), words.Number(child.Visits), priority)
}

func (s step) expanded() string {
	depth, untried := len(s.way)-1, 0
	for cell := range s.boards[depth].Moves().All() {
		if s.rows[depth][cell].Visits == 0 {
			untried++
		}
	}
	mover, place := s.last()
	if untried == 1 {
		return fmt.Sprintf("Expansion: %v has one untried move here, %s. It is added to the tree.", mover, place)
	}
	return fmt.Sprintf("Expansion: %v has %d untried moves here. One is picked at random and added to the tree: %s.",
		mover, untried, place)
}

func ending(end engine.Position) string {
	if winner := winnerOf(end); winner != engine.Empty {
		return "a win for " + winner.String()
	}
	return "a draw"
}

func (s step) rolledOut() string {
	end, moves := s.replay()
	if moves == nil {
		return "Rollout: there is nothing to play, since the game has ended here in " + ending(end) + "."
	}
	return fmt.Sprintf("Rollout: from the new node the game is played out at random. After %s it ends in %s.",
		words.Count(len(moves), "move"), ending(end))
}

func (s step) backedUp() string {
	end, _ := s.replay()
	worth := "A draw adds ½ to each."
	if winner := winnerOf(end); winner != engine.Empty {
		worth = fmt.Sprintf("The win adds 1 to %v’s moves, and 0 to %v’s.", winner, winner.Other())
	}
	first := s.tally(1)
	return fmt.Sprintf("Backing up: each node on the way gains a visit. %s At the top, %s now has the mean %s / %s = %s.",
		worth, s.place(s.way[0]), spellHalves(first.Halves), words.Number(first.Visits), first.SpellMean())
}

func spellHalves(halves int) string { return words.Number(halves/2) + [...]string{"", ".5"}[halves%2] }

func (s step) chosen() string {
	if s.done == 0 {
		return "The game has ended in " + ending(s.current()) + ", so there is no move to choose."
	}
	best, tie := favourite(s.rows[0]), ""
	for _, move := range s.rows[0] {
		if move.Cell != best.Cell && move.Visits == best.Visits {
			tie = " A tie goes to the best mean, and then to the first cell."
		}
	}
	return fmt.Sprintf("%v chooses the most visited move: %s, with %s of %s.%s", s.current().Turn(),
		s.place(best.Cell), words.Number(best.Visits), words.Count(s.done, "visit"), tie)
}
