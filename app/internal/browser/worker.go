package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/job"
	"tictac/engine"
)

// Worker is the page's end of the Web Worker, which starts when first needed and
// then stays, so that a search can build on the last one.
type Worker struct {
	Uploads
	// OnReply gets each reply, with the Blob of an export.
	OnReply   func(reply job.Reply, file any)
	OnFailure func(cause string)

	handle           app.Value
	replied, stopped app.Func
	rules            engine.Rules
	// unfinished counts the tickets that the worker has yet to end, abandoned ones too.
	unfinished int
	// turns counts the messages to the worker and the tickets that it has ended.
	turns int
}

const (
	rehearsalDelay = 100 * time.Millisecond
	// deafness is how long a busy worker may leave a message unheard before it is replaced.
	deafness = 2 * time.Second
)

// Run sends a ticket to the worker, which drops the one that it has.
func (w *Worker) Run(ticket job.Ticket, policy job.Policy) {
	if w.replied == nil {
		w.replied, w.stopped = app.FuncOf(w.receive), app.FuncOf(w.fail)
		time.AfterFunc(rehearsalDelay, job.RehearseReply)
	}
	// Wasm memory never shrinks, so another game's tables get a fresh start.
	if policy.Rules != w.rules {
		w.rules = policy.Rules
		w.terminate()
	}
	if w.handle == nil {
		w.handle = global("tictacHost").Call("startWorker", w.replied, w.stopped)
	}
	w.watch(func() { w.Run(ticket, policy) })
	w.unfinished++
	w.handle.Call("post", map[string]any{
		"id": ticket.ID, "kind": ticket.Kind, "job": ticket.Job, "budget": float64(ticket.Budget),
		"files": append([]any{}, w.groups[policy.Upload]...),
	})
}

// Stop asks the worker to drop its ticket.
func (w *Worker) Stop() {
	if w.handle != nil {
		w.watch(func() {})
		w.handle.Call("post", map[string]any{"stop": true})
	}
}

// watch replaces a worker that does not drop its ticket, and then calls again. Any
// later turn ends the watch.
func (w *Worker) watch(again func()) {
	w.turns++
	if w.unfinished == 0 {
		return
	}
	turn := w.turns
	time.AfterFunc(deafness, func() {
		if w.turns == turn {
			w.terminate()
			again()
		}
	})
}

func (w *Worker) terminate() {
	if w.handle != nil {
		w.handle.Call("stop")
	}
	w.handle, w.unfinished = nil, 0
	w.turns++
}

func (w *Worker) receive(_ app.Value, args []app.Value) any {
	message := args[0]
	reply := job.Reply{
		ID: message.Get("id").Int(), Status: job.Status(message.Get("status").Int()),
		Result: message.Get("result").String(), Error: message.Get("error").String(),
		Progress: job.Progress{
			Stage: message.Get("stage").String(),
			Done:  uint64(message.Get("done").Float()), Total: uint64(message.Get("total").Float()),
			Spent: time.Duration(message.Get("spent").Float()),
		},
	}
	if reply.Status != job.Running {
		w.unfinished--
		w.turns++
	}
	w.OnReply(reply, message.Get("file"))
	return nil
}

func (w *Worker) fail(_ app.Value, args []app.Value) any {
	w.terminate()
	w.OnFailure(args[0].String())
	return nil
}
