package check

import (
	"fmt"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/grade/solvers/cases"
	"tictac/app/internal/link"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
	"tictac/engine"
)

// fewCasesCells is the largest board on which the answers to all cases are sure to fit in a file.
const fewCasesCells = 13

const manyCases = "A board of this size can have millions of cases, which are too many to mark. Choose a sample."

const fewCases = "The seed picks which boards are in the sample. " +
	"A bug can pass a sample: to be sure, use all the cases."

// whatToAnswer says what each kind of answer is.
var whatToAnswer = map[cases.Kind]string{
	cases.Verdicts: "For each board your program prints a verdict: FIRST or SECOND if that player wins when both play " +
		"perfectly, DRAW if neither does, or INVALID if no game can reach the board.",
	cases.Moves: "For each board your program prints a best move: the number of a cell, counted along the rows from 0.",
}

// casesOf hands out the boards to answer, and the program that puts them to a solver.
func casesOf(pg *screen.Page) app.UI {
	l := pg.Link
	seed := w.SeedField("sample-seed", l.Due.Seed, func(seed string) { pg.Send(state.SeedCases{Seed: seed}) })
	// A frame's author has chosen the cases.
	choice := w.Pick(l.Embed,
		w.El("p.aside", app.Text(describeCases(l))),
		w.El("div.row.settings",
			parts.Menu(pg.Controller, link.AnswersParam, "Answers", link.AnswerKinds, l.Answers),
			parts.Menu(pg.Controller, link.SampleSizeParam, "Cases", sampleSizes(l.Due.N), l.Due.N),
			w.When(l.Due.N > 0, seed),
		),
	)
	return w.El("div.card.stack.cases.no-print",
		w.El("div.row.spread", choice, w.Button("download-cases", "Download cases", pg.Sends(pg.CasesDownload()))),
		w.When(!l.Embed, w.Text("p.aside", whatToAnswer[l.Answers])),
		w.When(l.Due.N == 0 && l.Rules.Size() > fewCasesCells, w.Hooked("many-cases", w.Text("p.notice", manyCases))),
		w.When(l.Due.N > 0 && l.Rules.Size() <= fewCasesCells && !l.Embed, w.Text("p.aside", fewCases)),
		parts.Status(pg.Controller, pg.Delivering(), "Writing the cases"),
		driver(pg.Controller, l.Answers.Driver()),
	)
}

func describeCases(l link.Link) string {
	answers := words.Capital(string(l.Answers))
	if l.Due.N > 0 {
		answers += " on " + words.Count(l.Due.N, "board")
	}
	return answers + ", " + l.Rules.First.String() + " first"
}

// sampleSizes are the usual sizes, and whichever the link has.
func sampleSizes(chosen int) (sizes link.Choices[int]) {
	numbers := []int{0, cases.ExposingSize, 200, 1000, chosen}
	slices.Sort(numbers)
	for _, n := range slices.Compact(numbers) {
		sizes = append(sizes,
			link.Choice[int]{Value: n, Name: fmt.Sprint(n), Label: w.Pick(n == 0, "All", words.Number(n))})
	}
	return sizes
}

func driver(ctl *screen.Controller, d cases.Driver) app.UI {
	return w.El("details.driver",
		w.Hooked("driver", w.Text("summary", d.Language+" code to run your solver")),
		w.El("div.stack",
			w.Text("p.aside", "This program gives each case to your solver, and prints its answers. "+
				"The comment at its top says how to run it."),
			w.Scroller(d.File, w.Hooked("driver-source", w.Text("pre", d.Source))),
			w.El("div.row",
				w.Button("download-driver", "Download "+d.File, ctl.Sends(state.SaveText{Name: d.File, Text: d.Source})),
				w.Button("copy-driver", "Copy", ctl.Sends(state.CopyText{Text: d.Source})),
			),
		),
	)
}

// answerForm shows what a line of answers looks like.
func answerForm(l link.Link) string {
	switch {
	case l.Rules != engine.Standard(3, 3, engine.O):
		return "board,answer\nboard,answer\n…"
	case l.Answers == cases.Moves:
		return "XO./.../.OX,4\nO../.X./...,1\n…"
	}
	return "XO./.../.OX,FIRST\nO../.X./...,DRAW\n…"
}
