package grade

import (
	"math/bits"
	"slices"
	"strings"

	"tictac/engine"
)

var (
	noSymmetry    = cause{"no symmetry", "The program prints every image of a board, but boards that turn or flip into each other count as one."}
	rotationsOnly = cause{"rotations only", "The program merges boards that turn into each other, but not those that are mirror images."}
)

// explainImages finds the mistakes about symmetry that give exactly the listed
// images of each class that a list covers.
func (l *list) explainImages() (causes []cause, found bool) {
	all := l.game.Symmetries()
	rotations := slices.DeleteFunc(slices.Clone(all), func(s engine.Symmetry) bool { return s > engine.Rotate270 })
	for _, idea := range [...]struct {
		merged []engine.Symmetry
		causes []cause
	}{{all, nil}, {all[:1], []cause{noSymmetry}}, {rotations, []cause{rotationsOnly}}} {
		if !l.keepsOneOfEach(idea.merged) {
			continue
		}
		if wrong := l.explainChoice(idea.merged); wrong != (cause{}) {
			return append(idea.causes, wrong), true
		}
		// Two different programs can print this list, and it cannot tell them apart.
		if len(idea.merged) == 4 && len(all) == 8 && l.keepsSmallestUnder(all[:engine.FlipDiagonal]) {
			idea.causes[0].explanation += " Or else it tries every image but the two diagonal reflections, which gives the same list."
		}
		return idea.causes, true
	}
	return l.explainMissedSymmetries(all)
}

// images appends the distinct images of a board.
func (l *list) images(dst []engine.Board, b engine.Board, by []engine.Symmetry) []engine.Board {
	for _, s := range by {
		if image := l.game.Image(b, s); !slices.Contains(dst, image) {
			dst = append(dst, image)
		}
	}
	return dst
}

// everyImage reports whether something holds for each image of each covered class.
func (l *list) everyImage(holds func(image engine.Board) bool) bool {
	all := l.game.Symmetries()
	for _, class := range l.classes {
		for _, s := range all {
			if !holds(l.game.Image(class.board(), s)) {
				return false
			}
		}
	}
	return true
}

// keepsOneOfEach reports whether the list has exactly one board of each set
// that a group of symmetries merges.
func (l *list) keepsOneOfEach(group []engine.Symmetry) bool {
	if len(group) == len(l.game.Symmetries()) {
		return l.boards.len() == len(l.classes)
	}
	var buffer [8]engine.Board
	return l.everyImage(func(b engine.Board) bool {
		listed := 0
		for _, image := range l.images(buffer[:0], b, group) {
			if l.boards.has(image) {
				listed++
			}
		}
		return listed == 1
	})
}

// explainMissedSymmetries tries programs that compare a board with only some of
// its images, the fewest missed first.
func (l *list) explainMissedSymmetries(all []engine.Symmetry) (causes []cause, found bool) {
	for misses := 1; misses <= len(all)-2; misses++ {
		for subset := uint(0); subset < 1<<len(all); subset += 2 {
			if bits.OnesCount(subset) != misses {
				continue
			}
			var used []engine.Symmetry
			var missed []string
			for i, s := range all {
				if subset>>i&1 == 0 {
					used = append(used, s)
				} else {
					missed = append(missed, s.String())
				}
			}
			if l.keepsSmallestUnder(used) {
				return []cause{{"symmetries missed", "The list is what a program prints if it never tries these images: " + strings.Join(missed, "; ") + "."}}, true
			}
		}
	}
	return nil, false
}

// keepsSmallestUnder reports whether the list is the boards that none of some
// symmetries makes smaller, or else the smallest that they make of each board.
// The two differ when the symmetries are not a group.
func (l *list) keepsSmallestUnder(used []engine.Symmetry) bool {
	smallest := func(b engine.Board) engine.Board {
		least := b
		for _, s := range used {
			if image := l.game.Image(b, s); image.Compare(least) < 0 {
				least = image
			}
		}
		return least
	}
	if l.everyImage(func(b engine.Board) bool { return l.boards.has(b) == (smallest(b) == b) }) {
		return true
	}
	if !l.everyImage(func(b engine.Board) bool { return l.boards.has(smallest(b)) }) {
		return false
	}
	made := newBoardSet(l.game)
	l.everyImage(func(b engine.Board) bool { made.add(smallest(b)); return true })
	return made.len() == l.boards.len()
}
