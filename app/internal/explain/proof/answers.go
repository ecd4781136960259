package proof

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"tictac/app/internal/explain/pairing"
	"tictac/app/internal/position"
	"tictac/engine"
)

// AnsweredTry is a move of the attacker's with its answer, and the other moves that this settles.
type AnsweredTry struct {
	// Moves are the try and, unless that ends the game, its answer. They lead to Board.
	Moves []engine.Cell
	Board string
	// Pairs are set if a pairing holds on Board.
	Pairs pairing.Pairs `json:",omitempty"`
	// Alike are the other moves that get the same answer.
	Alike engine.Cells
	// Mirrors are the try and its answer on the board turned or flipped.
	Mirrors  []Mirror `json:",omitempty"`
	Sentence string
}

// Mirror is the image of a try and its answer under a symmetry of the board.
type Mirror struct {
	Try, Answer engine.Cell
	Board       string
	// Alike are the other moves that get this answer.
	Alike engine.Cells
}

// Cells returns all the moves that the try settles.
func (t AnsweredTry) Cells() engine.Cells {
	cells := engine.CellsOf(t.Moves[0]) | t.Alike
	for _, mirror := range t.Mirrors {
		cells |= engine.CellsOf(mirror.Try) | mirror.Alike
	}
	return cells
}

// answerTry answers the first of some equal moves, and as many of the others as follow from that.
func (s strategy) answerTry(ctx context.Context, p engine.Position, group engine.Cells) (AnsweredTry, error) {
	cell, game := position.FirstCell(group), p.Game()
	tried := position.After(p, cell)
	if tried.Moves() == 0 {
		return lastTry(p, group), nil
	}
	answer, _, err := s.answer(ctx, tried, 0, nil)
	if err != nil {
		return AnsweredTry{}, err
	}
	answered := position.After(tried, answer)
	leaf := s.leafAt(answered, nil, briefly)
	try := AnsweredTry{Moves: []engine.Cell{cell, answer}, Board: game.Format(answered.Board()), Pairs: leaf.pairs()}
	try.Alike = metAlike(p, cell, answer, group)
	try.addMirrors(p, group)

	sentences := []string{fmt.Sprintf("If %v plays %s, %v answers at %s.",
		p.Turn(), position.Place(game.Rules(), cell), s.holder, position.Place(game.Rules(), answer))}
	switch {
	case try.Pairs != nil:
		sentences = append(sentences, fmt.Sprintf("From then on, the pairs keep %v safe.", s.holder))
	case leaf != nil:
		sentences = append(sentences, leaf.Sentence)
	}
	if try.Alike != 0 {
		sentences = append(sentences, fmt.Sprintf("%v gives the same answer to %s.", s.holder, anyOf(game, try.Alike)))
	}
	if try.Mirrors != nil {
		sentences = append(sentences, mirrorsSentence(p, try.Moves[1], try.Mirrors))
	}
	try.Sentence = strings.Join(sentences, " ")
	return try, nil
}

// lastTry is for moves that end the game, and so need no answer.
func lastTry(p engine.Position, group engine.Cells) AnsweredTry {
	cell := position.FirstCell(group)
	end := position.After(p, cell)
	outcome := "that completes a line and loses"
	if result, _ := end.Outcome(); result == engine.Draw {
		outcome = "the game is drawn"
	}
	return AnsweredTry{
		Moves: []engine.Cell{cell}, Board: p.Game().Format(end.Board()), Alike: group &^ engine.CellsOf(cell),
		Sentence: fmt.Sprintf("If %v plays %s, %s.", p.Turn(), anyOf(p.Game(), group), outcome),
	}
}

// metAlike returns the other moves of a group that one move's answer meets as it is: those on just the same open
// lines, and all that leave the answer free to win at once.
func metAlike(p engine.Position, cell, answer engine.Cell, group engine.Cells) (alike engine.Cells) {
	open := append(openLines(p, engine.O), openLines(p, engine.X)...)
	first := likenessOf(p, cell, open)
	for other := range (group &^ engine.CellsOf(cell, answer)).All() {
		if like := likenessOf(p, other, open); slices.Equal(like.lines, first.lines) || like.unblocked.Has(answer) {
			alike |= engine.CellsOf(other)
		}
	}
	return alike
}

// addMirrors settles more of a group by the symmetries that leave the board as it is.
func (t *AnsweredTry) addMirrors(p engine.Position, group engine.Cells) {
	game := p.Game()
	for _, symmetry := range game.Symmetries() {
		image := func(cells engine.Cells) engine.Cells {
			return game.Image(engine.NewBoard(cells, 0), symmetry).Cells(engine.O)
		}
		fresh := image(engine.CellsOf(t.Moves[0])|t.Alike) & group &^ t.Cells()
		if fresh == 0 || game.Image(p.Board(), symmetry) != p.Board() {
			continue
		}
		try, answer := position.FirstCell(fresh), position.FirstCell(image(engine.CellsOf(t.Moves[1])))
		board := position.After(position.After(p, try), answer).Board()
		t.Mirrors = append(t.Mirrors, Mirror{try, answer, game.Format(board), fresh &^ engine.CellsOf(try)})
	}
}

func mirrorsSentence(p engine.Position, answer engine.Cell, mirrors []Mirror) string {
	lead := "If the move is mirrored or turned, the answer is the same"
	if slices.ContainsFunc(mirrors, func(m Mirror) bool { return m.Answer != answer }) {
		lead = "If the move is mirrored or turned, the answer is mirrored or turned too"
	}
	if len(mirrors) > 1 || mirrors[0].Alike != 0 {
		return lead + ", as the small boards show."
	}
	rules := p.Game().Rules()
	return fmt.Sprintf("%s: after %s, %v answers at %s.",
		lead, position.Place(rules, mirrors[0].Try), p.Turn().Other(), position.Place(rules, mirrors[0].Answer))
}

func anyOf(game *engine.Game, cells engine.Cells) string {
	if position.Nameable(cells) {
		return position.Places(game.Rules(), cells, "or")
	}
	return "any shaded cell"
}
