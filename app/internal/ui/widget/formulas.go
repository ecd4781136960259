package widget

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// UnbrokenFormulas keeps each formula of a sentence, such as "α ≥ β", on one line.
func UnbrokenFormulas(sentence string) (pieces []app.UI) {
	isRelation := func(word string) bool { return slices.Contains([]string{"= ", "≥ ", "≤ ", "< "}, word) }
	list, written := strings.SplitAfter(sentence, " "), 0
	for start := 0; start < len(list); start++ {
		end := start + 1
		for end+1 < len(list) && isRelation(list[end]) {
			end += 2
		}
		if end > start+1 {
			formula, space := strings.CutSuffix(strings.Join(list[start:end], ""), " ")
			pieces = append(pieces, app.Text(strings.Join(list[written:start], "")), Text("span.formula", formula),
				app.Text(Pick(space, " ", "")))
			start, written = end-1, end
		}
	}
	return append(pieces, app.Text(strings.Join(list[written:], "")))
}
