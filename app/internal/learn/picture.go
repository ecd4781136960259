package learn

import (
	"fmt"

	"tictac/app/internal/figure"
	"tictac/app/internal/position"
	"tictac/app/internal/words"
	"tictac/engine"
)

// Name is what a sentence calls the learner.
func (l Learner) Name() string { return [...]string{"MENACE", "the temporal-difference learner"}[l] }

// Training says how a learner was trained, as in "MENACE after 100 games against a random player".
func (s Settings) Training() string {
	return fmt.Sprintf("%s after %s against %v", s.Learner.Name(), words.Count(s.Games, "game"), s.Against)
}

// Chart plots the curve under the line of the best possible.
func (r *Report) Chart() figure.Curves {
	chart := figure.Curves{
		Names: [...]string{"Win", "Draw", "Loss"}, Axis: "games of training (logarithmic scale)",
		Best: r.Best.Win, BestName: "Best possible: wins " + Percent(r.Best.Win),
	}
	if r.Best.Win == 0 {
		chart.Best, chart.BestName = r.Best.Draw, "Best possible: draws "+Percent(r.Best.Draw)
	}
	for _, p := range r.Curve {
		chart.Points = append(chart.Points, figure.CurvePoint{At: p.Games, Chances: [...]float64{p.Win, p.Draw, p.Loss}})
	}
	return chart
}

// Picture draws a box, with some cells shaded.
func (b Box) Picture(game *engine.Game, focus engine.Cells) figure.Picture {
	var amounts []figure.Amount
	for cell := range b.Cells.All() {
		i := len(amounts)
		amounts = append(amounts, figure.Amount{Cell: cell, Text: b.Labels[i], Hundredths: b.Hundredths[i]})
	}
	drawing := position.Drawing(game, b.Board)
	drawing.Focus = focus
	return drawing.WithAmounts(amounts)
}

// Spoken lists what a box holds, for a screen reader.
func (b Box) Spoken(rules engine.Rules) string {
	var items []string
	for cell := range b.Cells.All() {
		items = append(items, position.CellName(rules, cell)+" "+b.Labels[len(items)])
	}
	return words.List(items, "and")
}
