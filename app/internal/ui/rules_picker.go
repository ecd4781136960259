package ui

import (
	"fmt"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/link"
	"tictac/app/internal/state"
	w "tictac/app/internal/ui/widget"
	"tictac/engine"
)

// rulesSettings is the switch for who starts, and folded away the size, the line
// length and misère.
type rulesSettings struct {
	app.Compo
	Rules engine.Rules
}

// rulesOf returns the settings, which a frame does not have.
func rulesOf(l link.Link) app.UI { return w.When(!l.Embed, &rulesSettings{Rules: l.Rules}) }

func (r *rulesSettings) Render() app.UI {
	return w.El("div.row.settings.no-print", firstPlayer(r.Rules), rulesPicker(r.Rules))
}

var presets = [...]struct{ rows, cols, k int }{{3, 3, 3}, {3, 4, 3}, {4, 4, 4}, {5, 5, 4}, {6, 6, 4}, {7, 7, 5}}

func rulesPicker(rules engine.Rules) app.UI {
	var shortcuts []app.UI
	for _, preset := range presets {
		game := engine.Rules{Rows: preset.rows, Cols: preset.cols, K: preset.k, First: rules.First, Misere: rules.Misere}
		testID, label := fmt.Sprintf("size-%dx%d", game.Rows, game.Cols), fmt.Sprintf("%d×%d", game.Rows, game.Cols)
		shortcuts = append(shortcuts, w.Segment(testID, label, game == rules, does(state.SetRules{Rules: game})))
	}
	withRows := func(n int) state.Action { return state.Resize{Rows: n, Cols: rules.Cols} }
	withCols := func(n int) state.Action { return state.Resize{Rows: rules.Rows, Cols: n} }
	withK := func(n int) state.Action {
		changed := rules
		changed.K = n
		return state.SetRules{Rules: changed}
	}
	misere := rules
	misere.Misere = !rules.Misere
	return w.El("details.rules",
		w.Hooked("rules", w.Text("summary", "Rules: "+describeRules(rules))),
		w.Group("div.segments", "Common games", shortcuts...),
		w.El("div.row",
			w.Menu("rows-menu", "Rows",
				numbers(w.Pick(rules.Cols == 1, 2, 1), engine.MaxCells/rules.Cols, rules.Rows, withRows)),
			w.Menu("cols-menu", "Columns",
				numbers(w.Pick(rules.Rows == 1, 2, 1), engine.MaxCells/rules.Rows, rules.Cols, withCols)),
			w.Menu("k-menu", "In a line", numbers(2, max(rules.Rows, rules.Cols), rules.K, withK)),
		),
		w.Switch("misere", "Misère: completing a line loses", rules.Misere, does(state.SetRules{Rules: misere})),
	)
}

// numbers makes a menu's entries from a range of numbers.
func numbers(least, most, chosen int, choose func(int) state.Action) (options []w.Option) {
	for n := least; n <= most; n++ {
		name := strconv.Itoa(n)
		options = append(options, w.Option{Value: name, Label: name, Chosen: n == chosen, Handler: does(choose(n))})
	}
	return options
}

func describeRules(rules engine.Rules) string {
	outcome := w.Pick(rules.Misere, "loses (misère)", "wins")
	return fmt.Sprintf("%d×%d, %d in a line %s", rules.Rows, rules.Cols, rules.K, outcome)
}

// unusualRules names the game in a frame, which has no picker to do so.
func unusualRules(l link.Link) app.UI {
	return w.When(l.Embed && l.Rules != engine.Standard(3, 3, l.Rules.First), w.Text("p.aside", describeRules(l.Rules)))
}

func firstPlayer(rules engine.Rules) app.UI {
	var segments []app.UI
	for _, mark := range link.Marks {
		start := startWith(mark.Value, rules)
		segments = append(segments, w.Segment("first-"+mark.Name, mark.Label, mark.Value == rules.First, start))
	}
	return w.Labelled("First player", segments...)
}

func switchFirst(look string, rules engine.Rules) app.HTMLElem {
	other := rules.First.Other()
	return w.Clicking(w.Plain(look, "Switch to "+other.String()+" first"), startWith(other, rules))
}

func startWith(mark engine.Mark, rules engine.Rules) w.Handler {
	rules.First = mark
	return does(state.SetRules{Rules: rules})
}
