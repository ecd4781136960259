// Package learn is the screen on which a machine learns to play, and is measured against the truth.
package learn

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/learn"
	"tictac/app/internal/link"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/engine"
)

// Screen is a learner after some games: its chances and its next game, and below them its mistakes and its memory.
var Screen = screen.Screen{Draw: draw, Key: stepper.Key}

var introductions = [...]string{
	learn.Menace: "MENACE is a machine that Donald Michie built in 1961. " +
		"It has a matchbox of beads for each board, and moves by drawing a bead. " +
		"A win or a draw adds beads for the moves that it made, and a loss takes some away.",
	learn.TD: "This learner keeps a value for each board, and moves to the highest. " +
		"It learns by nudging each value towards the one that came next.",
}

func draw(pg *screen.Page) app.UI {
	l := pg.Link
	if !learn.Knows(l.Rules) {
		return otherRules(pg)
	}
	task := pg.Learner()
	top, below := w.Nothing(), w.Nothing()
	if task.Has {
		top = w.El("div.columns", chances(pg, task.Result), nextGame(pg, task.Result))
	}
	if task.Has && !l.Embed {
		below = w.El("div.stack.roomy",
			&mistakes{Controller: pg.Controller, Report: task.Result, Page: l.MistakePage},
			&boxes{Controller: pg.Controller, Report: task.Result, Page: l.BoxPage},
			surprises(),
		)
	}
	return w.El("div.learn.stack",
		w.El("div.intro", w.Heading("Watch a machine learn"),
			w.When(!l.Embed, w.Text("p.lead", introductions[l.Course().Learner])), parts.UnusualRules(l)),
		choices(pg), training(pg),
		w.El("div.training-status", parts.Status(pg.Controller, task.State, "Training")),
		top, below,
	)
}

func otherRules(pg *screen.Page) app.UI {
	usual := state.Follow{Query: pg.Link.WithRules(engine.Standard(3, 3, pg.Link.Rules.First)).Encode()}
	return w.El("div.stack",
		w.Heading("Watch a machine learn"),
		w.Error("The learners play only the usual game: 3×3, where three in a row wins. This link has other rules."),
		w.El("div.row", w.Button("usual-rules", "Use the usual game", pg.Sends(usual))),
	)
}

func surprises() app.UI {
	surprise := func(title, text, query, cure, cureQuery string) app.UI {
		return w.El("section.stack", w.Text("h2", title), w.Text("p", text),
			w.El("div.chips", w.Link(".chip", query, app.Text("See it happen")), w.Link(".chip", cureQuery, app.Text(cure))))
	}
	return w.Hooked("surprises", w.El("div.columns",
		surprise("Why does MENACE’s first box run empty?",
			"Usually it starts with 12 beads there, and every loss takes one. A perfect player beats a beginner most of "+
				"the time, so the box can be empty before MENACE has found out how to draw. Then it resigns every "+
				"game, and never earns another bead. More beads at the start give it time.",
			link.EmptyFirstBox, "Start with more beads", link.FullerFirstBox),
		surprise("Why does a winner still make losing moves?",
			"A learner finds what works against its opponent, not what is right. A random player rarely finds the "+
				"one reply that punishes a bad move, so that move wins game after game, and the learner is slow to "+
				"drop it. A good player finds the reply every time. Compare the two rows of the table of chances.",
			link.BeatsOnlyRandom, "Train against a perfect player", link.TrainedOnPerfect),
	))
}
