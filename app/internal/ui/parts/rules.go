package parts

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/link"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/engine"
)

// Rules returns the one place where a screen's rules are set. A frame's author has set them already.
func Rules(ctl *screen.Controller, l link.Link) app.UI {
	return w.When(!l.Embed, RulesPicker(ctl, l.Rules))
}

// RulesPicker states the rules, and unfolds to change them.
func RulesPicker(ctl *screen.Controller, rules engine.Rules) app.UI {
	return &rulesPicker{Controller: ctl, Rules: rules}
}

type rulesPicker struct {
	app.Compo
	*screen.Controller
	Rules engine.Rules
}

var presets = [...]struct{ rows, cols, k int }{{3, 3, 3}, {3, 4, 3}, {4, 4, 4}, {5, 5, 4}, {6, 6, 4}, {7, 7, 5}}

func (r *rulesPicker) Render() app.UI {
	rules, misere := r.Rules, r.Rules
	misere.Misere = !rules.Misere
	withRows := func(n int) state.Action { return state.Resize{Rows: n, Cols: rules.Cols} }
	withCols := func(n int) state.Action { return state.Resize{Rows: rules.Rows, Cols: n} }
	withK := func(n int) state.Action { return state.SetRules{Rules: withLine(rules, n)} }
	return w.El("details.rules.no-print",
		w.Hooked("rules", w.Text("summary", fmt.Sprintf("Rules: %s, %v moves first", DescribeRules(rules), rules.First))),
		r.firstPlayer(),
		r.commonGames(),
		w.El("div.row",
			w.Menu("rows-menu", "Rows",
				r.numbers(w.Pick(rules.Cols == 1, 2, 1), engine.MaxCells/rules.Cols, rules.Rows, withRows)),
			w.Menu("cols-menu", "Columns",
				r.numbers(w.Pick(rules.Rows == 1, 2, 1), engine.MaxCells/rules.Rows, rules.Cols, withCols)),
			w.Menu("k-menu", "In a row", r.numbers(2, max(rules.Rows, rules.Cols), rules.K, withK)),
		),
		w.Switch("misere", "Completing a line loses (misère)", rules.Misere, r.Sends(state.SetRules{Rules: misere})),
	)
}

func (r *rulesPicker) firstPlayer() app.UI {
	var segments []app.UI
	for _, mark := range link.Marks {
		start := r.Sends(startWith(mark.Value, r.Rules))
		segments = append(segments, w.Segment("first-"+mark.Name, mark.Label, mark.Value == r.Rules.First, start))
	}
	return w.Labelled("First player", segments...)
}

func (r *rulesPicker) commonGames() app.UI {
	var segments []app.UI
	for _, preset := range presets {
		game := withLine(r.Rules, preset.k)
		game.Rows, game.Cols = preset.rows, preset.cols
		testID, label := fmt.Sprintf("size-%dx%d", game.Rows, game.Cols), fmt.Sprintf("%d×%d", game.Rows, game.Cols)
		segments = append(segments, w.Segment(testID, label, game == r.Rules, r.Sends(state.SetRules{Rules: game})))
	}
	return w.Group("div.segments", "Common games", segments...)
}

// numbers makes a menu's entries from a range of numbers.
func (r *rulesPicker) numbers(least, most, chosen int, choose func(int) state.Action) (options []w.Option) {
	for n := least; n <= most; n++ {
		name := strconv.Itoa(n)
		options = append(options, w.Option{Value: name, Label: name, Chosen: n == chosen, Handler: r.Sends(choose(n))})
	}
	return options
}

// DescribeRules words all the rules but who starts.
func DescribeRules(rules engine.Rules) string {
	outcome := w.Pick(rules.Misere, "loses (misère)", "wins")
	return fmt.Sprintf("%d×%d, %d in a row %s", rules.Rows, rules.Cols, rules.K, outcome)
}

// UnusualRules names the game, beside a result, unless it is the usual one.
func UnusualRules(l link.Link) app.UI {
	var unusual []string
	if l.Rules != engine.Standard(3, 3, l.Rules.First) {
		unusual = append(unusual, DescribeRules(l.Rules))
	}
	if l.Rules.First != l.DefaultFirst() {
		unusual = append(unusual, l.Rules.First.String()+" moves first")
	}
	return w.When(unusual != nil, w.Hooked("unusual-rules", w.Text("p.unusual", strings.Join(unusual, ", "))))
}

// UsualLine offers the line length of the common game of this size, if the rules have another.
func UsualLine(ctl *screen.Controller, rules engine.Rules) app.UI {
	for _, preset := range presets {
		if preset.rows == rules.Rows && preset.cols == rules.Cols && preset.k != rules.K {
			offer := w.Hooked("usual-line", w.Plain(".text-button", fmt.Sprintf("Use %d in a row", preset.k)))
			return w.Clicking(offer, ctl.Sends(state.SetRules{Rules: withLine(rules, preset.k)}))
		}
	}
	return w.Nothing()
}

// SwitchFirst is a button that lets the other player start.
func SwitchFirst(ctl *screen.Controller, look string, rules engine.Rules) app.HTMLElem {
	other := rules.First.Other()
	return w.Clicking(w.Plain(look, "Switch to "+other.String()+" first"), ctl.Sends(startWith(other, rules)))
}

func startWith(mark engine.Mark, rules engine.Rules) state.Action {
	rules.First = mark
	return state.SetRules{Rules: rules}
}

func withLine(rules engine.Rules, k int) engine.Rules {
	rules.K = k
	return rules
}
