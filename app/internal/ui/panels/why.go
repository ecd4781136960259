package panels

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/explain/proof"
	"tictac/app/internal/illustrate"
	"tictac/app/internal/link"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
)

// whyPanel gives the reasons for the verdict, in words and small figures.
func whyPanel(pg *screen.Page) app.UI {
	task := pg.Reasons()
	if task.Job == nil {
		return awaitingVerdict(pg)
	}
	reasons := task.Result
	var defences []app.UI
	for _, d := range reasons.Defences {
		defences = append(defences, &defence{Controller: pg.Controller, Rules: pg.Link.Rules, Defence: d})
	}
	bestLength := reasons.Shortest || pg.Verdict().Result.Value.Plies == len(reasons.Steps)
	why := w.El("div.why.stack.roomy",
		w.When(task.Has, w.Hooked("summary", w.Text("p.lead", reasons.Summary))),
		w.When(reasons.Steps != nil, &story{Steps: reasons.Steps, BestLength: bestLength}),
		w.When(defences != nil, w.El("div.defences", defences...)),
		parts.Status(pg.Controller, task.State, "Finding the reasons"),
		w.When(reasons.Steps != nil || defences != nil, w.El("div.row", parts.SaveMenu(pg.Controller, link.ReasonsFigure))),
		moveNotesOf(pg),
	)
	if pg.Link.Embed {
		return w.Scroller("Reasons", why).Class("reasons")
	}
	return why
}

// awaitingVerdict stands in for a panel that argues for the verdict. The search has its buttons beside the board.
func awaitingVerdict(pg *screen.Page) app.UI {
	if pg.Verdict().Pending() || pg.Thinking().Pending() {
		return w.Hooked("awaiting", w.Text("p.notice.working", "This follows as soon as the board is solved."))
	}
	return w.Hooked("awaiting", w.Text("p.notice", "The board is not solved yet, so there is nothing to explain."))
}

// story plays a win out to its end.
type story struct {
	app.Compo
	Steps      []proof.Step
	BestLength bool
}

func (s *story) Render() app.UI {
	var steps []app.UI
	for _, step := range s.Steps {
		picture := w.DescribedPicture(illustrate.StepDrawing(step), w.MediumPicture)
		steps = append(steps, w.El("li", picture, w.Text("p", step.Sentence)))
	}
	const caveat = "These moves are sure to win, but a game between perfect players may be shorter or longer."
	return w.El("div.stack",
		w.Hooked("story", w.El("ol.story", steps...)),
		w.When(!s.BestLength, w.Text("p.aside", caveat)),
	)
}
