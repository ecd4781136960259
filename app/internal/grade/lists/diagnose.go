package lists

import (
	"cmp"
	"context"
	"strings"

	"tictac/app/internal/grade"
	"tictac/app/internal/words"
)

var (
	duplicatesKept = cause{"duplicates kept",
		"The program prints a board each time it reaches it. Collect the boards in a set first."}
	listRepeated = cause{"list repeated",
		"The whole list comes more than once. Does the program print it again, " +
			"or was its output added to an old file with >>?"}
	notSorted = cause{"not sorted",
		"The program does not sort its lines as strings, with space before O before X."}
)

// strayLines is how many wrong lines of one kind are a slip, and no sign of a bug.
const strayLines = 2

// diagnose returns the mistakes that give exactly a list's boards, or nil.
//
// Two questions are independent, so every combination is covered without being
// tried: which classes of symmetric boards the list touches, and which images
// of each class it has.
func (c *Checker) diagnose(ctx context.Context, l *list, report Report) (*grade.Bug, error) {
	// The few lines that could be read may fit a bug by chance.
	if l.malformed.Count > len(l.entries)/4 {
		return nil, nil
	}
	causes, found, err := c.explainClasses(ctx, l)
	imagesToo := false
	if err == nil && !found && report.Group(Missing).Count == 0 && report.Group(Unreachable).Count > strayLines {
		causes, imagesToo, found = l.explainWins(ctx)
	}
	if err != nil || !found {
		return nil, cmp.Or(err, ctx.Err())
	}
	// The kinds of finding that can show each cause, in the order of the causes.
	var evidence []string
	if len(causes) > 0 {
		evidence = append(evidence, Unreachable, Missing)
	}
	var aboutImages []cause
	if !imagesToo {
		aboutImages, found = l.explainImages()
	}
	if !found {
		return nil, ctx.Err()
	}
	if len(aboutImages) > 0 && (len(causes) > 0 || report.Group(NonCanonical).Count > strayLines) {
		causes, evidence = append(causes, aboutImages...), append(evidence, NonCanonical)
	}
	if report.Group(Duplicate).Count > strayLines {
		causes, evidence = append(causes, l.whyDuplicates()), append(evidence, Duplicate)
	}
	if report.Group(OutOfOrder).Count > strayLines {
		causes, evidence = append(causes, notSorted), append(evidence, OutOfOrder)
	}
	for _, kind := range evidence {
		if findings := report.Group(kind).Findings; len(findings) > 0 {
			return newBug(causes, kind, findings[0]), ctx.Err()
		}
	}
	return nil, ctx.Err()
}

// whyDuplicates tells boards that are kept each time from a list that is there several times over.
func (l *list) whyDuplicates() cause {
	period := l.boards.len()
	for i, e := range l.entries {
		if len(l.entries)%period != 0 || e.packed != l.entries[i%period].packed {
			return duplicatesKept
		}
	}
	return listRepeated
}

func newBug(causes []cause, kind string, shown grade.Finding) *grade.Bug {
	note := words.Say("This board is line ", shown.Line, " of your list. ", shown.Message)
	bug := &grade.Bug{Board: shown.Board, BoardNote: note}
	if kind == Missing {
		bug.BoardNote = words.Say("A legal game reaches this board, but the list has no image of it.")
	}
	var sentences []string
	for _, c := range causes {
		bug.Causes, sentences = append(bug.Causes, c.name), append(sentences, c.explanation)
	}
	bug.Explanation = strings.Join(sentences, " ")
	return bug
}
