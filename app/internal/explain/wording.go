package explain

import (
	"fmt"

	"tictac/engine"
)

// summary says what the player to move faces; best is that player's best move.
func summary(p engine.Position, best Step) string {
	rules, mover, other := p.Game().Rules(), best.Mark, best.Mark.Other()
	place := Place(rules, best.Cell)
	switch best.Claim.Tactic {
	case WinsNow:
		return fmt.Sprintf("%v wins now by playing %s.", mover, place)
	case LosesNow:
		return fmt.Sprintf("Every move left to %v completes a line, and so loses.", mover)
	case BlocksOne:
		threats := ThreatsOf(p.Game(), p.Board(), other).Cells
		return fmt.Sprintf("%v can complete a line at %s. %v cannot stop %s.", other, Places(rules, threats, "or"), mover, allThreats(threats.Len()))
	case BlocksFork:
		return fmt.Sprintf("%v must block at %s, and that makes a fork which %v cannot stop.", mover, place, other)
	case Blocks:
		result := [...]string{"and still loses", "and then nobody can force a win", "and goes on to win"}[best.Prospect-Loss]
		return fmt.Sprintf("%v must block at %s, %s.", mover, place, result)
	}
	switch {
	case best.Prospect == Win:
		return fmt.Sprintf("%v wins by playing %s. Whatever %v answers, %v cannot be stopped.", mover, place, other, mover)
	case best.Prospect == Loss:
		return fmt.Sprintf("Whatever %v plays, %v can force a win. This is the longest defence.", mover, other)
	case best.Keeping == best.Choices:
		return fmt.Sprintf("Nobody can force a win: whatever %v plays, best play ends in a draw.", mover)
	case best.Keeping == 1:
		return fmt.Sprintf("Nobody can force a win, but %v has only one move that draws: %s.", mover, place)
	}
	return fmt.Sprintf("Nobody can force a win, but only %d of %v's %d moves draw. The others lose.", best.Keeping, mover, best.Choices)
}

// endSummary explains a finished game, and is empty for any other.
func endSummary(p engine.Position) string {
	result, over := p.Outcome()
	last := p.Turn().Other()
	switch lines := len(p.Game().Completed(p.Board(), last)); {
	case !over:
		return ""
	case result == engine.Draw:
		return "Every cell is taken and nobody has a line, so the game is drawn."
	case lines > 1:
		return fmt.Sprintf("%v has %d lines. That is legal: they share a cell, so one move completed them together and ended the game.", last, lines)
	}
	return fmt.Sprintf("%v completed a line with the last move, which ended the game.", last)
}

func sentence(rules engine.Rules, step Step) string {
	mover, place := step.Mark, Place(rules, step.Cell)
	next := Places(rules, step.Claim.Cells, "or")
	switch step.Claim.Tactic {
	case WinsNow:
		return fmt.Sprintf("%v plays %s and wins.", mover, place)
	case LosesNow:
		return fmt.Sprintf("%v has no safe move left, completes a line at %s and loses.", mover, place)
	case BlocksOne:
		return fmt.Sprintf("%v cannot stop %s. Blocking at %s leaves %s.", mover, allThreats(step.Claim.Cells.Len()+1), place, next)
	case BlocksFork:
		return fmt.Sprintf("%v must block at %s, which also makes a fork: %v can now win at %s.", mover, place, mover, next)
	case Blocks:
		if next != "" {
			return fmt.Sprintf("%v must block at %s, which also threatens to win at %s.", mover, place, next)
		}
		return fmt.Sprintf("%v must block at %s.", mover, place)
	case Forks:
		return fmt.Sprintf("%v plays %s and makes a fork: %d ways to get %d in a row, at %s.", mover, place, step.Claim.Cells.Len(), rules.K, next)
	case Threatens:
		return fmt.Sprintf("%v plays %s and threatens to win at %s.", mover, place, next)
	}
	return fmt.Sprintf("%v plays %s%s.", mover, place, quietRemark(step))
}

func quietRemark(step Step) string {
	switch {
	case step.Choices == 1:
		return ", the last empty cell"
	case step.Prospect == Loss:
		return "; no move holds out longer"
	case step.Keeping == step.Choices:
		return "; any move would keep the " + step.Prospect.String()
	case step.Keeping == 1:
		return ", the only move that keeps the " + step.Prospect.String()
	}
	return fmt.Sprintf(", one of %d moves that keep the %v", step.Keeping, step.Prospect)
}

func allThreats(n int) string {
	if n == 2 {
		return "both threats"
	}
	return fmt.Sprintf("all %d threats", n)
}

// effectOf words a claim without naming the move.
func effectOf(mover engine.Mark, claim Claim) string {
	return [...]string{
		Quiet:      "",
		WinsNow:    "completes a line",
		LosesNow:   "completes a line",
		BlocksOne:  "blocks one threat but leaves another",
		AllowsWin:  "lets " + mover.Other().String() + " complete a line",
		BlocksFork: "blocks and makes a fork",
		Blocks:     "blocks the threat",
		Forks:      "makes a fork",
		Threatens:  "threatens to complete a line",
	}[claim.Tactic]
}
