package learn

import (
	"context"
	"slices"

	"tictac/engine"
)

// Report is all that is shown of a learner after its training.
type Report struct {
	Settings Settings
	// First is the mark that starts, and Side the learner's.
	First, Side engine.Mark
	// Chances are for a game without exploring, against each opponent.
	Chances [Perfect + 1]Chances
	// Curve follows the chances against its own opponent, and Best is the most that any player can make of that one.
	Curve []Point
	Best  Chances
	// EmptiedAt has the games that took the last bead from a box for MENACE's first move. Moving second, it has three.
	EmptiedAt []int
	Boxes     []Box
	// Mistakes are among the Choices positions that can come up in its games.
	Mistakes []Mistake
	Choices  int
	// NextGame is the game that training would go on with, and its update.
	NextGame []Step
}

// Point is the chances after some games.
type Point struct {
	Games int
	Chances
}

// Box is a board with what the learner holds for its moves: beads, or values.
type Box struct {
	Board engine.Board
	// Each of Cells has a label, and the chance in hundredths that it is played.
	Cells      engine.Cells
	Labels     []string
	Hundredths []int
}

// Train trains a learner from nothing, and measures it.
func Train(ctx context.Context, first engine.Mark, s Settings) (*Report, error) {
	// The curve's scale is logarithmic, so each point is about a twelfth further on than the last.
	const spacing = 12
	t := newTrainer(first, s)
	r := &Report{Settings: s, First: first, Side: t.side, Best: t.bestChances(t.side, t.opponent)}
	due, stocked := 0, t.firstBoxes()
	measure := func(done int) {
		if done == due || done == s.Games {
			r.Curve = append(r.Curve, Point{done, t.chances(t.side, t.odds, t.opponent)})
			due += 1 + due/spacing
		}
		if i := slices.IndexFunc(stocked, func(n *node) bool { return t.odds(n) == odds{} }); i >= 0 {
			r.EmptiedAt, stocked = append(r.EmptiedAt, done), slices.Delete(stocked, i, i+1)
		}
	}
	measure(0)
	if err := t.train(ctx, s.Games, measure); err != nil {
		return nil, err
	}
	for against, opponent := range opponents {
		r.Chances[against] = t.chances(t.side, t.odds, opponent)
	}
	for _, n := range t.classes {
		if n.hasChoice(t.side) {
			r.Boxes = append(r.Boxes, t.box(n))
		}
	}
	r.Mistakes, r.Choices = t.mistakes()
	r.NextGame = t.demonstrate(s.Against)
	return r, nil
}

// firstBoxes are the boards on which MENACE makes its first move. The other learner has no boxes.
func (t *trainer) firstBoxes() (boxes []*node) {
	if _, hasBoxes := t.machine.(*menace); !hasBoxes {
		return nil
	}
	for _, n := range t.classes {
		if n.Board().Marks() < 2 && n.hasChoice(t.side) {
			boxes = append(boxes, n)
		}
	}
	return boxes
}

func (t *trainer) box(n *node) Box {
	box, o := Box{Board: n.Board()}, t.odds(n)
	for i, m := range n.moves {
		if label := t.label(m); label != "" && n.hasChoice(t.side) {
			box.Cells |= engine.CellsOf(m.cell)
			box.Labels = append(box.Labels, label)
			box.Hundredths = append(box.Hundredths, 100*o[i]/max(1, o.total()))
		}
	}
	return box
}
