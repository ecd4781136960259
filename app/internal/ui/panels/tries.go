package panels

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/explain/proof"
	"tictac/app/internal/figure"
	"tictac/app/internal/position"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
	"tictac/engine"
)

// listedTries is the most groups of equal moves that are all listed. Of more, only those seen are.
const listedTries = 9

// triesOf lists the challenger's choices along the line so far, the latest first, and which are refuted.
func triesOf(ctl *screen.Controller, rules engine.Rules, p proof.Proof, at int) app.UI {
	var turns []app.UI
	for i, stage := range p.Stages[:at+1] {
		if stage.Leaf != nil {
			break
		}
		if stage.Tries != nil {
			turns = append([]app.UI{triesAt(ctl, rules, p, i, at)}, turns...)
		}
	}
	return w.When(turns != nil, w.Hooked("tries", w.El("div.stack", turns...)))
}

func triesAt(ctl *screen.Controller, rules engine.Rules, p proof.Proof, stage, at int) app.UI {
	tries, refuted := p.Stages[stage].Tries, 0
	var chips []app.UI
	for i, try := range tries {
		if try.Refuted {
			refuted++
		}
		if len(tries) <= listedTries || try.Seen != 0 {
			chosen := stage < at && try.Cells.Has(p.Stages[stage+1].Cell)
			chips = append(chips, tryChip(ctl, rules, p.Line(stage), tries, i).Attr("aria-pressed", chosen))
		}
	}
	step, tally := fmt.Sprint("Move ", stage+1), ": "+progress(p.Holder, len(tries), refuted)
	return w.El("div.turn",
		w.El("p.aside", w.Clicking(w.Plain(".text-button", step), ctl.Sends(state.StepTo{Step: stage})), app.Text(tally)),
		w.Group("div.chips", step+": the choices", chips...),
	)
}

func progress(holder engine.Mark, choices, refuted int) string {
	has := fmt.Sprintf("%v has %s", holder.Other(), words.Count(choices, "different move"))
	switch refuted {
	case 0:
		return fmt.Sprintf("%s. Pick one to see %v's answer.", has, holder)
	case choices:
		return has + ", and none of them works."
	}
	return fmt.Sprintf("%s, and you have ruled out %d.", has, refuted)
}

func tryChip(ctl *screen.Controller, rules engine.Rules, before position.Path, tries []proof.Try, i int) app.HTMLElem {
	try := tries[i]
	cell := position.FirstCell(cmp.Or(try.Seen, try.Cells))
	equal := try.Cells.Len()
	chip := w.El("button.chip.try",
		w.Text("b", TrySign(tries, i)),
		app.Text(" "+position.CellName(rules, cell)+w.Pick(equal > 1, fmt.Sprintf(" (and %d like it)", equal-1), "")),
		w.Text("span.unseen", ", "+TryWords(try)),
	)
	chip = w.Hooked("try", chip).Attr("type", "button").Attr("data-state", TryState(try))
	return w.Clicking(chip, ctl.Sends(state.Try{Line: before.Then(cell)}))
}

// TrySign is what a group of equal moves bears, on its cells and in the list.
func TrySign(tries []proof.Try, i int) (sign string) {
	if len(tries) <= listedTries || tries[i].Cells.Len() > 1 {
		sign = strings.ToUpper(figure.PairName(i))
	}
	switch {
	case tries[i].Refuted:
		return sign + "✓"
	case tries[i].Seen != 0:
		return sign + "…"
	}
	return sign
}

// TryState says how far the reader has got with a group of equal moves.
func TryState(try proof.Try) string {
	switch {
	case try.Refuted:
		return "refuted"
	case try.Seen != 0:
		return "begun"
	}
	return "untried"
}

// TryWords is [TryState] for a screen reader.
func TryWords(try proof.Try) string {
	return map[string]string{"refuted": "ruled out", "begun": "partly tried", "untried": "not tried"}[TryState(try)]
}
