package proof

import (
	"fmt"
	"strings"

	"tictac/app/internal/explain"
	"tictac/app/internal/position"
	"tictac/engine"
)

// summary says what the player to move faces; best is that player's best move.
func summary(p engine.Position, best engine.Cell, s standing) string {
	rules, mover, other := p.Game().Rules(), p.Turn(), p.Turn().Other()
	place, choices := position.Place(rules, best), p.Moves().Len()
	switch explain.ClaimFor(p, best).Tactic {
	case explain.WinsNow:
		return fmt.Sprintf("%v wins now by playing %s.", mover, place)
	case explain.LosesNow:
		return fmt.Sprintf("Every move left to %v completes a line, and so loses.", mover)
	case explain.BlocksOne:
		threats := explain.Completions(p, other)
		return fmt.Sprintf("%v can complete a line at %s. %v cannot stop %s.",
			other, position.Places(rules, threats, "or"), mover, allThreats(threats.Len()))
	case explain.BlocksFork:
		return fmt.Sprintf("%v must block at %s, and that makes a fork which %v cannot stop.", mover, place, other)
	case explain.Blocks:
		results := [...]string{"and still loses", "and then nobody can force a win", "and goes on to win"}
		return fmt.Sprintf("%v must block at %s, %s.", mover, place, results[s.after-explain.Loss])
	}
	switch {
	case s.after == explain.Win && rules.Misere:
		return fmt.Sprintf("%v wins by playing %s. Whatever %v answers, %[3]v is the first to run out of safe moves.",
			mover, place, other)
	case s.after == explain.Win:
		return fmt.Sprintf("%v wins by playing %s. Whatever %v answers, %[1]v cannot be stopped.", mover, place, other)
	case s.longest:
		return fmt.Sprintf("Whatever %v plays, %v can force a win. This is the longest defence.", mover, other)
	case s.after == explain.Loss:
		return fmt.Sprintf("Whatever %v plays, %v can force a win.", mover, other)
	case s.keeping == choices:
		return fmt.Sprintf("Nobody can force a win: whatever %v plays, best play ends in a draw.", mover)
	case s.keeping == 1:
		return fmt.Sprintf("Nobody can force a win, but %v has only one move that draws: %s.", mover, place)
	}
	return fmt.Sprintf("Nobody can force a win, but only %d of %v's %d moves draw. Any other loses.",
		s.keeping, mover, choices)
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
		return fmt.Sprintf("%v has %d lines. That is legal: they share a cell, "+
			"so one move completed them together and ended the game.", last, lines)
	}
	return fmt.Sprintf("%v completed a line with the last move, which ended the game.", last)
}

// sentence words any legal move, good or bad, and claims no more than its standing.
func sentence(p engine.Position, step Step, s standing) string {
	rules, mover := p.Game().Rules(), step.Mark
	place, next := position.Place(rules, step.Cell), position.Places(rules, step.Claim.Cells, "or")
	completing := explain.Completions(p, mover)
	blocks := "must block"
	if completing != 0 {
		blocks = "blocks"
	}
	switch step.Claim.Tactic {
	case explain.WinsNow:
		return fmt.Sprintf("%v plays %s and wins.", mover, place)
	case explain.LosesNow:
		if completing != p.Moves() {
			return fmt.Sprintf("%v completes a line at %s and loses.", mover, place)
		}
		return fmt.Sprintf("%v has no safe move left, completes a line at %s and loses.", mover, place)
	case explain.AllowsWin:
		return fmt.Sprintf("%v plays %s, which leaves %v free to complete a line at %s.",
			mover, place, mover.Other(), next)
	case explain.BlocksOne:
		return fmt.Sprintf("%v cannot stop %s. Blocking at %s leaves %s.",
			mover, allThreats(step.Claim.Cells.Len()+1), place, next)
	case explain.BlocksFork:
		return fmt.Sprintf("%v %s at %s, which also makes a fork: %[1]v can now win at %[4]s.",
			mover, blocks, place, next)
	case explain.Blocks:
		if next != "" {
			return fmt.Sprintf("%v %s at %s, which also threatens to win at %s.", mover, blocks, place, next)
		}
		return fmt.Sprintf("%v %s at %s.", mover, blocks, place)
	case explain.Forks:
		return fmt.Sprintf("%v plays %s and makes a fork: %d ways to get %d in a row, at %s.",
			mover, place, step.Claim.Cells.Len(), rules.K, next)
	case explain.Threatens:
		return fmt.Sprintf("%v plays %s and threatens to win at %s.", mover, place, next)
	}
	return fmt.Sprintf("%v plays %s%s.", mover, place, quietRemark(p.Moves().Len(), s))
}

func quietRemark(choices int, s standing) string {
	switch {
	case choices == 1:
		return ", the last empty cell"
	case s.longest:
		return "; no move holds out longer"
	case s.after < s.before:
		return ", which gives up the " + s.before.String()
	case !s.proved || s.after == explain.Loss:
		return ""
	case s.keeping == 0:
		return ", which keeps the " + s.after.String()
	case s.keeping == choices:
		return "; any move would keep the " + s.after.String()
	case s.keeping == 1:
		return ", the only move that keeps the " + s.after.String()
	}
	return fmt.Sprintf(", one of %d moves that keep the %v", s.keeping, s.after)
}

// lowerFirst fits a sentence that starts with an ordinary word into another.
func lowerFirst(sentence string) string { return strings.ToLower(sentence[:1]) + sentence[1:] }

func allThreats(n int) string {
	if n == 2 {
		return "both threats"
	}
	return fmt.Sprintf("all %d threats", n)
}
