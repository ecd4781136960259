package lists

import (
	"context"
	"slices"

	"tictac/engine"
)

// cause is one mistake in a program. The zero value is no mistake.
type cause struct{ name, explanation string }

// A program's idea of the game is one choice from each of three lists: who
// starts, what a win does, and which boards are printed. Each list has the right
// choice first.

type opening struct {
	cause
	fits, legal traits
}

func openings(first engine.Mark) [3]opening {
	right, other := first.String(), first.Other().String()
	otherFirst := cause{other + " moved first",
		"The boards are those of a game that " + other + " starts, but " + right + " moves first."}
	either := cause{"either player starts", "The program lets either player start, but " + right + " always moves first."}
	return [...]opening{
		{cause{}, firstStarts, legalIfFirst},
		{otherFirst, otherStarts, legalIfOther},
		{either, firstStarts | otherStarts, legalIfFirst | legalIfOther},
	}
}

type ending struct {
	cause
	// stopsPlay keeps only legal boards; never is what no board may have.
	stopsPlay bool
	never     traits
}

const playAfterWin = "play after a win"

var endings = [...]ending{
	{stopsPlay: true},
	{cause: cause{playAfterWin, "The program goes on placing marks after a line is completed, when the game is over."}},
	{never: bothWon, cause: cause{playAfterWin, "The program rejects boards on which both players have a line, " +
		"but does not check that the winner made the last move."}},
}

type selection struct {
	cause
	// A board is printed if it has none of without, and some of with if that is set.
	without, with traits
}

var doubleWinsRejected = cause{"double wins rejected",
	"The program drops boards with more than one line, but one move can complete two lines at once."}

const lastCounts, wayCounts = ", but the last board of a game counts too.", ", but the boards on the way count too."

// Of two selections that give the same list, the first is named, so the narrower comes first.
var selections = [...]selection{
	{},
	{without: doubleWin, cause: doubleWinsRejected},
	{without: doubleWin | bothWon, cause: doubleWinsRejected},
	{without: won, cause: cause{"won boards left out",
		"The program stops before it records a board that is won" + lastCounts}},
	{without: full, cause: cause{"full boards left out",
		"The program stops one move early, and never records a board whose cells are all taken."}},
	{without: won | full, cause: cause{"finished boards left out",
		"The program stops before it records a board that is won or full" + lastCounts}},
	{with: won, cause: cause{"won boards only", "The program records a board only when a player has won" + wayCounts}},
	{with: full, cause: cause{"full boards only",
		"The program records a board only when every cell is taken" + wayCounts}},
	{with: won | full, cause: cause{"finished boards only",
		"The program records a board only when the game ends" + wayCounts}},
}

var anyFilling = cause{"any filling",
	"The program prints every way to fill the cells, whether or not players taking turns can reach it."}

type gameIdea struct {
	opening   opening
	ending    ending
	selection selection
}

func (g gameIdea) prints(t traits) bool {
	return t.has(g.opening.fits) && (!g.ending.stopsPlay || t.has(g.opening.legal)) &&
		!t.has(g.ending.never|g.selection.without) && (g.selection.with == 0 || t.has(g.selection.with))
}

// gives reports whether an idea yields just the listed classes, but for all those with some numbers of marks.
// Listed classes are distinct, so equal counts for each set of traits mean equal sets.
func (g gameIdea) gives(listed, all *census) (leftOut, due []int, ok bool) {
	for marks := range listed {
		var want level
		for t, count := range all[marks] {
			if count > 0 && g.prints(traits(t)) {
				want[t] = count
			}
		}
		switch {
		case want == level{} && listed[marks] == want:
			continue
		case listed[marks] == level{}:
			leftOut = append(leftOut, marks)
		case listed[marks] != want:
			return nil, nil, false
		}
		due = append(due, marks)
	}
	return leftOut, due, true
}

// explainClasses finds the fewest mistakes about the game that give exactly the
// classes of symmetric boards that a list covers.
func (c *Checker) explainClasses(ctx context.Context, l *list) (causes []cause, found bool, err error) {
	listed, classes := c.traits.censusOf(l.classes)
	if classes == 0 {
		return nil, false, nil
	}
	all, err := c.traits.censusOfAll(ctx)
	if err != nil {
		return nil, false, err
	}
	least, first := 0, c.game.Rules().First
	for i, opening := range openings(first) {
		for _, ending := range endings {
			for _, selection := range selections {
				leftOut, due, ok := gameIdea{opening, ending, selection}.gives(listed, all)
				if !ok {
					continue
				}
				levels := explainLevels(leftOut, due, [...]engine.Mark{first, first.Other(), first}[i])
				mistakes := slices.Concat([]cause{opening.cause, ending.cause}, levels, []cause{selection.cause})
				mistakes = slices.DeleteFunc(mistakes, func(c cause) bool { return c == cause{} })
				// Of as many mistakes, those that leave out no whole number of marks say more.
				if weight := 2*len(mistakes) + min(len(levels), 1); !found || weight < least {
					causes, found, least = mistakes, true, weight
				}
			}
		}
	}
	if !found && classes == classesOfFillings(c.game) {
		return []cause{anyFilling}, true, nil
	}
	return causes, found, nil
}
