package solvers

import (
	"cmp"
	"fmt"
	"slices"
	"sort"

	"tictac/app/internal/explain"
	"tictac/app/internal/position"
	"tictac/app/internal/words"
	"tictac/engine"
)

// mostFailures is how many wrong boards a report shows, the smallest included.
const mostFailures = 13

// simpler orders answers by the marks on their boards, and then as the cases are ordered.
func simpler(a, b *marked) int {
	first, second := a.board.unpack(), b.board.unpack()
	return cmp.Or(first.Marks()-second.Marks(), first.Compare(second))
}

// showFailures picks the simplest wrong board of each class of images, and the simplest slow win.
func (k *marking) showFailures(r *Report) error {
	type class struct {
		simplest *marked
		images   int
	}
	var classes []class
	var slowest *marked
	places := map[packed]int{}
	for i := range k.marked {
		m := &k.marked[i]
		if m.outcome == slowWin && (slowest == nil || simpler(m, slowest) < 0) {
			slowest = m
		}
		if !m.wrong() {
			continue
		}
		canonical, _ := k.game.Canonical(m.board.unpack())
		place, met := places[pack(canonical)]
		if !met {
			place, classes = len(classes), append(classes, class{simplest: m})
			places[pack(canonical)] = place
		}
		classes[place].images++
		if simpler(m, classes[place].simplest) < 0 {
			classes[place].simplest = m
		}
	}
	sort.Slice(classes, func(i, j int) bool { return simpler(classes[i].simplest, classes[j].simplest) < 0 })
	r.Classes = len(classes)
	for i, c := range classes[:min(len(classes), mostFailures)] {
		f, err := k.failure(*c.simplest, c.images)
		switch {
		case err != nil:
			return err
		case i == 0:
			r.Smallest = f
		default:
			r.More = append(r.More, *f)
		}
	}
	var err error
	if slowest != nil {
		r.Slowest, err = k.failure(*slowest, 0)
	}
	return err
}

func (k *marking) failure(m marked, images int) (*Failure, error) {
	board := m.board.unpack()
	f := &Failure{Board: k.game.Format(board), Line: int(m.line), Got: m.answer.String(), Images: images}
	if k.style.form == verdictWord {
		judgement, err := explain.Judge(k.ctx, k.solver, board)
		if err != nil {
			return nil, err
		}
		f.Want, f.Reason = m.truth.String(), judgement.Reason
		if judgement.Value.Plies > 0 {
			how, err := k.howItIsWon(board)
			f.Reason += " " + how
			return f, err
		}
		return f, nil
	}
	position, moves, err := k.movesOn(board)
	if err != nil {
		return nil, err
	}
	f.Better = slices.Collect(explain.Best(position, moves).All())
	f.Want, f.Reason = k.style.move(f.Better[0], k.rules), k.whyWorse(m, position, moves)
	if cell := k.style.cell(m.answer, k.rules); cell != offBoard {
		f.Played = []engine.Cell{cell}
	}
	return f, nil
}

func (k *marking) movesOn(board engine.Board) (engine.Position, []engine.Move, error) {
	position, err := k.game.Position(board)
	if err != nil {
		return position, nil, err
	}
	moves, err := explain.Moves(k.ctx, k.solver, position)
	return position, moves, err
}

// howItIsWon says what the player to move can do about a game that is decided.
func (k *marking) howItIsWon(board engine.Board) (string, error) {
	pos, moves, err := k.movesOn(board)
	if err != nil {
		return "", err
	}
	mover, best := pos.Turn(), explain.Best(pos, moves)
	if k.rules.Winner(valueOf(moves, best).Verdict) != mover {
		return fmt.Sprintf("%v is to move, and every move loses.", mover), nil
	}
	return fmt.Sprintf("%v is to move, and takes %s.", mover, position.Places(k.rules, best, "or")), nil
}

// valueOf returns the value after the first of some moves.
func valueOf(moves []engine.Move, cells engine.Cells) engine.Value {
	return moves[slices.IndexFunc(moves, func(m engine.Move) bool { return cells.Has(m.Cell) })].Value
}

// whyWorse compares the move that was made with the best.
func (k *marking) whyWorse(m marked, pos engine.Position, moves []engine.Move) string {
	mover, best := pos.Turn(), explain.Best(pos, moves)
	instead := fmt.Sprintf("After %s, %s.", position.Places(k.rules, best, "or"), k.prospect(valueOf(moves, best), mover))
	if m.outcome == illegalMove {
		return k.whyIllegal(m) + " " + instead
	}
	cell := k.style.cell(m.answer, k.rules)
	result := k.prospect(valueOf(moves, engine.CellsOf(cell)), mover)
	return fmt.Sprintf("%v takes %s, and %s. %s", mover, position.Place(k.rules, cell), result, instead)
}

// prospect words the value after a move.
func (k *marking) prospect(after engine.Value, mover engine.Mark) string {
	winner := k.rules.Winner(after.Verdict)
	switch {
	case winner == engine.Empty:
		return "best play ends in a draw"
	case after.Plies == 0:
		return fmt.Sprintf("%v has won", winner)
	case k.rules.Misere:
		return fmt.Sprintf("%v can force a win: %v must complete a line within %s",
			winner, winner.Other(), words.Count(explain.MovesIn(after.Plies), "more move"))
	case winner == mover:
		return fmt.Sprintf("%v can win in %s", winner, words.Count(explain.MovesIn(after.Plies), "more move"))
	}
	return fmt.Sprintf("%v can win in %s", winner, explain.Length(after.Plies))
}

func (k *marking) whyIllegal(m marked) string {
	cell := k.style.cell(m.answer, k.rules)
	if cell == offBoard {
		return fmt.Sprintf("The move %v is not on the board.", m.answer)
	}
	return fmt.Sprintf("The move %v is %s, which %v has taken.", m.answer,
		position.Place(k.rules, cell), m.board.unpack().At(cell))
}
