package parts

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/grade"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
)

// Rubric shows a score and the parts that make it up.
func Rubric(score float64, parts []grade.Part) app.UI {
	var rows []app.UI
	for _, part := range parts {
		right := w.Text("td.number", words.Number(part.Right)+" of "+words.Number(part.Cases))
		if part.Right < part.Cases {
			right = w.Text("td.number.astray", "✗ "+words.Number(part.Right)+" of "+words.Number(part.Cases))
		}
		name := w.RowHeading(app.Text(part.Name), w.When(part.Remark() != "", w.Text("span.aside", " ("+part.Remark()+")")))
		rows = append(rows, w.El("tr", name, right, w.Text("td.number", part.Points())))
	}
	table := w.Table("table.figures.tally.rubric", []string{"Part", "Right", "Points"}, rows)
	return w.When(rows != nil, w.El("div.stack",
		w.Hooked("score", w.Text("h3", "Score: "+grade.Percent(score))),
		w.Scroller("The parts of the score", w.Hooked("rubric", table)),
		w.When(score < 1, w.Text("p.aside", grade.RubricNote(parts))),
	))
}
