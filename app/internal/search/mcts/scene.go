package mcts

import (
	"fmt"
	"math"
	"strconv"

	"tictac/app/internal/dice"
	"tictac/app/internal/figure"
	"tictac/app/internal/position"
	"tictac/app/internal/search"
	"tictac/app/internal/words"
	"tictac/engine"
)

var pseudocode = []string{
	"repeat for each round:",
	"  node = root",
	"  while node has moves, all of them tried:",
	"    node = child with the highest priority",
	"  if node has an untried move:",
	"    node = new child, for one of those",
	"  result = play at random to the end",
	"  add result to node and all above it",
	"return the root's most visited move",
}

var litLines = [...]int{selection: 3, expansion: 5, rollout: 6, backup: 7, choosing: 8}

// Scene implements [search.Recording].
func (r *Run) Scene(number int, _ []position.Path) search.Scene {
	s := r.at(number)
	scene := search.Scene{
		Number: s.index, Last: r.Steps(), Finished: s.phase == choosing,
		Detail: "c = " + SpellC(s.C), Count: "round " + words.Number(s.number) + " of " + words.Number(s.Rounds),
		NextLandmark: s.nextRound, Pseudocode: pseudocode, Lit: litLines[s.phase],
		Sentence: s.sentence(), Tree: s.figure(), Boards: []figure.Drawing{s.drawing()}, Facts: s.facts(),
	}
	if scene.Finished {
		scene.Count = words.Count(s.done, "round")
	}
	if scene.Finished && r.Total >= r.Steps() {
		scene.Sentence += " Only the first " + words.Count(r.Steps()-1, "step") + " are shown, but every round counts."
	}
	if scene.Finished && s.done > 0 {
		cell := favourite(s.rows[0]).Cell
		scene.Guess, scene.Hooks = &cell, []figure.Attribute{{Name: "data-move", Value: strconv.Itoa(int(cell))}}
	}
	return scene
}

// SpellC writes the exploration constant.
func SpellC(c float64) string {
	if c == math.Sqrt2 {
		return "√2"
	}
	return strconv.FormatFloat(c, 'g', -1, 64)
}

// SpellMean writes the mean to two places, or a dash before the first visit.
func (t Tally) SpellMean() string {
	if t.Visits == 0 {
		return "–"
	}
	return fmt.Sprintf("%.2f", t.Mean())
}

// replay plays the round's rollout again.
func (s step) replay() (end engine.Position, moves []engine.Cell) {
	end = rollOut(s.current(), roundDice(dice.Seed(s.Seed), s.number, rolling), &moves)
	return end, moves
}

// drawing is the current board, or during a rollout the end of it, with its moves numbered.
func (s step) drawing() figure.Drawing {
	shown, moves := s.current(), []engine.Cell(nil)
	if s.phase == rollout || s.phase == backup {
		shown, moves = s.replay()
	}
	drawing := position.Drawing(shown.Game(), shown.Board())
	drawing.Numbers = moves
	if len(s.way) > 0 {
		drawing.Focus = engine.CellsOf(s.way[len(s.way)-1])
	}
	return drawing
}

func (s step) facts() []search.Fact {
	tally, mover := s.tally(len(s.way)), s.current().Turn().Other()
	facts := []search.Fact{{Name: "visits", Value: words.Number(tally.Visits)}}
	if len(s.way) > 0 {
		facts = append(facts, search.Fact{Name: "mean for " + mover.String(), Value: tally.SpellMean(), Tint: mover})
	}
	return facts
}
