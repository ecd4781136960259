package bugs

import (
	"fmt"
	"math"
	"slices"
	"sort"
	"strings"

	"tictac/app/internal/words"
)

// Bug is what is wrong with a program. Its JSON is a public format.
type Bug struct {
	// Causes are those that every fitting program has. If several programs fit
	// equally, Alternatives has what else each needs, and Causes may be empty.
	Causes       []string   `json:"causes"`
	Alternatives [][]string `json:"alternatives,omitempty"`
	// Title names the causes in words.
	Title       string `json:"title"`
	Explanation string `json:"explanation"`
}

// What it takes to name a cause.
const (
	// leastWrong answers must be wrong in all, and leastWitnesses must need each cause.
	leastWrong     = 3
	leastWitnesses = 2
	// mostChance is how likely as many answers spoilt at random may be to fit.
	mostChance = 1e-4
	// A program stays a rival while the answers are this share as likely under it as under the best.
	rivalShare = 1e-4
)

// A fit is a model that gives all of the answers.
type fit struct {
	model
	// logLikelihood is that of the answers, which is 0 unless ties are broken at random.
	logLikelihood float64
	// convincing reports whether there is evidence enough for each cause. It may search.
	convincing func() bool
}

// logChanceOfHitting is that of spoiling just the given few of some answers at random.
func logChanceOfHitting(few, answers int) (sum float64) {
	for i := range few {
		sum += math.Log(float64(few-i) / float64(answers-i))
	}
	return sum
}

func beyondChance(wrong int, logChance float64) bool {
	return wrong >= leastWrong && logChance <= math.Log(mostChance)
}

// name says what the fits have in common, or returns nil.
func (l *lab) name(fits []fit) (*Bug, error) {
	fits = simplest(fits)
	convinced := slices.ContainsFunc(fits, func(f fit) bool { return len(f.model) > 0 && f.convincing() })
	if l.err != nil || !convinced {
		return nil, l.err
	}
	var sets []causeSet
	shared := ^causeSet(0)
	for _, f := range fits {
		shared &= f.causes()
		sets = append(sets, f.causes())
	}
	sort.Slice(sets, func(i, j int) bool { return sets[i] < sets[j] })
	sets = slices.Compact(sets)
	bug := &Bug{Causes: shared.names(), Title: shared.title()}
	var sentences []string
	for i, c := range shared.list() {
		subject := "The program "
		if i > 0 {
			subject = "It also "
		}
		sentences = append(sentences, subject+l.account(c, fits)+".", causes[c].advice)
	}
	if len(sets) > 1 {
		for _, set := range sets {
			bug.Alternatives = append(bug.Alternatives, (set &^ shared).names())
		}
		sentences = append(sentences, undecided(sets, shared))
	}
	if shared == 0 {
		bug.Title = "one of several"
	}
	bug.Explanation = strings.Join(sentences, " ")
	return bug, nil
}

// simplest drops the fits that are far less likely than the best, and those
// with a cause that another does without.
func simplest(fits []fit) []fit {
	best := math.Inf(-1)
	for _, f := range fits {
		best = max(best, f.logLikelihood)
	}
	fits = slices.DeleteFunc(fits, func(f fit) bool { return f.logLikelihood < best+math.Log(rivalShare) })
	sets := map[causeSet]bool{}
	for _, f := range fits {
		sets[f.causes()] = true
	}
	return slices.DeleteFunc(fits, func(f fit) bool {
		own := f.causes()
		for other := range sets {
			if other != own && other&own == other {
				return true
			}
		}
		return false
	})
}

// account says what the program does, as exactly as all of the fits allow.
func (l *lab) account(c cause, fits []fit) string {
	var accounts []string
	lines, nearest, furthest := l.everyLine(), math.MaxInt, 0
	for _, fit := range fits {
		for _, f := range fit.model {
			if f.cause == c {
				accounts = append(accounts, f.does)
				lines, nearest, furthest = lines&f.lines, min(nearest, f.horizon), max(furthest, f.horizon)
			}
		}
	}
	switch agreed := len(slices.Compact(accounts)) == 1; {
	case agreed && accounts[0] != "":
		return accounts[0]
	case c == lineMissed && lines != 0:
		return "misses " + l.nameLines(lines) + ", and these answers leave open whether that is all"
	case c == shallowSearch:
		return looksAhead(fmt.Sprintf("%d to %d plies", nearest, furthest))
	}
	return causes[c].does
}

// undecided words the causes between which the answers cannot choose.
func undecided(sets []causeSet, shared causeSet) string {
	var options []string
	var all causeSet
	for _, set := range sets {
		options = append(options, "that "+(set&^shared).title())
		all |= set &^ shared
	}
	opening := "Several causes fit these answers equally: "
	if shared != 0 {
		opening = "There is a further fault, and several causes fit it equally: "
	}
	const inValidity = 1<<countsUnchecked | 1<<bothLines | 1<<moveAfterWin | 1<<doubleWin
	const inEnding = 1<<lineMissed | 1<<fullBoardDraw
	place := "give these very answers"
	switch {
	case all&^inValidity == 0:
		place = "lie in the test for an invalid board"
	case all&^inEnding == 0:
		place = "lie in the test for the end of the game"
	case all&(inValidity|inEnding) == 0:
		place = "lie in the search"
	}
	return opening + words.List(options, "or") + ". They all " + place + ", and more cases may tell them apart."
}
