package learn

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/learn"
	"tictac/app/internal/link"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
)

// chances are the learner's exact chances now, and on the way here.
func chances(pg *screen.Page, r *learn.Report) app.UI {
	exact := "Worked out over every possible game, not by sampling."
	if r.Settings.Learner == learn.TD {
		exact += " They assume that it always picks its best move, and never a random one as it does in training."
	}
	return w.El("section.stack",
		w.Text("h2", "Its exact chances"),
		status(r),
		w.When(r.Settings.Games == 0 && !pg.Link.Embed,
			w.Text("p.notice", "Press a Train button to see its chances change.")),
		emptyBoxes(r),
		&chart{Report: r},
		w.When(!pg.Link.Embed, againstEach(r)),
		w.Text("p.aside", exact),
		w.El("div.row.no-print",
			parts.SaveMenu(pg.Controller, link.CurveFigure),
			w.Hooked("play-learner", parts.LinkTo("", pg.Link.ToGameAgainstLearner(), app.Text("Play against it"))),
		),
	)
}

func status(r *learn.Report) app.UI {
	now := r.Chances[r.Settings.Against]
	text := fmt.Sprintf("%s, moving %s: wins %s, draws %s, loses %s.", words.Capital(r.Settings.Training()),
		link.Turns.Name(r.Settings.Second), learn.Percent(now.Win), learn.Percent(now.Draw), learn.Percent(now.Loss))
	sixPlaces := func(chance float64) string { return fmt.Sprintf("%.6f", chance) }
	return w.Live(w.Hooked("learner", w.Text("p", text))).Attr("data-games", fmt.Sprint(r.Settings.Games)).
		Attr("data-win", sixPlaces(now.Win)).Attr("data-draw", sixPlaces(now.Draw)).Attr("data-loss", sixPlaces(now.Loss))
}

func emptyBoxes(r *learn.Report) app.UI {
	if r.EmptiedAt == nil {
		return w.Nothing()
	}
	game := words.Number(r.EmptiedAt[0])
	text := "MENACE’s first box ran empty in game " + game + ": its losses took every bead. Now it resigns before " +
		"its first move, so it can never earn more. Try another seed, or more beads, in Settings."
	if r.Settings.Second {
		text = fmt.Sprintf("Of MENACE’s 3 boxes for its first move, %d ran empty, starting in game %s: its losses "+
			"took every bead. It resigns whenever it opens an empty box, so that box can never earn more. "+
			"Try more beads and a larger reward for a draw, in Settings.", len(r.EmptiedAt), game)
	}
	return w.Hooked("first-box-empty", w.Text("p.notice", text))
}

// chart is a component, so that a step does not draw it again.
type chart struct {
	app.Compo
	Report *learn.Report
}

func (c *chart) Render() app.UI {
	curves, start := c.Report.Chart(), c.Report.Curve[0]
	spoken := fmt.Sprintf("A chart of the chances during training. At its start the learner wins %s, draws %s and "+
		"loses %s. %s.", learn.Percent(start.Win), learn.Percent(start.Draw), learn.Percent(start.Loss), curves.BestName)
	return w.Hooked("curve", w.El("div", app.Raw(curves.Picture().Inline("chart curves")))).
		Attr("role", "img").Attr("aria-label", spoken)
}

func againstEach(r *learn.Report) app.UI {
	var rows []app.UI
	for against, c := range r.Chances {
		rows = append(rows, w.El("tr", w.RowHeading(app.Text(learn.Opponent(against).String())),
			w.Text("td", learn.Percent(c.Win)), w.Text("td", learn.Percent(c.Draw)), w.Text("td", learn.Percent(c.Loss))))
	}
	return w.Hooked("chances", w.Table("table.figures", []string{"If it now played", "Win", "Draw", "Loss"}, rows))
}
