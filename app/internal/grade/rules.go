package grade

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
	return [...]opening{
		{cause{}, firstStarts, legalIfFirst},
		{cause{other + " moved first", "The boards are those of a game that " + other + " starts, but " + right + " moves first."}, otherStarts, legalIfOther},
		{cause{"either player starts", "The program lets either player start, but " + right + " always moves first."}, firstStarts | otherStarts, legalIfFirst | legalIfOther},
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
	{cause: cause{playAfterWin, "The program rejects boards on which both players have a line, but does not check that the winner made the last move."}, never: bothWon},
}

type selection struct {
	cause
	// A board is printed if it has none of without, and some of with if that is set.
	without, with traits
}

var doubleWinsRejected = cause{"double wins rejected", "The program drops boards with more than one line, but one move can complete two lines at once."}

const finishedLeftOut = "finished boards left out"

var selections = [...]selection{
	{},
	{cause: doubleWinsRejected, without: doubleWin},
	{cause: doubleWinsRejected, without: doubleWin | bothWon},
	{cause: cause{finishedLeftOut, "The program stops before it records a board that is won or full, but the last board of a game counts too."}, without: won | full},
	{cause: cause{finishedLeftOut, "The program stops before it records a board that is won, but the last board of a game counts too."}, without: won},
	{cause: cause{"full boards left out", "The program stops one move early, and never records a board whose cells are all taken."}, without: full},
	{cause: cause{"finished boards only", "The program records a board only when the game ends, but the boards on the way count too."}, with: won | full},
	{cause: cause{"won boards only", "The program records a board only when a player has won, but all other boards of a game count too."}, with: won},
	{cause: cause{"full boards only", "The program records a board only when every cell is taken, but the boards on the way count too."}, with: full},
}

var anyFilling = cause{"any filling", "The program prints every way to fill the cells, whether or not players taking turns can reach it."}

type gameIdea struct {
	opening   opening
	ending    ending
	selection selection
}

func (g gameIdea) prints(t traits) bool {
	return t.has(g.opening.fits) && (!g.ending.stopsPlay || t.has(g.opening.legal)) &&
		!t.has(g.ending.never|g.selection.without) && (g.selection.with == 0 || t.has(g.selection.with))
}

// gives reports whether an idea yields just the listed classes. Listed classes
// are distinct, so equal counts for each set of traits mean equal sets.
func (g gameIdea) gives(listed, all *census) bool {
	for t, count := range listed {
		want := 0
		if g.prints(traits(t)) {
			want = all[t]
		}
		if count != want {
			return false
		}
	}
	return true
}

// explainClasses finds the fewest mistakes about the game that give exactly the
// classes of symmetric boards that a list covers.
func (c *Checker) explainClasses(ctx context.Context, l *list) (causes []cause, found bool, err error) {
	listed := c.traits.censusOf(l.classes)
	classes := 0
	for _, count := range listed {
		classes += count
	}
	if classes == 0 {
		return nil, false, nil
	}
	all, err := c.traits.censusOfAll(ctx)
	if err != nil {
		return nil, false, err
	}
	for _, opening := range openings(c.game.Rules().First) {
		for _, ending := range endings {
			for _, selection := range selections {
				mistakes := slices.DeleteFunc([]cause{opening.cause, ending.cause, selection.cause}, func(c cause) bool { return c == cause{} })
				if (!found || len(mistakes) < len(causes)) && (gameIdea{opening, ending, selection}).gives(listed, all) {
					causes, found = mistakes, true
				}
			}
		}
	}
	if !found && classes == classesOfFillings(c.game) {
		return []cause{anyFilling}, true, nil
	}
	return causes, found, nil
}
