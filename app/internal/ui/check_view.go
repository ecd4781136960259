package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/grade"
	"tictac/app/internal/job"
	"tictac/app/internal/state"
	"tictac/app/internal/words"
)

// checkView takes students' lists and shows what is wrong with them.
type checkView struct {
	app.Compo
	Props
}

// OnMount puts back the text, for a user who only went to look at a board.
func (v *checkView) OnMount(app.Context) {
	if box := browser.Find("#list-text"); box.Truthy() && v.Screen.listText != nil {
		box.Set("value", v.Screen.listText)
	}
}

func (v *checkView) Render() app.UI {
	s := v.Screen
	box := textBox("list-text", 6).Attr("wrap", "off").Attr("placeholder", "One board to a line").On("input", v.input).On("paste", s.divertLongPaste)
	inputs := el("div.dropzone.no-print",
		el("div.field", text("label", "Paste a program's output").Attr("for", "list-text"), box),
		el("div.stack",
			text("p", "Or drop files here. Several files give a table for the class."),
			el("div.row", s.filePicker("list-file", "Choose files").Class("primary")),
			text("p.aside", "Nothing leaves this device."),
		),
	)
	reports := s.Reports()
	shown, summary := nothing(), ""
	if s.Shown < len(reports) && s.Link.Exhaustive() {
		shown, summary = &report{Rules: s.Link.Rules, Report: reports[s.Shown]}, reports[s.Shown].Summary
	}
	return el("div.check",
		el("div.intro",
			s.heading(),
			text("p.lead", "The assignment asks for every really different board, one to a line, in sorted order. See whether a list is right, and if not, which bug is likely."),
			when(!s.Link.Embed, el("div.row.settings.no-print", s.firstPlayer(), s.rulesPicker())),
			s.unusualRules(),
		),
		pick[app.UI](s.Link.Exhaustive(), inputs, s.tooLarge("Lists are checked")),
		s.status(job.Check, "Checking"),
		when(len(reports) > 1, v.classTable(reports)),
		text("p.unseen", summary).Attr("role", "status"),
		shown,
	)
}

func (v *checkView) input(ctx app.Context, e app.Event) {
	s := v.Screen
	content := ctx.JSSrc().Get("value")
	if s.listText != nil && content.Equal(s.listText) {
		ctx.PreventUpdate() // one edit can fire an event for each of its lines
		return
	}
	s.listText = content
	// The old report is about another text, so it goes at once.
	s.do(state.CheckLists{})
	files, size := browser.TextFile(s.listText)
	s.restartTimer("list", pick(strings.HasPrefix(e.Get("inputType").String(), "insertFrom"), 0, typingPause/2), func() {
		if size > 0 && s.Lists == 0 {
			s.do(state.CheckLists{Upload: s.Add(files)})
		}
	})
}

func (v *checkView) classTable(reports []grade.Report) app.UI {
	s := v.Screen
	var rows []app.UI
	correct := 0
	for i, r := range reports {
		finding := r.Detail()
		if r.Bug != nil {
			finding = words.Capital(words.List(r.Bug.Causes, "and"))
		}
		if r.Correct {
			correct++
		}
		name := s.acts(plainButton(".text-button", r.Name).Attr("aria-pressed", i == s.Shown), state.ShowReport{Index: i})
		rows = append(rows, hooked("class-row", el("tr",
			el("th.free-text", name).Attr("scope", "row"),
			el("td", resultTag(r)),
			text("td.number", words.Number(r.Boards)),
			text("td.free-text", finding),
		)))
	}
	return el("section.stack",
		el("div.row.spread",
			text("h2", words.Number(correct)+" of "+words.Count(len(reports), "file")+" correct"),
			hooked("download", s.button("Download CSV", state.SaveClassTable{})).Class("primary"),
		),
		scroller("The class", hooked("class-table", table("table", []string{"File", "Result", "Boards", "Finding"}, rows))),
	)
}

func resultTag(report grade.Report) app.HTMLElem {
	return text("span.tag"+pick(report.Correct, ".of-right", ".of-invalid"), pick(report.Correct, "✓ ", "✗ ")+words.Capital(report.Result()))
}
