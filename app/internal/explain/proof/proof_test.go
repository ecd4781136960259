package proof

import (
	"slices"
	"strings"
	"testing"

	oracle "tictac/app/internal/dev/naive"
	"tictac/app/internal/dev/sample"
	"tictac/app/internal/position"
	"tictac/engine"
)

// checkProof holds every stage of a proof against the oracle.
func checkProof(t *testing.T, b oracle.Board, proof Proof) {
	holder, least := letter(proof.Holder), 0
	if proof.Win {
		least = 1
	}
	for i, stage := range proof.Stages {
		if i > 0 {
			checkWords(t, b, int(stage.Cell), stage.Sentence)
			b = b.Play(int(stage.Cell))
		}
		if b.String() != stage.Board || b.Result(holder) < least {
			t.Fatalf("%v: the strategy fails at %+v", b, stage)
		}
		if stage.Leaf != nil {
			checkLeaf(t, b, holder, *stage.Leaf)
		}
		var tries engine.Cells
		for _, try := range stage.Tries {
			tries ^= try.Cells
		}
		if b.Turn() != holder && tries != sample.Cells(b.Moves()) || b.Turn() == holder && tries != 0 {
			t.Fatalf("%v: the tries are %+v", b, stage.Tries)
		}
	}
	if b.Moves() != nil {
		t.Fatalf("the proof stops at %v", b)
	}
}

func checkLeaf(t *testing.T, b oracle.Board, holder byte, leaf Leaf) {
	challenger, holds := oracle.Rival(holder), false
	switch says := func(phrase string) bool { return strings.Contains(leaf.Sentence, phrase) }; {
	case says("is drawn"):
		holds = b.Moves() == nil && b.Score() == 0
	case says(string(rune(holder)) + " has won"):
		holds = b.Moves() == nil && b.Result(holder) > 0
	case says("cannot stop"):
		holds = b.Turn() == challenger && b.Score() == 2-oracle.Won && !b.Misere
	case says("Every move left"):
		holds = b.Turn() == challenger && b.Score() == 1-oracle.Won
	case says("No line is left"), says("one of these pairs"):
		checkPairs(t, b, challenger, leaf.Pairs)
		holds = says("No line") == (leaf.Pairs == nil)
	}
	if !holds {
		t.Fatalf("%v: %+v is false", b, leaf)
	}
}

// finish plays the reader who tries whatever is still open, and returns how many tries it took, up to most.
func finish(t *testing.T, s sample.Sample, attacked engine.Mark, most int) int {
	challenge := Challenge{Attacked: attacked}
	for range most {
		proof := prove(t, s.Solver, s.Position, challenge)
		checkProof(t, s.Board, proof)
		if proof.Stages[0].Proved {
			return len(challenge.Tried)
		}
		at := min(len(challenge.Line.Cells())+1, len(proof.Stages)-1)
		if challenge.Line == "" {
			at = 0
		}
		next, open := proof.NextTry(at)
		if !open {
			t.Fatalf("%v: nothing is left to try, but the proof is not finished: %+v", s.Board, challenge)
		}
		challenge.Tried = append(challenge.Tried, proof.Seen)
		challenge.Line = next
	}
	return most
}

func TestSmallProofsCanBeFinishedByHand(t *testing.T) {
	solver, game := sample.Classic(t, false), oracle.NewGame(3, 3, 3, false)
	for _, c := range []struct {
		board    string
		attacked engine.Mark
		tries    int
	}{{"OX./.../...", engine.Empty, 2}, {".../.../...", engine.X, 30}, {".../.../...", engine.O, 0}} {
		s := sample.Of(t, solver, game.Parse(c.board))
		if tries := finish(t, s, c.attacked, 100); tries != c.tries {
			t.Errorf("%s, attacking %v: finished after %d tries, want %d", c.board, c.attacked, tries, c.tries)
		}
	}
}

