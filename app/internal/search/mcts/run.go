package mcts

import (
	"bytes"
	"context"
	"encoding/json"
	"iter"
	"strconv"
	"strings"

	"tictac/app/internal/dice"
	"tictac/app/internal/search"
	"tictac/engine"
)

// Run is a recorded search. It keeps no tree: a step counts up again the few nodes that it shows.
type Run struct {
	Request search.Request
	// Total is the number of steps in all the rounds.
	Total int
	// Milestones are the choices after 1, 2, 5, 10, 20… rounds, and after the last.
	Milestones []Milestone
	// Final has the root's moves after the last round, so that the step that is seen most needs no counting.
	Final []Move
	// log has, for each round, a byte for each move of its way down the tree, and one for its winner.
	log []byte
	// shown is the last step that was asked for, since a screen asks for the same one many times.
	shown *step
}

// Milestone is the move that a search would choose if it stopped after some rounds.
type Milestone struct {
	Rounds int
	Move
}

// The log is printable text, in which every cell comes after every winner.
const firstWinner, firstCell = '#', '0'

// Quick reports whether [Record] takes no more than a frame.
func Quick(r search.Request) bool { return r.Settings.Rounds*r.Rules.Size() <= 10_000 }

// Record runs the search. From a finished board it has no rounds.
func Record(ctx context.Context, solver *engine.Solver, r search.Request) (*Run, error) {
	run := &Run{Request: r}
	root, err := r.Position(solver.Game())
	if err != nil || root.Moves() == 0 {
		return run, err
	}
	t := &tree{root: root, c: r.Settings.C, seed: dice.Seed(r.Settings.Seed)}
	milestone := 1
	return run, grow(ctx, t, r.Settings.Rounds, func(winner engine.Mark) {
		for _, i := range t.path {
			run.log = append(run.log, firstCell+byte(t.nodes[i].Cell))
		}
		run.log = append(run.log, firstWinner+byte(winner))
		run.Total += len(t.path) + stepsAtTheLeaf
		done := t.nodes[0].Visits
		if done%roundsPerCheck == 0 && solver.Progress != nil {
			solver.Progress(uint64(len(t.nodes)))
		}
		if done == milestone || done == r.Settings.Rounds {
			run.Final = t.moves()
			run.Milestones = append(run.Milestones, Milestone{done, favourite(run.Final)})
			milestone = nextMilestone(milestone)
		}
	})
}

func nextMilestone(rounds int) int {
	if strings.HasPrefix(strconv.Itoa(rounds), "2") {
		return rounds / 2 * 5
	}
	return rounds * 2
}

// A round is one entry of the log.
type round struct {
	way    []byte
	winner engine.Mark
}

func (r round) cell(depth int) engine.Cell { return engine.Cell(r.way[depth] - firstCell) }

// rounds yields each round with its number, from 1.
func (r *Run) rounds() iter.Seq2[int, round] {
	return func(yield func(int, round) bool) {
		number, start := 1, 0
		for i, b := range r.log {
			if b >= firstCell {
				continue
			}
			if !yield(number, round{r.log[start:i], engine.Mark(b - firstWinner)}) {
				return
			}
			number, start = number+1, i+1
		}
	}
}

// fields is a run without its methods.
type fields Run

// MarshalText puts the log after the JSON, since scanning a megabyte of JSON would stall the page.
func (r *Run) MarshalText() ([]byte, error) {
	text, err := json.Marshal((*fields)(r))
	return append(append(text, '\n'), r.log...), err
}

// UnmarshalText reads what [Run.MarshalText] wrote.
func (r *Run) UnmarshalText(text []byte) error {
	head, log, _ := bytes.Cut(text, []byte{'\n'})
	r.log = bytes.Clone(log)
	return json.Unmarshal(head, (*fields)(r))
}
