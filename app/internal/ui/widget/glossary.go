package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Term is a word and what it means.
type Term struct{ Name, Meaning string }

// Glossary lists terms under a heading.
func Glossary(title string, terms []Term) app.UI {
	var rows []app.UI
	for _, term := range terms {
		rows = append(rows, Text("dt", term.Name), Text("dd", term.Meaning))
	}
	return El("section.stack", Text("h2", title), El("dl.glossary", rows...))
}
