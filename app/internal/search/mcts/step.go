package mcts

import (
	"tictac/app/internal/position"
	"tictac/app/internal/search"
	"tictac/engine"
)

type phase uint8

const (
	selection phase = iota
	expansion
	rollout
	backup
	choosing
)

// A round has a step for each move of its way down, and then its rollout and its backing up.
const stepsAtTheLeaf = 2

// A step is one moment of a run.
type step struct {
	search.Settings
	// index counts the steps of the whole run, from 1.
	index int
	phase phase
	// number is the round's, and nextRound the step at which the following one starts.
	number, nextRound int
	// way is the round's moves so far, and boards are the root and the position after each.
	way    []engine.Cell
	boards []engine.Position
	// done counts the rounds that have been backed up. rows[d] has their tallies for the cells of boards[d].
	done int
	rows [][]Move
}

// Steps implements [search.Recording]. The last step chooses the move, and stands for any that a link cannot count.
func (r *Run) Steps() int { return min(r.Total+1, search.MaxSteps) }

func (r *Run) at(number int) step {
	if number = max(1, min(number, r.Steps())); r.shown == nil || r.shown.index != number {
		s := r.rebuild(number)
		r.shown = &s
	}
	return *r.shown
}

func (r *Run) rebuild(number int) step {
	game, _ := engine.NewGame(r.Request.Rules) // Record has accepted both the rules and the board
	root, _ := r.Request.Position(game)
	s := step{Settings: r.Request.Settings, index: number, boards: []engine.Position{root}, phase: choosing}
	if number == r.Steps() && r.Total > 0 {
		s.done, s.rows = s.Rounds, [][]Move{r.Final}
		return s
	}
	r.locate(&s, number)
	r.count(&s)
	if s.phase == selection && s.tally(len(s.way)).Visits == 0 {
		s.phase = expansion
	}
	return s
}

// locate finds the round that a step is in, and follows it as far as the step.
func (r *Run) locate(s *step, number int) {
	before := 0
	for n, round := range r.rounds() {
		within, depth := number-before, len(round.way)
		if before += depth + stepsAtTheLeaf; before < number {
			continue
		}
		s.number, s.done, s.nextRound = n, n-1, min(before+1, r.Steps())
		s.phase = [...]phase{selection, rollout, backup}[max(0, within-depth)]
		if s.phase == backup {
			s.done = n
		}
		for d := range min(within, depth) {
			s.way = append(s.way, round.cell(d))
			s.boards = append(s.boards, position.After(s.boards[d], round.cell(d)))
		}
		return
	}
}

// count tallies, over the rounds that are done, the moves at each node that the step has passed through.
func (r *Run) count(s *step) {
	s.rows = make([][]Move, max(1, len(s.way)))
	for d := range s.rows {
		s.rows[d] = unvisited(r.Request.Rules)
	}
	for n, round := range r.rounds() {
		if n > s.done {
			return
		}
		for d := 0; d < min(len(round.way), len(s.rows)) && (d == 0 || round.cell(d-1) == s.way[d-1]); d++ {
			s.rows[d][round.cell(d)].add(round.winner, s.boards[d].Turn())
		}
	}
}

// tally is that of the node at a depth of the way. The root has only visits.
func (s step) tally(depth int) Tally {
	if depth == 0 {
		return Tally{Visits: s.done}
	}
	return s.rows[depth-1][s.way[depth-1]].Tally
}

// priority is that of a move of the last node that the step has passed through.
func (s step) priority(move Tally) float64 {
	return move.bound().priority(curiosity(s.C, s.tally(len(s.way)-1).Visits))
}

func (s step) current() engine.Position { return s.boards[len(s.way)] }

// Moves returns the moves from the root, in reading order, with their tallies at a step.
func (r *Run) Moves(number int) (moves []Move) {
	s := r.at(number)
	for cell := range s.boards[0].Moves().All() {
		moves = append(moves, s.rows[0][cell])
	}
	return moves
}
