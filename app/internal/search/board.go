package search

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"tictac/app/internal/figure"
	"tictac/app/internal/position"
	"tictac/engine"
)

// A boardGame is tic-tac-toe as the searcher sees it.
type boardGame struct {
	Settings
	ctx       context.Context
	moves     orderer
	evaluator evaluator
	// buffers has room for the moves of each depth.
	buffers [engine.MaxCells + 1][]position.Branch
}

func newBoardSearcher(ctx context.Context, solver *engine.Solver, s Settings) (*searcher[engine.Position], error) {
	game := solver.Game()
	return &searcher[engine.Position]{
		game:  &boardGame{Settings: s, ctx: ctx, moves: newOrderer(solver, s), evaluator: newEvaluator(game, s.Evaluation)},
		prune: s.prunes(), memo: s.Memo, win: s.win(), known: map[engine.Board]Window{},
	}, s.Order.Check(game.Rules())
}

func (g *boardGame) leaf(p engine.Position, depth int) (Score, bool) {
	if outcome, over := p.Outcome(); over {
		return g.scoreOf(outcome), true
	}
	if depth == g.Depth && depth > 0 {
		return g.evaluator.score(p.Board()), true
	}
	return 0, false
}

func (g *boardGame) branches(p engine.Position, depth int) (list []position.Branch, err error) {
	g.buffers[depth], err = g.moves.branches(g.ctx, p, g.buffers[depth])
	return g.buffers[depth], err
}

func (*boardGame) after(p engine.Position, by engine.Cell) engine.Position {
	return position.After(p, by)
}

func (*boardGame) maximises(p engine.Position, _ int) bool { return maximises(p) }

func (g *boardGame) key(p engine.Position) engine.Board {
	key := p.Board()
	if g.Merge {
		key, _ = p.Game().Canonical(key)
	}
	return key
}

// checkIn tells whoever listens to the solver how far the search has got, and lets them stop it.
func (g *boardGame) checkIn(nodes int) error {
	if report := g.moves.solver.Progress; report != nil {
		report(uint64(nodes))
	}
	return g.ctx.Err()
}

// A boardPlace is a position in a recorded search.
type boardPlace struct {
	engine.Position
	*boardSearch
}

// A boardSearch is what the places of one search share.
type boardSearch struct {
	settings   Settings
	evaluator  evaluator
	priorities priorities
}

func newBoardPlace(p engine.Position, s Settings) boardPlace {
	return boardPlace{p, &boardSearch{s, newEvaluator(p.Game(), s.Evaluation), fixedPriorities(p.Game(), s.Order)}}
}

func (b boardPlace) branches() []position.Branch {
	list := position.AppendBranches(nil, b.Position, b.settings.Merge)
	b.priorities.sort(list)
	return list
}

func (b boardPlace) after(by engine.Cell) place {
	return boardPlace{position.After(b.Position, by), b.boardSearch}
}

func (b boardPlace) arithmetic() *Arithmetic {
	if b.Moves() == 0 {
		return nil
	}
	return b.evaluator.arithmetic(b.Board())
}

func (b boardPlace) rules() engine.Rules { return b.Game().Rules() }
func (b boardPlace) maximises() bool     { return maximises(b.Position) }
func (boardPlace) given() bool           { return false }
func (b boardPlace) request() Request    { return Request{Rules: b.rules(), Board: b.Board()} }
func (b boardPlace) identify(n *Node)    { n.Position = b.Position }

func (b boardPlace) decorate(card *figure.Node, n *Node) {
	card.Drawing = figure.Drawing{Board: b.Game().Format(b.Board())}
	card.Attributes = []figure.Attribute{{Name: "data-board", Value: strings.ReplaceAll(card.Drawing.Board, "/", "")}}
	if b.Moves() == 0 {
		card.Drawing.Completed = position.Completed(b.Game(), b.Board())
	}
	if n.Path != "" {
		card.Drawing.Focus = engine.CellsOf(n.Cell)
	}
	if n.Twins > 1 {
		card.Corner = "×" + strconv.Itoa(n.Twins)
	}
	if n.State == Pruned {
		card.Value = "cut"
	}
}

func (b boardPlace) level() figure.Level {
	return figure.Level{Name: role(b.maximises()), Below: b.mover(), Tint: b.Turn()}
}

func (boardPlace) spell(s Score) string         { return s.String() }
func (b boardPlace) mover() string              { return b.Turn().String() }
func (b boardPlace) player() string             { return b.mover() + " (" + role(b.maximises()) + ")" }
func (boardPlace) name() string                 { return "this board" }
func (b boardPlace) move(by engine.Cell) string { return position.Place(b.rules(), by) }

func (b boardPlace) lastMove(by engine.Cell) string { return b.move(by) }

func (b boardPlace) spoken(by engine.Cell) string {
	return b.Turn().Other().String() + " " + position.CellName(b.rules(), by)
}

func (b boardPlace) ending(score Score) string {
	switch outcome, over := b.Outcome(); {
	case outcome == engine.Draw:
		return "The game is drawn: the value is 0."
	case over:
		return fmt.Sprintf("%v has won: the value is %v.", b.rules().Winner(outcome), score)
	}
	a := b.arithmetic()
	return fmt.Sprintf("That is the depth limit, so estimate: %v's %v minus %v's is %v.",
		a.Max.Mark, b.settings.Evaluation, a.Min.Mark, a)
}

func (b boardPlace) meaning(value Score) string {
	if b.settings.Depth > 0 {
		return ""
	}
	return ", so the verdict is " + [...]engine.Verdict{engine.Second, engine.Draw, engine.First}[value+1].String()
}
