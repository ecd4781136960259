package proof

import (
	"slices"
	"strings"
	"testing"

	oracle "tictac/app/internal/dev/naive"
	"tictac/app/internal/dev/sample"
	"tictac/app/internal/explain/pairing"
	"tictac/engine"
)

// dangerous returns the lines that would give the attacker the game.
func dangerous(b oracle.Board, attacker byte) [][]int {
	if b.Misere {
		return b.OpenLines(oracle.Rival(attacker))
	}
	return b.OpenLines(attacker)
}

// pairable tries every way to pair the lines.
func pairable(b oracle.Board, lines [][]int, used engine.Cells) bool {
	if len(lines) == 0 {
		return true
	}
	for _, first := range lines[0] {
		for _, second := range lines[0] {
			pair := sample.Cells([]int{first, second})
			if first >= second || b.Cells[first] != '.' || b.Cells[second] != '.' || pair&used != 0 {
				continue
			}
			covered := func(line []int) bool { return sample.Cells(line)&pair == pair }
			if pairable(b, slices.DeleteFunc(slices.Clone(lines), covered), used|pair) {
				return true
			}
		}
	}
	return false
}

func checkPairs(t *testing.T, b oracle.Board, attacker byte, pairs []engine.Cells) {
	t.Helper()
	free := sample.Cells(b.Moves())
	for _, pair := range pairs {
		if pair.Len() != 2 || pair&free != pair {
			t.Fatalf("%v: the pairs %b overlap or are not empty", b, pairs)
		}
		free &^= pair
	}
	for _, line := range dangerous(b, attacker) {
		if !slices.ContainsFunc(pairs, func(pair engine.Cells) bool { return sample.Cells(line)&pair == pair }) {
			t.Fatalf("%v: the line %v holds none of %b", b, line, pairs)
		}
	}
}

// pairingHolds plays the plan that the words describe, in every way that they allow, against every attack.
func pairingHolds(b oracle.Board, attacker byte, pairs []engine.Cells, done map[string]bool) bool {
	moves := b.Moves()
	if moves == nil || done[b.Cells] {
		return moves != nil || b.Result(attacker) <= 0
	}
	done[b.Cells] = true
	if b.Turn() != attacker {
		var started, fresh, own engine.Cells
		for _, pair := range pairs {
			marks := ""
			for cell := range pair.All() {
				marks += strings.Trim(b.Cells[cell:cell+1], ".")
			}
			switch marks {
			case "":
				fresh |= pair
			case string(rune(attacker)):
				started |= pair
			default:
				own |= pair
			}
		}
		allowed := sample.Cells(moves)
		switch {
		case !b.Misere && allowed&started != 0:
			allowed &= started
		case b.Misere && allowed&^fresh&^own != 0:
			allowed &^= fresh | own
		case b.Misere:
			allowed &= fresh
		}
		moves = slices.DeleteFunc(moves, func(cell int) bool { return !allowed.Has(engine.Cell(cell)) })
	}
	fails := func(cell int) bool { return !pairingHolds(b.Play(cell), attacker, pairs, done) }
	return len(moves) > 0 && !slices.ContainsFunc(moves, fails)
}

// losesAtOnce reports whether a move completes a line in misère play, or else lets the rival complete one.
func losesAtOnce(b oracle.Board, cell int) bool {
	if b.Misere {
		return b.Play(cell).HasLine(b.Turn())
	}
	return len(b.Play(cell).Completions(oracle.Rival(b.Turn()))) > 0
}

// forcedMoves returns the moves that a forced line may go on with.
func forcedMoves(b oracle.Board, attacker byte) []int {
	if b.Turn() != attacker {
		return b.Moves()
	}
	if safe := slices.DeleteFunc(b.Moves(), func(cell int) bool { return losesAtOnce(b, cell) }); len(safe) == 1 {
		return safe
	}
	return nil
}

func pairableWithin(b oracle.Board, attacker byte, moves int) bool {
	leadsThere := func(cell int) bool { return pairableWithin(b.Play(cell), attacker, moves-1) }
	return pairable(b, dangerous(b, attacker), 0) ||
		moves > 0 && slices.ContainsFunc(forcedMoves(b, attacker), leadsThere)
}

func firstTrueGround(b oracle.Board, attacker byte) Ground {
	switch {
	case dangerous(b, attacker) == nil:
		return NoLine
	case pairableWithin(b, attacker, 0):
		return Paired
	case pairableWithin(b, attacker, maxForcedMoves):
		return PairedSoon
	}
	return EveryTryIsMet
}

