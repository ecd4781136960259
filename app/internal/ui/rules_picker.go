package ui

import (
	"fmt"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/state"
	"tictac/engine"
)

// rulesPicker folds away the size, the line length and misère.
type rulesPicker struct {
	app.Compo
	Props
}

func (s *screen) rulesPicker() app.UI {
	return when(!s.Link.Embed, &rulesPicker{Props: s.showing(s.Link.Rules)})
}

var presets = [...]struct{ rows, cols, k int }{{3, 3, 3}, {3, 4, 3}, {4, 4, 4}, {5, 5, 4}, {6, 6, 4}, {7, 7, 5}}

func (r *rulesPicker) Render() app.UI {
	s, rules := r.Screen, r.Screen.Link.Rules
	var shortcuts []app.UI
	for _, preset := range presets {
		game := engine.Rules{Rows: preset.rows, Cols: preset.cols, K: preset.k, First: rules.First, Misere: rules.Misere}
		label := fmt.Sprintf("%d×%d", game.Rows, game.Cols)
		shortcuts = append(shortcuts, s.segment(fmt.Sprintf("size-%dx%d", game.Rows, game.Cols), label, game == rules, state.SetRules{Rules: game}))
	}
	misere := rules
	misere.Misere = !rules.Misere
	return el("details.rules",
		hooked("rules", text("summary", "Rules: "+describeRules(rules))),
		group("div.segments", "Common games", shortcuts...),
		el("div.row",
			r.numberMenu("rows", "Rows", pick(rules.Cols == 1, 2, 1), engine.MaxCells/rules.Cols, rules.Rows),
			r.numberMenu("cols", "Columns", pick(rules.Rows == 1, 2, 1), engine.MaxCells/rules.Rows, rules.Cols),
			r.numberMenu("k", "In a line", 2, max(rules.Rows, rules.Cols), rules.K),
		),
		s.toggle("misere", "Misère: completing a line loses", rules.Misere, state.SetRules{Rules: misere}),
	)
}

func (r *rulesPicker) numberMenu(name, label string, least, most, chosen int) app.UI {
	return r.Screen.menu(name+"-menu", label, numberOptions(least, most), chosen-least, func(value string) state.Action {
		rules := r.Screen.Link.Rules
		n, _ := strconv.Atoi(value)
		switch name {
		case "rows":
			return state.Resize{Rows: n, Cols: rules.Cols}
		case "cols":
			return state.Resize{Rows: rules.Rows, Cols: n}
		}
		rules.K = n
		return state.SetRules{Rules: rules}
	})
}

func numberOptions(least, most int) (options []option) {
	for n := least; n <= most; n++ {
		options = append(options, option{strconv.Itoa(n), strconv.Itoa(n)})
	}
	return options
}

func describeRules(rules engine.Rules) string {
	return fmt.Sprintf("%d×%d, %d in a line%s", rules.Rows, rules.Cols, rules.K, pick(rules.Misere, " loses (misère)", " wins"))
}

// unusualRules names the game in a frame, which has no picker to do so.
func (s *screen) unusualRules() app.UI {
	rules := s.Link.Rules
	return when(s.Link.Embed && rules != engine.Standard(3, 3, rules.First), text("p.aside", describeRules(rules)))
}

// firstPlayer is the switch for who starts.
func (s *screen) firstPlayer() app.UI {
	var segments []app.UI
	for _, mark := range []engine.Mark{engine.O, engine.X} {
		segments = append(segments, s.segment("first-"+mark.String(), mark.String(), mark == s.Link.Rules.First, s.startWith(mark)))
	}
	return labelled("First player", segments...)
}

func (s *screen) switchFirst(spec string) app.HTMLElem {
	other := s.Link.Rules.First.Other()
	return s.acts(plainButton(spec, "Switch to "+other.String()+" first"), s.startWith(other))
}

func (s *screen) startWith(mark engine.Mark) state.Action {
	rules := s.Link.Rules
	rules.First = mark
	return state.SetRules{Rules: rules}
}
