package learn

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/learn"
	"tictac/app/internal/link"
	"tictac/app/internal/position"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
	"tictac/engine"
)

// tiles draws one page of a list, or its last if there are fewer.
func tiles[T any](ctl *screen.Controller, param *link.Param[int], page int, list []T, tile func(T) app.UI) app.UI {
	const pageSize = 16
	pages := max(1, (len(list)+pageSize-1)/pageSize)
	page = min(page, pages)
	var drawn []app.UI
	for _, item := range list[(page-1)*pageSize : min(page*pageSize, len(list))] {
		drawn = append(drawn, tile(item))
	}
	turn := func(page int) w.Handler { return ctl.Sets(param.To(page)) }
	return w.El("div.stack", w.Pager("Pages of "+param.Name, page, pages, turn), w.El("div.tiles", drawn...))
}

func gameOf(r *learn.Report) *engine.Game { return link.GameOf(engine.Standard(3, 3, r.First)) }

// mistakes lists the positions that the learner still plays wrongly.
type mistakes struct {
	app.Compo
	*screen.Controller
	Report *learn.Report
	Page   int
}

func (m *mistakes) Render() app.UI {
	r := m.Report
	summary := fmt.Sprintf("It has a choice in %s that some opponent can lead it to, counting symmetric boards once. ",
		words.Count(r.Choices, "position"))
	if len(r.Mistakes) == 0 {
		summary += "It never throws away a win or a draw there."
	} else {
		where := w.Pick(r.Choices == 1, "There", fmt.Sprintf("In %d of them", len(r.Mistakes)))
		summary += where + " it may throw away a win or a draw. The commonest against a random player come first, " +
			"with the likeliest wrong move boxed. Choose one to see why it is wrong."
	}
	return w.Hooked("mistakes", w.El("section.stack",
		w.Text("h2", "What it still gets wrong"), w.Text("p", summary),
		tiles(m.Controller, link.MistakePageParam, m.Page, r.Mistakes, m.tile),
	)).Attr("data-count", fmt.Sprint(len(r.Mistakes)))
}

func (m *mistakes) tile(mistake learn.Mistake) app.UI {
	game := gameOf(m.Report)
	drawing := position.Drawing(game, mistake.Board)
	deed := "Its box is empty, so it resigns"
	if !mistake.Resigns {
		drawing.Faulty = engine.CellsOf(mistake.Cell)
		deed = words.Capital(position.CellName(game.Rules(), mistake.Cell))
	}
	to := link.ToBoard(game.Rules(), mistake.Board).With(link.ShowParam.To(link.WhyPanel))
	return w.Hooked("mistake", parts.LinkTo(".tile", to,
		w.DescribedPicture(drawing, w.SmallPicture),
		w.Text("b", "Wrong "+learn.Percent(mistake.Chance)+" of the time"),
		w.Text("small", fmt.Sprintf("%s: a %v becomes a %v.", deed, mistake.Had, mistake.Has)),
	)).Attr("data-board", string(game.AppendCells(nil, mistake.Board, '.')))
}

// boxes shows all that the learner holds.
type boxes struct {
	app.Compo
	*screen.Controller
	Report *learn.Report
	Page   int
}

func (b *boxes) Render() app.UI {
	r, game := b.Report, gameOf(b.Report)
	title := w.Pick(r.Settings.Learner == learn.Menace, "Its %d boxes", "Its values, on %d boards")
	return w.Hooked("boxes", w.El("section.stack",
		w.Text("h2", fmt.Sprintf(title, len(r.Boxes))),
		w.Text("p", "There is one for each really different board where it has a choice. "+keys[r.Settings.Learner]),
		tiles(b.Controller, link.BoxPageParam, b.Page, r.Boxes, func(box learn.Box) app.UI {
			return parts.LinkTo(".tile.box", link.ToBoard(game.Rules(), box.Board), boxPicture(game, box, 0))
		}),
	))
}