func TestEveryDrawGetsItsFirstTrueReason(t *testing.T) {
	type kind struct {
		ground        Ground
		misere, large bool
	}
	seen := map[kind]bool{}
	sample.Each(t, func(t *testing.T, s sample.Sample) {
		if s.Board.Moves() == nil || s.Board.Score() != 0 {
			return
		}
		defences := why(t, s.Solver, s.Position).Defences
		mover := s.Position.Turn()
		if len(defences) != 2 || defences[0].Attacker != mover || defences[1].Attacker != mover.Other() {
			t.Fatalf("%v: %+v", s.Board, defences)
		}
		for _, defence := range defences {
			checkDefence(t, s.Board, defence)
			seen[kind{defence.Ground, s.Board.Misere, !exhaustive(s.Position)}] = true
		}
	})
	if len(seen) != 4*2*2 {
		t.Errorf("only these came up: %v", seen)
	}
}

func checkDefence(t *testing.T, b oracle.Board, d Defence) {
	attacker := letter(d.Attacker)
	if want := firstTrueGround(b, attacker); d.Ground != want {
		t.Fatalf("%v: %+v, want ground %d", b, d, want)
	}
	if steals := b == b.Start() && !b.Misere && attacker == 'X'; steals != (d.Stealing != "") {
		t.Fatalf("%v: strategy stealing is %q", b, d.Stealing)
	}
	for _, cell := range d.Moves {
		if !slices.Contains(forcedMoves(b, attacker), int(cell)) {
			t.Fatalf("%v: %d is not forced in %+v", b, cell, d)
		}
		b = b.Play(int(cell))
	}
	if b.String() != d.Board || b.Result(attacker) > 0 {
		t.Fatalf("%v: %+v", b, d)
	}
	if d.Ground == EveryTryIsMet {
		checkTries(t, b, d.Tries)
		return
	}
	checkPairs(t, b, attacker, d.Pairs)
	if strings.Contains(d.Sentence, "o line is left") != (d.Pairs == nil) {
		t.Fatalf("%v: %+v", b, d)
	}
	if !pairingHolds(b, attacker, d.Pairs, map[string]bool{}) {
		t.Fatalf("%v: the plan fails: %+v", b, d)
	}
}

func checkTries(t *testing.T, b oracle.Board, tries []AnsweredTry) {
	attacker, left := b.Turn(), sample.Cells(b.Moves())
	for _, try := range tries {
		end := b
		for _, cell := range try.Moves {
			end = end.Play(int(cell))
		}
		if try.Cells()&^left != 0 || end.String() != try.Board || end.Result(attacker) > 0 {
			t.Fatalf("%v: %+v", b, try)
		}
		if try.Pairs != nil {
			checkPairs(t, end, attacker, try.Pairs)
		}
		checkEveryCoveredMove(t, b, try)
		left &^= try.Cells()
	}
	if left != 0 {
		t.Fatalf("%v: the tries %b have no answer", b, left)
	}
}

func TestEmptyBoardsShowTheirPairingsAtOnce(t *testing.T) {
	for _, c := range []struct {
		rows, cols, k, pairs int
		misere               bool
	}{{5, 5, 5, 12, false}, {5, 5, 5, 12, true}, {6, 6, 6, 14, false}, {8, 8, 7, 22, false}} {
		solver := sample.Solver(t, engine.Rules{Rows: c.rows, Cols: c.cols, K: c.k, First: engine.O, Misere: c.misere})
		for _, attacker := range []engine.Mark{engine.O, engine.X} {
			defence := must(plainDefence(t.Context(), solver.Game().Start(), attacker))
			if defence.Ground != Paired || len(defence.Pairs) < c.pairs {
				t.Fatalf("%+v: %+v", c, defence)
			}
			checkPairs(t, oracle.NewGame(c.rows, c.cols, c.k, c.misere).Start(), letter(attacker), defence.Pairs)
		}
	}
}

func TestThePairingSearchMissesNothing(t *testing.T) {
	found := 0
	for _, c := range []struct{ rows, cols, k, empty int }{{4, 4, 4, 14}, {5, 5, 4, 17}, {4, 7, 4, 16}, {6, 6, 5, 20}} {
		solver := sample.Solver(t, engine.Rules{Rows: c.rows, Cols: c.cols, K: c.k, First: engine.O})
		for _, b := range oracle.NewGame(c.rows, c.cols, c.k, false).Late(60, c.empty) {
			lines := openLines(sample.Position(t, solver, b.String()), engine.O)
			pairs, ok := pairing.Find(t.Context(), lines, pairing.Thorough)
			if ok {
				checkPairs(t, b, 'O', pairs)
				found++
			} else if pairable(b, b.OpenLines('O'), 0) {
				t.Fatalf("%v has a pairing", b)
			}
		}
	}
	if found < 40 || found > 200 {
		t.Errorf("%d of 240 boards have a pairing, which tests too little", found)
	}
}
