package panels

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/explain"
	"tictac/app/internal/figure"
	"tictac/app/internal/position"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/engine"
)

// moveNotes list what each move leads to, as far as that is proved.
type moveNotes struct {
	app.Compo
	Position engine.Position
	Moves    []engine.Move
}

func moveNotesOf(pg *screen.Page) app.UI {
	task := pg.MoveValues()
	pos, _ := pg.Position()
	return w.El("div.stack",
		w.When(task.Has, &moveNotes{Position: pos, Moves: task.Result}),
		// With move values on, the verdict shows this same search.
		w.When(!pg.Link.Hints, parts.Status(pg.Controller, task.State, parts.ProvingMoves)),
	)
}

func (n *moveNotes) Render() app.UI {
	pos, game := n.Position, n.Position.Game()
	var rows []app.UI
	for _, note := range explain.Notes(pos, n.Moves) {
		shaded := w.Nothing()
		if note.Shaded {
			shaded = w.Picture(figure.Drawing{Board: game.Format(pos.Board()), Focus: note.Cells}, w.SmallPicture)
		}
		spoken := w.When(note.Shaded, w.Text("span.unseen", ": "+position.Places(game.Rules(), note.Cells, "or")))
		moves := w.El("td", app.Text(note.Text), spoken, shaded)
		rows = append(rows, w.El("tr", w.RowHeading(app.Text(note.Outlook)), moves))
	}
	heading := fmt.Sprintf("Every move for %v", pos.Turn())
	if all := pos.Moves().Len(); len(n.Moves) < all {
		heading = fmt.Sprintf("%d of %v's %d moves, proved so far", len(n.Moves), pos.Turn(), all)
	}
	return w.El("div.stack", w.Text("h3", heading), w.Hooked("notes", w.El("table.notes", w.El("tbody", rows...))))
}
