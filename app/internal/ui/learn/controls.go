package learn

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/learn"
	"tictac/app/internal/link"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
)

func segments[T comparable](pg *screen.Page, param *link.Param[T], label string, choices link.Choices[T]) app.UI {
	var buttons []app.UI
	for _, choice := range choices {
		chosen, choose := choice.Value == param.Of(pg.Link), pg.Sets(param.To(choice.Value))
		buttons = append(buttons, w.Segment(param.Name+"-"+choice.Name, choice.Label, chosen, choose))
	}
	return w.Labelled(label, buttons...)
}

func choices(pg *screen.Page) app.UI {
	return w.El("div.row.settings.no-print",
		segments(pg, link.LearnerParam, "Learner", link.Learners),
		segments(pg, link.AgainstParam, "Opponent", link.Teachers),
		settings(pg),
	)
}

func settings(pg *screen.Page) app.UI {
	own := []app.UI{
		parts.Field(pg, link.BeadsParam, "Beads for each first move"),
		parts.Field(pg, link.OnWinParam, "A win adds"),
		parts.Field(pg, link.OnDrawParam, "A draw adds"),
		parts.Field(pg, link.OnLossParam, "A loss takes"),
	}
	if pg.Link.Course().Learner == learn.TD {
		own = []app.UI{
			parts.Field(pg, link.AlphaParam, "Step size, α"),
			parts.Field(pg, link.EpsilonParam, "Chance of exploring, ε"),
			parts.Field(pg, link.DrawValueParam, "Value of a draw"),
		}
	}
	return w.El("details.rules.learn-settings",
		w.Hooked("learn-settings", w.Text("summary", "Settings")),
		w.El("div.row.settings", own...),
		w.El("div.row.settings",
			segments(pg, link.PlaysParam, "The learner moves", link.Turns), parts.Field(pg, link.SeedParam, "Seed")),
		w.Text("p.aside", "A change repeats the training from its start. The same seed gives the same games. "+
			"The limit is "+words.Count(learn.MaxGames, "game")+"."),
	)
}

func training(pg *screen.Page) app.UI {
	games := pg.Link.Course().Games
	controls := []app.UI{parts.Field(pg, link.GamesParam, "Games of training")}
	for _, more := range []int{1, 100, 1000, 10_000} {
		train := pg.Sends(state.TrainMore{Games: more})
		controls = append(controls, w.Button(fmt.Sprint("train-", more), "Train "+words.Number(more), train))
	}
	untrain := pg.Sets(link.GamesParam.To(0))
	forget := w.ButtonIf(games > 0, "It has not been trained yet.", "forget", "Start again", untrain)
	return w.El("div.row.no-print", append(controls, forget)...)
}