func TestEveryTryIsAnswered(t *testing.T) {
	visited := 0
	sample.Each(t, func(t *testing.T, s sample.Sample) {
		visited++
		if s.Position.Game().Rules().Size() == 9 && visited%16 != 0 {
			return
		}
		finish(t, s, engine.O, 5)
		if s.Board.Score() == 0 {
			finish(t, s, engine.X, 5)
		}
	})
}

func TestEqualMovesAreEqual(t *testing.T) {
	sample.Each(t, func(t *testing.T, s sample.Sample) {
		for _, group := range EqualMoves(s.Position) {
			for cell := range group.All() {
				if s.Board.ScoreOf(int(cell)) != s.Board.ScoreOf(int(position.FirstCell(group))) {
					t.Fatalf("%v: the moves %b differ", s.Board, group)
				}
			}
		}
	})
	solver := sample.Classic(t, false)
	for board, want := range map[string][]engine.Cells{
		".../.../...": {engine.CellsOf(0, 2, 6, 8), engine.CellsOf(1, 3, 5, 7), engine.CellsOf(4)},
		"OX./.O./...": {engine.CellsOf(8), engine.CellsOf(2, 3, 5, 6, 7)},
	} {
		if got := EqualMoves(sample.Position(t, solver, board)); !slices.Equal(got, want) {
			t.Errorf("%s: %b", board, got)
		}
	}
}

func TestOnlyWhatWasFollowedToALeafIsRefuted(t *testing.T) {
	solver := sample.Classic(t, false)
	p := sample.Position(t, solver, "OX./.../...")
	for _, c := range []struct {
		challenge     Challenge
		block, ignore bool
	}{
		{Challenge{}, false, false},
		{Challenge{Line: "4-2"}, false, true},
		{Challenge{Line: "4-8"}, true, false},
		{Challenge{Line: "4-8", Tried: []position.Path{"4-7-8"}}, true, true},
		// These lines stop short, end in a loss, and are not legal.
		{Challenge{Tried: []position.Path{"4-7", "4-8-2-7-3-6", "4-4-8", "63"}}, false, false},
	} {
		proof := prove(t, solver, p, c.challenge)
		tries := proof.Stages[1].Tries
		if tries[0].Refuted != c.block || tries[1].Refuted != c.ignore ||
			proof.Stages[0].Proved != (c.block && c.ignore) {
			t.Errorf("%+v: %+v", c.challenge, proof.Stages[:2])
		}
	}
}

func TestAnEditedLineCannotSpoilTheStrategy(t *testing.T) {
	solver, b := sample.Classic(t, false), oracle.NewGame(3, 3, 3, false).Parse("OX./.../...")
	for line, want := range map[position.Path]string{
		"2-4":   "The link has O play the top right at move 1. That is a mistake, so the proof plays otherwise.",
		"4-1-8": "Move 2 of the link's line cannot be played, so best play goes on from there.",
		"3-6":   "",
	} {
		proof := prove(t, solver, sample.Position(t, solver, b.String()), Challenge{Line: line})
		checkProof(t, b, proof)
		if proof.Notice != want {
			t.Errorf("%s: %q", line, proof.Notice)
		}
	}
}

func TestAPairingIsAnsweredByItsPartner(t *testing.T) {
	solver := sample.Solver(t, engine.Standard(5, 5, engine.O))
	start := solver.Game().Start()
	pairs := prove(t, solver, start, Challenge{}).Stages[0].Leaf.Pairs
	for cell := range start.Moves().All() {
		proof := prove(t, solver, start, Challenge{Line: position.PathOf([]engine.Cell{cell})})
		answer := proof.Stages[2]
		if !slices.Equal(proof.FirstPairing(2), pairs) {
			t.Errorf("after %d the pairs are new: %b", cell, answer.Leaf.pairs())
		}
		if partner := pairs.Partner(cell); partner != 0 && !partner.Has(answer.Cell) || answer.Leaf == nil {
			t.Errorf("%d is answered by %+v", cell, answer)
		}
	}
}
