package code

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/grade/trial"
	"tictac/app/internal/link"
	"tictac/app/internal/notation"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
)

// editorTag is the element of web/scripts/code/editor.js.
const editorTag = "code-editor"

const keys = "Ctrl+Enter runs. Tab indents; to leave the editor, press Esc and then Tab."

// desk is the editor and all that acts on its text.
func desk(pg *screen.Page) app.UI {
	ctl, d := pg.Controller, pg.Draft()
	open := func(files []browser.File) { openFile(ctl, files) }
	undo := w.Clicking(w.Hooked("undo-code", w.Plain(".text-button", "Undo")), ctl.Sends(state.RestoreCode{}))
	kept := w.Pick(d.Unsaved, "", "Your code is saved in this browser as you type, and never leaves this device. ")
	return w.El("div.desk",
		w.El("div.row.no-print",
			w.Button("run", "Run", ctl.Sends(state.RunCode{})).Class("primary"),
			w.FilePicker("code-file", "Open a file", false, open),
			w.Button("save-code", "Save to a file", w.Handler{Do: func() { save(pg) }}),
			w.Button("reset-code", "Reset", ctl.Sends(state.ResetCode{})),
		),
		w.Live(w.El("div.stack", notices(pg)...)),
		editor(pg),
		// Below the editor, which must not move when typing ends the offer.
		w.El("div.row.spread.no-print",
			w.Live(w.El("div", w.When(d.Replaced != "", w.El("p.aside.free-text", app.Text(d.Replaced+" "), undo)))),
			earlier(ctl, d),
		),
		w.Text("p.aside.no-print", kept+keys).Attr("id", "code-keys"),
	)
}

// save cannot learn whether a frame's sandbox has dropped the download.
func save(pg *screen.Page) {
	pg.Send(state.SaveText{Name: fileName(pg), Text: pg.Draft().Text})
	if browser.Framed() {
		pg.Notify("If no file appears, this frame allows no downloads: copy the code instead.")
	}
}

// fileName keeps the name that a file was opened by, and gives pasted Java or C++ the one in its command.
func fileName(pg *screen.Page) string {
	d := pg.Draft()
	if isForeign(d) {
		return d.Seems.File
	}
	return w.Pick(strings.HasSuffix(d.File, ".py"), d.File, pg.Link.CodeTask.About().File)
}

func isForeign(d *state.Draft) bool {
	return d.Seems.Language == notation.Java || d.Seems.Language == notation.CPP
}

func notices(pg *screen.Page) []app.UI {
	ctl, d := pg.Controller, pg.Draft()
	const unsaved = "This browser is not keeping your code: its storage is full or turned off. " +
		"Save it to a file before you leave."
	return []app.UI{
		w.When(d.Unsaved, w.Hooked("code-unsaved", w.Text("p.error", unsaved))),
		w.When(isForeign(d), w.El("div.stack",
			w.Text("p", "This looks like "+d.Seems.LanguageName()+", and this page runs only Python."),
			parts.MarkCommand(ctl, d.Seems),
		)),
		otherTask(pg),
	}
}

// otherTask offers to take a solver to the task that it was written for. Anything may be a list.
func otherTask(pg *screen.Page) app.UI {
	seems := pg.Draft().Seems
	task, err := link.CodeTaskParam.Parse(pg.Link, seems.Task)
	if err != nil || seems.Language != notation.Python || task == trial.List || task == pg.Link.CodeTask {
		return w.Nothing()
	}
	return w.El("div.notice.row",
		w.Text("p", "This looks like a program for the task “"+task.About().Label+"”."),
		w.Button("switch-task", "Take it there", pg.Sends(state.CopyCodeTo{Task: task})),
	)
}

// earlier is a menu of the code that was replaced.
func earlier(ctl *screen.Controller, d *state.Draft) app.UI {
	var items []app.UI
	changes := d.FirstChanges()
	for i, v := range d.Earlier {
		origin := cmp.Or(words.Shorten(v.File), w.Pick(v.Edited, "Typed here", "The starter file"))
		label := fmt.Sprint(origin, w.Pick(v.Edited && v.File != "", ", edited", ""), ", ",
			words.Count(strings.Count(strings.TrimSpace(v.Text), "\n")+1, "line"))
		restore := func() { w.ClosePopups(); ctl.Send(state.RestoreCode{Index: i}) }
		item := w.Plain(".item", label).Body(app.Text(label), w.Text("code", fmt.Sprintf("%.60s", changes[i])))
		items = append(items, w.Clicking(item, w.Handler{Scope: strconv.Itoa(i), Do: restore}))
	}
	return w.When(items != nil, w.Popup("earlier-code", "Earlier code", items...))
}

func editor(pg *screen.Page) app.UI {
	if !browser.HasEditor() {
		return w.Text("pre.unready", pg.Draft().Text).Attr("tabindex", 0)
	}
	ctl, task := pg.Controller, pg.Link.CodeTask
	quietly := func(action state.Action) { ctl.Send(action); ctl.HoldStill() }
	return w.Hooked("code", w.El(editorTag)).
		On("edit", func(_ app.Context, e app.Event) {
			quietly(state.EditCode{Task: task, Text: e.Get("detail").String()})
		}, app.EventScope(task)).
		On("run", func(app.Context, app.Event) { ctl.Send(state.RunCode{}) }).
		On("focusin", func(app.Context, app.Event) { quietly(state.WantPython{}) })
}

func fillEditor(pg *screen.Page) {
	box := browser.Find(editorTag)
	if !box.Truthy() {
		return
	}
	d := pg.Draft()
	box.Call("show", pg.Link.CodeTask.About().Name, d.Revision, d.Text)
	line, look := 0, ""
	// The numbers of the lines hold only for the text that was run.
	if r := pg.CodeRun(); r != nil && r.Program.Source == d.Text && !isForeign(d) {
		if line, look = exceptionOf(r.Outcome, r.Tracing).Line(), "faulty-line"; r.Tracing.Trace != nil {
			if t := r.Tracing; t.Clicked || line == 0 && t.Trace.Limit != "" {
				line, look = t.Trace.Calls[t.Call].Line, "shown-line"
			}
		}
	}
	box.Call("point", line, look)
}

// lineButton puts the caret on a line of the editor.
func lineButton(label string, line int) app.UI {
	return w.Clicking(w.Hooked("go-to-line", w.Plain(".text-button", label)), w.Handler{
		Scope: strconv.Itoa(line),
		Do:    func() { browser.Find(editorTag).Call("visit", line) },
	})
}

func openFile(ctl *screen.Controller, files []browser.File) {
	if len(files) != 1 {
		ctl.Send(state.Refuse{Problem: "Open one file at a time: this page runs a program of one file."})
		return
	}
	file := files[0]
	file.ReadStart(trial.MaxSource+1, func(data []byte, read bool) {
		opening := w.Pick[state.Action](read,
			state.OpenCode{Name: file.Name, Data: string(data)},
			state.Refuse{Problem: words.Printable(file.Name) + " could not be read."})
		ctl.Later(func() { ctl.Send(opening) })
	})
}
