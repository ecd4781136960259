package lists

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"tictac/app/internal/words"
	"tictac/engine"
)

var (
	noSymmetry = cause{"no symmetry",
		"The program prints every image of a board, but boards that turn or flip into each other count as one."}
	rotationsOnly = cause{"rotations only",
		"The program merges boards that turn into each other, but not those that are mirror images."}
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
		// Other programs can print this list, and it cannot tell them apart.
		if len(idea.causes) > 0 && len(idea.merged) > 1 {
			const onlyRotations = 1<<(engine.Rotate270+1) - 1
			others := slices.DeleteFunc(l.fittingImageSets(all), func(set imageSet) bool { return set == onlyRotations })
			if choices := nameMissed(others, all); len(choices) > 0 {
				idea.causes[0].explanation += " The list is the same if it only leaves out " + orElse(choices) + "."
			}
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

// An imageSet has a bit for each of a game's symmetries that a program tries.
type imageSet uint

// explainMissedSymmetries tries programs that compare only some of a board's images.
func (l *list) explainMissedSymmetries(all []engine.Symmetry) (causes []cause, found bool) {
	fitting := l.fittingImageSets(all)
	if len(fitting) == 0 {
		return nil, false
	}
	fewest, most, single := len(all), 0, 0
	for _, set := range fitting {
		missed := len(all) - bits.OnesCount(uint(set))
		fewest, most = min(fewest, missed), max(most, missed)
		if missed == 1 {
			single++
		}
	}
	count := words.Number(fewest)
	if most > fewest {
		count += " to " + words.Number(most)
	}
	explanation := fmt.Sprintf("The program leaves out %s of a board's %d images when it looks for the smallest. ",
		count, len(all))
	const fewChoices = 4
	switch choices := nameMissed(fitting, all); {
	case single == len(all):
		explanation += "Leaving out any one gives this same list, so the list cannot show which."
	case len(choices) > 0 && len(choices) <= fewChoices:
		explanation += "Several choices give this same list. If the program tries the board itself, it leaves out " +
			orElse(choices) + "."
	default:
		explanation += fmt.Sprintf("%d choices give this same list, so the list cannot show which.", len(fitting))
	}
	return []cause{{"symmetries missed", explanation}}, true
}

// nameMissed names the images that each set lacks, for the sets that have the board itself.
func nameMissed(sets []imageSet, all []engine.Symmetry) (choices []string) {
	for _, set := range sets {
		var missed []string
		for i, s := range all {
			if set>>i&1 == 0 {
				missed = append(missed, s.String())
			}
		}
		if set&1 == 1 {
			choices = append(choices, words.List(missed, "and"))
		}
	}
	return choices
}

func orElse(choices []string) string { return strings.Join(choices, "; or else ") }

// An imageProgram prints the smallest of some images of each board, or else
// filters: it prints the boards that none of those images makes smaller.
type imageProgram struct {
	tries   imageSet
	filters bool
}

// fittingImageSets returns every set of images, but the full one, with which a program prints the list.
func (l *list) fittingImageSets(all []engine.Symmetry) (fitting []imageSet) {
	var programs []imageProgram
	for set := imageSet(1); set < 1<<len(all)-1; set++ {
		programs = append(programs, imageProgram{set, false})
		if set&1 == 1 {
			programs = append(programs, imageProgram{set, true})
		}
	}
	after := l.compositions(all)
	for _, class := range l.classes {
		ranks, listed := l.rankImages(class.board(), all)
		programs = slices.DeleteFunc(programs, func(p imageProgram) bool { return p.prints(ranks, after) != listed })
		if len(programs) == 0 {
			return nil
		}
	}
	for _, p := range programs {
		fitting = append(fitting, p.tries)
	}
	return slices.Compact(fitting)
}

// compositions returns, for each two symmetries, the one that does the first and then the second.
func (l *list) compositions(all []engine.Symmetry) (after [][]int) {
	lopsided := engine.NewBoard(1, 2)
	images := l.images(nil, lopsided, all)
	for _, image := range images {
		var row []int
		for _, s := range all {
			row = append(row, slices.Index(images, l.game.Image(image, s)))
		}
		after = append(after, row)
	}
	return after
}

// rankImages returns how many images are smaller than each, and a bit for the rank of each that is listed.
func (l *list) rankImages(b engine.Board, all []engine.Symmetry) (ranks [8]int, listed uint) {
	var images [8]engine.Board
	for i, s := range all {
		images[i] = l.game.Image(b, s)
	}
	for i, image := range images[:len(all)] {
		for _, other := range images[:len(all)] {
			if other.Compare(image) < 0 {
				ranks[i]++
			}
		}
		if l.boards.has(image) {
			listed |= 1 << ranks[i]
		}
	}
	return ranks, listed
}

// prints returns a bit for the rank of each image of a board that the program prints.
func (p imageProgram) prints(ranks [8]int, after [][]int) (printed uint) {
	for start, row := range after {
		least := len(ranks)
		for s, image := range row {
			if p.tries>>s&1 == 1 {
				least = min(least, ranks[image])
			}
		}
		if !p.filters || least == ranks[start] {
			printed |= 1 << least
		}
	}
	return printed
}
