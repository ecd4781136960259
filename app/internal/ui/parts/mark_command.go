package parts

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/grade/source"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
)

// MarkCommand gives the command that runs and marks a program, if there is a program.
func MarkCommand(ctl *screen.Controller, p source.Program) app.UI {
	if p.Language == "" {
		return w.Nothing()
	}
	step := w.Pick(p.SaveFirst, "Save it as "+p.File+", and type this in a terminal:", "Type this in a terminal:")
	return w.Hooked("source-notice", w.El("div.notice.stack.mark-command",
		w.Text("p", "The tictac command runs a "+p.LanguageName()+" program on your computer, "+
			"and says what it gets wrong. "+step),
		w.El("div.row",
			w.Hooked("mark-command", w.Text("code.free-text", p.Command())),
			w.Button("copy-command", "Copy", ctl.Sends(state.CopyText{Text: p.Command()})),
		),
		w.Text("p.aside", "Tictac's release has the command for Linux, macOS and Windows. Only on Linux can it keep "+
			"a program away from your files; elsewhere add -unconfined after mark, and run only code that you trust."),
	))
}
