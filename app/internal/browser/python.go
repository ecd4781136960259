package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/grade/trial"
)

// Python is the page's end of web/scripts/code, which runs a student's program in a sandbox.
type Python struct {
	OnStage func(trial.Python)
	// OnProgress gets the transcript as a file, for the caller to make the upload of.
	OnProgress func(progress trial.Progress, transcript File)
	OnTrace    func(run int, recording, crash string)

	listener map[string]any
}

// PythonAbsence says why this page has no Python, or is "".
func PythonAbsence() trial.Stage {
	return trial.Stage(global("tictacHost").Call("codeAbsence").String())
}

// LoadPython begins the download, if this page has a Python.
func (p *Python) LoadPython() trial.Stage {
	if absence := PythonAbsence(); absence != "" {
		return absence
	}
	if p.listener == nil {
		p.listener = p.newListener()
	}
	global("tictacHost").Call("loadCode", p.listener)
	return trial.Downloading
}

func (p *Python) newListener() map[string]any {
	modules := map[string]any{}
	for name, text := range trial.Modules() {
		modules[name] = text
	}
	hearing := func(hear func(args []app.Value)) app.Func {
		return app.FuncOf(func(_ app.Value, args []app.Value) any { hear(args); return nil })
	}
	return map[string]any{
		"modules": modules,
		"stage": hearing(func(a []app.Value) {
			p.OnStage(trial.Python{Stage: trial.Stage(a[0].String()), Percent: a[1].Int(), Cause: a[2].String()})
		}),
		"progress": hearing(func(a []app.Value) {
			p.OnProgress(trial.Progress{
				Run: a[0].Int(), Lines: a[2].Int(), Prints: a[3].String(), Ended: a[4].Bool(), Crash: a[5].String(),
			}, File{"transcript", a[1]})
		}),
		"traced": hearing(func(a []app.Value) { p.OnTrace(a[0].Int(), a[1].String(), a[2].String()) }),
	}
}

// StartPython starts the interpreter, once it has been downloaded.
func (*Python) StartPython() { global("tictacCode").Call("start") }

// RunPython puts a Blob of calls to a program.
func (*Python) RunPython(run int, program trial.Program, calls any) {
	global("tictacCode").Call("run", run, described(program), calls)
}

// TracePython records one call to a program.
func (*Python) TracePython(run int, program trial.Program, call string) {
	global("tictacCode").Call("trace", run, described(program), call)
}

// StopPython ends the run or the trace, if any.
func (*Python) StopPython() {
	if code := global("tictacCode"); code.Truthy() {
		code.Call("stop")
	}
}

func described(p trial.Program) map[string]any {
	return map[string]any{"task": p.Task.About().Name, "file": p.Task.About().File, "source": p.Source}
}
