package search

import (
	"fmt"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/explain"
	"tictac/app/internal/job"
	"tictac/app/internal/link"
	"tictac/app/internal/position"
	"tictac/app/internal/search/mcts"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
	"tictac/engine"
)

func monteCarloSettings(pg *screen.Page) app.UI {
	return w.El("div.stack",
		parts.Field(pg, link.CParam, "Exploration, c"),
		w.Text("p.aside", "A larger c sends more rounds to the moves that have had few."),
		parts.Field(pg, link.SeedParam, "Seed"),
		w.Text("p.aside", "Any text. The same seed gives the same random choices."),
	)
}

// monteCarloRun returns the recording, if it is there and has any rounds.
func monteCarloRun(pg *screen.Page) (*mcts.Run, bool) {
	run, there := pg.Search().Result.Recording.(*mcts.Run)
	return run, there && run.Total > 0
}

// trueValues says, of the moves that the solver has proved so far, what each brings the player who makes it.
type trueValues struct {
	job.Task[[]engine.Move]
	root engine.Position
}

func trueValuesOf(pg *screen.Page) trueValues {
	root, _ := pg.Link.Game().Position(pg.Link.Board) // it has been searched
	return trueValues{state.Need(pg.Model, job.ValueMoves{On: pg.SearchRoot()}), root}
}

func (t trueValues) cell(cell engine.Cell) app.UI {
	i := slices.IndexFunc(t.Result, func(move engine.Move) bool { return move.Cell == cell })
	if i < 0 {
		return w.Text("td", "?")
	}
	prospect := explain.ProspectOfMove(t.root, t.Result[i])
	worse := slices.ContainsFunc(t.Result, func(move engine.Move) bool {
		return explain.ProspectOfMove(t.root, move) > prospect
	})
	return w.Text("td"+w.Pick(worse, ".of-invalid", ""), prospect.String()+w.Pick(worse, " ✗", "")).
		Attr("data-verdict", t.Result[i].Value.Verdict.String())
}

// monteCarloMoves stands beside the tree: the number of rounds, and what they make of each move against the truth.
func monteCarloMoves(pg *screen.Page) app.UI {
	table := w.Nothing()
	if run, there := monteCarloRun(pg); there {
		truth := trueValuesOf(pg)
		var rows []app.UI
		for _, move := range leadersFirst(run.Moves(pg.Link.Walk)) {
			rows = append(rows, w.Hooked("root-move", w.El("tr",
				w.RowHeading(app.Text(position.CellName(pg.Link.Rules, move.Cell))),
				w.Text("td", words.Number(move.Visits)), w.Text("td", move.SpellMean()), truth.cell(move.Cell),
			)).Attr("data-cell", int(move.Cell)))
		}
		headings := []string{truth.root.Turn().String() + "’s move", "Visits", "Mean", "Best play"}
		table = w.Table("table.figures", headings, rows)
	}
	return w.Hooked("root-moves", w.Group("div.root-moves", "The moves, against the truth",
		parts.Field(pg, link.RoundsParam, "Rounds"), table)).Attr("tabindex", 0)
}

// leadersFirst sorts moves by their visits, if there are too many to see at once.
func leadersFirst(moves []mcts.Move) []mcts.Move {
	const inView = 9
	if len(moves) > inView {
		slices.SortStableFunc(moves, func(one, other mcts.Move) int { return other.Visits - one.Visits })
	}
	return moves
}

// monteCarloNotes show how the choice changes as the rounds grow.
func monteCarloNotes(pg *screen.Page) app.UI {
	run, there := monteCarloRun(pg)
	if !there {
		return w.Nothing()
	}
	l, truth := pg.Link, trueValuesOf(pg)
	after := func(look string, rounds int, text string) app.HTMLElem {
		return parts.LinkTo(look, l.With(link.RoundsParam.To(rounds), link.WalkParam.To(link.LastStep)), app.Text(text))
	}
	var rows, more []app.UI
	for _, m := range run.Milestones {
		rows = append(rows, w.El("tr", w.RowHeading(after("", m.Rounds, words.Number(m.Rounds))),
			w.Text("td", position.CellName(l.Rules, m.Cell)), w.Text("td", words.Number(m.Visits)), truth.cell(m.Cell)))
	}
	for rounds := 100; rounds <= mcts.MaxRounds; rounds *= 10 {
		if rounds > l.Rounds {
			chip := after(".chip", rounds, "Run "+words.Count(rounds, "round"))
			more = append(more, w.Hooked(fmt.Sprint("rounds-", rounds), chip))
		}
	}
	return w.El("section.stack",
		w.Text("h2", "The choice as the rounds grow"),
		w.Hooked("milestones", w.Table("table.figures", []string{"Rounds", "Choice", "Its visits", "Best play"}, rows)),
		parts.Status(pg.Controller, truth.State, parts.ProvingMoves),
		w.El("div.chips", more...),
		w.El("p", app.Text("Random play can hide the one reply that refutes a move. "),
			w.Hooked("too-few-rounds", w.Link("", link.TooFewRounds, app.Text("See too few rounds choose wrongly."))),
		),
		w.Text("p.aside", "A search has at most "+words.Count(mcts.MaxRounds, "round")+"."),
	)
}

var monteCarloTerms = []w.Term{
	{Name: "Round", Meaning: "Select moves down the tree, expand it by one node, roll the game out at random from " +
		"there, and back the result up."},
	{Name: "Visits", Meaning: "The rounds that have passed through a node: n for a move, and N for the node above it."},
	{Name: "Mean", Meaning: "A node’s large number: its average result for the player who moved into it. " +
		"A win counts 1, a draw ½ and a loss 0."},
	{Name: "Priority", Meaning: "Mean + c × √(ln N / n), written under the moves during selection. " +
		"The second term is large for a move that has had few visits."},
	{Name: "Best play", Meaning: "What the move brings with best play by both sides, as the solver proves. " +
		"✗ marks a move when another is better, and ? one that is not proved yet. The search never sees this."},
}
