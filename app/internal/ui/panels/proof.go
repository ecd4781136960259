package panels

import (
	"fmt"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/explain/proof"
	"tictac/app/internal/job"
	"tictac/app/internal/link"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
)

// proofPanel lets the reader challenge a strategy, and shows how a game could reach the board.
func proofPanel(pg *screen.Page) app.UI {
	pos, _ := pg.Position()
	return w.El("div.stack.roomy",
		challenge(pg),
		w.When(pos.Board().Marks() > 0, &history{Position: pos}),
	)
}

func challenge(pg *screen.Page) app.UI {
	shown := pg.Proof()
	position, _ := pg.Position()
	switch {
	case shown.Job == nil:
		return awaitingVerdict(pg)
	case !shown.Has:
		return parts.Status(pg.Controller, shown.State, "Finding a strategy")
	case position.Moves() == 0:
		return w.Text("p", "There is nothing left to play. "+shown.Result.Stages[0].Sentence)
	}
	p, rules := shown.Result, pg.Link.Rules
	tried := pg.Link.Line != "" || pg.Link.Tried[p.Holder] != ""
	claim, stage := w.Hooked("claim", w.Text("h3", p.Stages[0].Sentence)), fmt.Sprint(p.Holder, " ", p.Line(shown.At))
	return w.El("div.proof",
		w.El("div.claim.row.spread", claim, w.When(!p.Win, sides(pg.Controller, p))),
		proofSteps(pg.Controller, shown),
		w.Shows("proof", stage, proofWords(shown)),
		w.El("div.tried.stack",
			parts.Status(pg.Controller, shown.State,
				w.Pick(shown.At < pg.Link.Step, "Finding the answer", "Playing the line out")),
			w.When(p.Notice != "", w.Hooked("proof-notice", w.Text("p.notice", p.Notice))),
			triesOf(pg.Controller, rules, p, shown.At),
			w.El("div.row",
				parts.SaveMenu(pg.Controller, link.ProofFigure),
				w.When(tried, w.Button("forget-tries", "Start again", pg.Sends(state.ForgetTries{}))),
			),
		),
	)
}

// sides choose whose defence of a draw is attacked.
func sides(ctl *screen.Controller, p proof.Proof) app.UI {
	var segments []app.UI
	for _, mark := range link.Marks {
		attack := ctl.Sends(state.Attack{Side: mark.Value})
		segments = append(segments, w.Segment("attack-"+mark.Name, mark.Label, mark.Value == p.Holder, attack))
	}
	return w.Labelled("Try to beat", segments...)
}

func proofSteps(ctl *screen.Controller, shown state.Proof) app.UI {
	at, last := shown.At, len(shown.Result.Stages)-1
	atEnd := w.Pick(shown.Status == job.Done, "This is the end of the game.", "The next move is not proved yet.")
	back := func(testID, label string, to int) app.UI {
		return w.ButtonIf(at > 0, "This is the start.", testID, label, ctl.Sends(state.StepTo{Step: to}))
	}
	on := func(testID, label string, to int) app.UI {
		return w.ButtonIf(at < last, atEnd, testID, label, ctl.Sends(state.StepTo{Step: to}))
	}
	line, open := shown.Result.NextTry(at)
	noneLeft := w.Pick(shown.Result.NeedsNoTry(), "One reason rules out every move here.", "Every move is ruled out.")
	next := w.ButtonIf(open, noneLeft, "next-try", "Try one", ctl.Sends(state.Try{Line: line}))
	return w.Group("div.row.stepping", "Steps",
		back("step-start", "Start", 0), back("step-back", "Back", at-1),
		on("step-forward", "Forward", at+1), on("step-end", "End", last),
		next.Class(w.Pick(open, "primary", "")),
	)
}

// proofWords say what was just played, why the argument ends if it does, and what the reader can do.
func proofWords(shown state.Proof) app.HTMLElem {
	p, at := shown.Result, shown.At
	stage, try := p.Stages[at], w.Nothing()
	if at > 1 && stage.Mark == p.Holder {
		try = w.Hooked("proof-try", w.Text("span", p.Stages[at-1].Sentence+" "))
	}
	leaf := w.Nothing()
	if stage.Leaf != nil {
		leaf = w.Hooked("proof-leaf", w.Text("p.leaf", "✓ "+stage.Leaf.Sentence))
	}
	finished := fmt.Sprintf("The proof is finished: you have ruled out everything that %v can do.", p.Holder.Other())
	count := fmt.Sprintf("Move %d of %d", at, len(p.Stages)-1)
	if shown.Status != job.Done {
		count = fmt.Sprint("Move ", at)
	}
	return w.Live(w.El("div.words.stack",
		w.El("p", try, w.Hooked("proof-sentence", w.Text("span", w.Pick(at > 0, stage.Sentence, "")))),
		leaf,
		w.When(p.Finished(), w.Hooked("proof-finished", w.Text("p.finished", finished))),
		w.Text("p.aside", w.Pick(at > 0, count+". ", "")+invitation(p, at)),
	))
}

func invitation(p proof.Proof, at int) string {
	switch stage := p.Stages[at]; {
	case stage.Tries != nil:
		grouped := slices.ContainsFunc(stage.Tries, func(try proof.Try) bool { return try.Cells.Len() > 1 })
		legend := w.Pick(grouped && stage.Leaf == nil, " Cells with the same letter work alike: try one of each.", "")
		return fmt.Sprintf("You play %v: click any empty cell.%s", p.Holder.Other(), legend)
	case at+1 < len(p.Stages):
		return fmt.Sprintf("Press Forward to see %v's move.", p.Holder)
	}
	return ""
}
