package browser

import (
	"encoding/json"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/job"
	"tictac/engine"
)

// Worker is the page's end of the Web Worker, which starts when first needed.
type Worker struct {
	Uploads
	// OnReply gets each reply, with the Blob of an export.
	OnReply   func(reply job.Reply, file any)
	OnFailure func(cause string)

	handle           app.Value
	replied, stopped app.Func
	rules            engine.Rules
}

// Run sends a ticket to the worker.
func (w *Worker) Run(ticket job.Ticket) {
	if w.replied == nil {
		w.replied, w.stopped = app.FuncOf(w.receive), app.FuncOf(w.fail)
		time.AfterFunc(rehearsalDelay, rehearseReply)
	}
	// Wasm memory never shrinks, so another game's tables get a fresh start.
	if ticket.Request.Rules != w.rules {
		w.rules = ticket.Request.Rules
		w.Stop()
	}
	if w.handle == nil {
		w.handle = global("tictacHost").Call("startWorker", w.replied, w.stopped)
	}
	message := map[string]any{"ticket": encode(ticket), "files": []any{}}
	if files, has := w.groups[ticket.Request.Upload]; has {
		message["files"] = files
	}
	w.handle.Call("post", message)
}

const rehearsalDelay = 100 * time.Millisecond

// rehearseReply reads a reply while the page is only waiting. The first one is slow,
// as JSON is compiled and learns the types, and drawing a real one is work enough.
func rehearseReply() {
	decode(app.ValueOf(`{"ID":0,"Result":{"Page":{"Items":[{"Board":"","Value":{"Verdict":0},"Lines":null}]}}}`), &job.Reply{})
}

// Stop ends the worker: a busy one cannot hear a message.
func (w *Worker) Stop() {
	if w.handle != nil {
		w.handle.Call("stop")
		w.handle = nil
	}
}

func (w *Worker) receive(_ app.Value, args []app.Value) any {
	var reply job.Reply
	decode(args[0].Get("reply"), &reply)
	w.OnReply(reply, args[0].Get("file"))
	return nil
}

func (w *Worker) fail(_ app.Value, args []app.Value) any {
	w.Stop()
	w.OnFailure(args[0].String())
	return nil
}

// Both ends are the same program, so JSON can fail only through a bug.
func encode(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}

func decode(text app.Value, value any) {
	if err := json.Unmarshal([]byte(text.String()), value); err != nil {
		panic(err)
	}
}
