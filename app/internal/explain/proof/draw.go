package proof

import (
	"context"
	"fmt"
	"slices"

	"tictac/app/internal/explain/pairing"
	"tictac/app/internal/position"
	"tictac/engine"
)

// Ground is the kind of reason why a player cannot win. The first that is true is given.
type Ground uint8

// The grounds, the simplest first.
const (
	NoLine        Ground = iota // no line is left
	Paired                      // every line that is left holds a pair
	PairedSoon                  // one of those two, after a few moves that leave the attacker no choice
	EveryTryIsMet               // each of the attacker's moves has an answer
)

// Defence is why one player, the attacker, cannot force a win in a drawn position.
type Defence struct {
	Attacker engine.Mark
	Ground   Ground
	Sentence string
	// Stealing is the argument by strategy stealing, where it applies.
	Stealing string `json:",omitempty"`
	// Moves lead to Board, on which Pairs lie and from which Tries start.
	Moves []engine.Cell `json:",omitempty"`
	Board string
	Pairs pairing.Pairs `json:",omitempty"`
	Tries []AnsweredTry `json:",omitempty"`
}

// Heading says what the defence shows.
func (d *Defence) Heading() string { return fmt.Sprintf("Why %v cannot win", d.Attacker) }

// LineOf returns all the moves that lead to the board of one of the defence's tries.
func (d *Defence) LineOf(try AnsweredTry) []engine.Cell { return slices.Concat(d.Moves, try.Moves) }

// plainDefence returns the first ground that needs no solver, or else EveryTryIsMet with the tries still to answer.
func plainDefence(ctx context.Context, p engine.Position, attacker engine.Mark) (Defence, error) {
	g, game := goal{holder: attacker.Other()}, p.Game()
	defence := Defence{Attacker: attacker, Board: game.Format(p.Board()), Stealing: stealing(p, attacker)}
	leaf := g.pairingAt(p, nil, thoroughly(ctx))
	if leaf != nil {
		defence.Sentence, defence.Pairs = leaf.Sentence, leaf.Pairs
		if leaf.Pairs != nil {
			defence.Ground = Paired
		}
		return defence, nil
	}
	forced, err := g.forcedPairing(ctx, p)
	if forced == nil {
		defence.Ground = EveryTryIsMet
		defence.Sentence = fmt.Sprintf("%v has an answer to each of %v's moves.", g.holder, attacker)
		return defence, err
	}
	for _, cell := range forced.moves {
		defence.Sentence += forcedSentence(p, cell, g) + " "
		p = position.After(p, cell)
	}
	defence.Ground, defence.Moves, defence.Board = PairedSoon, forced.moves, game.Format(p.Board())
	defence.Sentence += "Then " + lowerFirst(forced.leaf.Sentence)
	defence.Pairs = forced.leaf.Pairs
	return defence, nil
}

// stealing argues that the second player cannot win from the empty board. It fails in misère play, where an extra
// mark can do harm.
func stealing(p engine.Position, attacker engine.Mark) string {
	rules := p.Game().Rules()
	if p.Board() != (engine.Board{}) || rules.Misere || attacker == rules.First {
		return ""
	}
	return fmt.Sprintf("Suppose that %[1]v, who moves second, had a plan that always wins. "+
		"%[2]v could put a mark anywhere, and then follow that plan as if moving second, "+
		"since an extra mark never hurts. Both would win, which cannot be. "+
		"So %[1]v has no such plan.", attacker, rules.First)
}

// answerTries fills in a defence whose ground is EveryTryIsMet, and calls grown as each try is answered.
func (d *Defence) answerTries(ctx context.Context, solver *engine.Solver, p engine.Position, grown func()) error {
	s, rules := strategy{goal{holder: d.Attacker.Other()}, solver}, p.Game().Rules()
	if p.Turn() == s.holder {
		cell, _, err := s.answer(ctx, p, 0, nil)
		if err != nil {
			return err
		}
		d.Sentence = fmt.Sprintf("%v plays %s. Then %s", s.holder, position.Place(rules, cell), d.Sentence)
		p = position.After(p, cell)
		d.Moves, d.Board = []engine.Cell{cell}, p.Game().Format(p.Board())
	}
	for _, group := range EqualMoves(p) {
		for group != 0 {
			try, err := s.answerTry(ctx, p, group)
			if err != nil {
				return err
			}
			if try.Pairs != nil && !slices.ContainsFunc(d.Tries, func(t AnsweredTry) bool { return t.Pairs != nil }) {
				d.Sentence += " Some answers leave pairs of cells, shown by a shared letter. " + s.pairingLegend(rules)
			}
			d.Tries = append(d.Tries, try)
			grown()
			group &^= try.Cells()
		}
	}
	return nil
}
