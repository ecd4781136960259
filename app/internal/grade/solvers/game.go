package solvers

import (
	"fmt"

	"tictac/app/internal/explain"
	"tictac/app/internal/grade/solvers/cases"
	"tictac/app/internal/position"
	"tictac/engine"
)

// Beaten is a whole game that the program loses through a mistake of its own.
type Beaten struct {
	// Player is the program's mark.
	Player string `json:"player"`
	Steps  []Step `json:"steps"`
}

// Step is one move of a game.
type Step struct {
	// Board is the board after the move.
	Board    string      `json:"board"`
	Cell     engine.Cell `json:"cell"`
	Sentence string      `json:"sentence"`
	// Better has the best moves if the program's move is a mistake.
	Better []engine.Cell `json:"better,omitempty"`
}

// A hunt looks for the most telling game in which the program's answers lose.
type hunt struct {
	*marking
	player engine.Mark
	routes map[huntState]route
	err    error
}

// erred is whether the program has made a mistake on the way. Without one, a
// loss may be the fault of the rules.
type huntState struct {
	board engine.Board
	erred bool
}

// A route is the best way on to the program's loss.
type route struct {
	cell engine.Cell
	cost int
}

// A move costs 1. A mistake by the opponent costs more than any game, so that
// the opponent plays well if it can.
const (
	blunderCost = engine.MaxExhaustiveCells + 1
	noRoute     = 1 << 20
)

func (m *marking) showGame(r *Report) error {
	if m.kind == cases.Verdicts || r.Wrong == 0 {
		return nil
	}
	var best *hunt
	least := noRoute
	for _, player := range [...]engine.Mark{m.rules.First, m.rules.First.Other()} {
		h := &hunt{marking: m, player: player, routes: map[huntState]route{}}
		cost := h.cost(m.game.Start(), false)
		if h.err != nil {
			return h.err
		}
		if cost < least {
			best, least = h, cost
		}
	}
	if best == nil {
		return nil
	}
	return best.tell(r)
}

func (h *hunt) cost(p engine.Position, erred bool) int {
	if result, over := p.Outcome(); over {
		if erred && h.rules.Winner(result) == h.player.Other() {
			return 0
		}
		return noRoute
	}
	state := huntState{p.Board(), erred}
	if known, ok := h.routes[state]; ok {
		return known.cost
	}
	best := route{cost: noRoute}
	try := func(cell engine.Cell, price int, erred bool) {
		if next, illegal := p.Play(cell); illegal == nil {
			if cost := price + h.cost(next, erred); cost < best.cost {
				best = route{cell, cost}
			}
		}
	}
	if p.Turn() != h.player {
		h.eachReply(p, func(cell engine.Cell, price int) { try(cell, price, erred) })
	} else if i, found := h.find(p.Board()); found && h.replies[i].mark != unanswered {
		try(h.replies[i].cell(h.style.base, h.rules), 1, erred || h.replies[i].wrong())
	}
	h.routes[state] = best
	return best.cost
}

func (h *hunt) eachReply(p engine.Position, try func(cell engine.Cell, price int)) {
	moves, err := explain.Moves(h.ctx, h.solver, p)
	if err != nil {
		h.err = err
		return
	}
	verdict := valueOf(moves, explain.Best(p, moves)).Verdict
	for _, move := range moves {
		if move.Value.Verdict == verdict {
			try(move.Cell, 1)
		} else {
			try(move.Cell, blunderCost)
		}
	}
}

func (h *hunt) tell(r *Report) error {
	r.Beaten = &Beaten{Player: h.player.String()}
	erred := false
	for p := h.game.Start(); p.Moves() != 0; {
		cell := h.routes[huntState{p.Board(), erred}].cell
		step := Step{Cell: cell, Sentence: fmt.Sprintf("%v takes %s.", p.Turn(), position.Place(h.rules, cell))}
		if p.Turn() == h.player {
			i, _ := h.find(p.Board())
			step.Sentence = "Your program's move: " + step.Sentence
			if h.replies[i].wrong() {
				f, err := h.failure(i, false)
				if err != nil {
					return err
				}
				erred, step.Sentence, step.Better = true, "Your program's mistake: "+f.Reason, f.Better
			}
		}
		next, err := p.Play(cell)
		if err != nil {
			return err
		}
		p, step.Board = next, h.game.Format(next.Board())
		if p.Moves() == 0 {
			step.Sentence += " Your program has lost."
		}
		r.Game, r.Beaten.Steps = append(r.Game, cell), append(r.Beaten.Steps, step)
	}
	return nil
}
