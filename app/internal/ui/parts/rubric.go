package parts

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/grade"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
)

// Rubric shows a report's score, and the parts that it is made of.
func Rubric(score float64, parts []grade.Part) app.UI {
	var rows []app.UI
	for _, part := range parts {
		rows = append(rows, w.El("tr",
			w.RowHeading(app.Text(part.Name)),
			w.Text(w.Pick(part.Right < part.Cases, "td.number.astray", "td.number"),
				words.Number(part.Right)+" of "+words.Number(part.Cases)),
			w.Text("td.number", part.Points()),
		))
	}
	table := w.Table("table.figures.tally", []string{"Part", "Right", "Points"}, rows)
	return w.When(rows != nil, w.El("div.stack",
		w.Hooked("score", w.Text("h3", "Score: "+grade.Percent(score))),
		w.Scroller("The parts of the score", w.Hooked("rubric", table)),
		w.When(score < 1, w.Text("p.aside", "Only a wholly right program scores more than "+grade.Percent(grade.Cap)+".")),
	))
}
