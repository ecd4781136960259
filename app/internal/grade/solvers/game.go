package solvers

import (
	"fmt"

	"tictac/app/internal/explain"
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
	board packed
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

func (k *marking) showGame(r *Report) error {
	if k.style.form == verdictWord || r.Wrong == 0 {
		return nil
	}
	var best *hunt
	least := noRoute
	for _, player := range [...]engine.Mark{k.rules.First, k.rules.First.Other()} {
		h := &hunt{marking: k, player: player, routes: map[huntState]route{}}
		cost := h.cost(k.game.Start(), false)
		if h.err != nil {
			return h.err
		}
		if cost < least {
			best, least = h, cost
		}
	}
	switch {
	case best != nil:
		return best.tell(r)
	case k.due.listed != nil:
		k.note("These answers hold no whole game that the program loses. With all the cases they may.")
	case r.Missing == 0 && k.illegal.Count == 0:
		k.note("No game from the empty board is lost by these mistakes: they give up a win, " +
			"or lie on boards that the program's own moves never lead to.")
	}
	return nil
}

func (h *hunt) cost(p engine.Position, erred bool) int {
	if result, over := p.Outcome(); over {
		if erred && h.rules.Winner(result) == h.player.Other() {
			return 0
		}
		return noRoute
	}
	state := huntState{pack(p.Board()), erred}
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
	} else if m := h.answerOn(p.Board()); m != nil && m.outcome != illegalMove {
		try(h.style.cell(m.answer, h.rules), 1, erred || m.wrong())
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
		cell := h.routes[huntState{pack(p.Board()), erred}].cell
		step := Step{Cell: cell, Sentence: fmt.Sprintf("%v takes %s.", p.Turn(), position.Place(h.rules, cell))}
		if p.Turn() == h.player {
			m := h.answerOn(p.Board())
			step.Sentence = "The program's move: " + step.Sentence
			if m.wrong() {
				f, err := h.failure(*m, 0)
				if err != nil {
					return err
				}
				erred, step.Sentence, step.Better = true, "The program's mistake: "+f.Reason, f.Better
			}
		}
		next, err := p.Play(cell)
		if err != nil {
			return err
		}
		p, step.Board = next, h.game.Format(next.Board())
		if p.Moves() == 0 {
			step.Sentence += " The program has lost."
		}
		r.Game, r.Beaten.Steps = append(r.Game, cell), append(r.Beaten.Steps, step)
	}
	return nil
}
