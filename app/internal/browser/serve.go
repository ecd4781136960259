package browser

import (
	"context"
	"runtime/debug"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/job"
)

// heapLimit makes the collector work harder well before the worker nears its 256 MB,
// since wasm memory grows whenever no free stretch is long enough.
const heapLimit = 140 << 20

// InWorker reports whether this copy of the program is the worker.
func InWorker() bool { return global("tictacWorker").Truthy() }

// Serve answers the page's tickets, and never returns. Each message from the page
// cancels the ticket before it.
func Serve() {
	debug.SetMemoryLimit(heapLimit)
	var runner job.Runner
	yield := newYield()
	cancel, previous := func() {}, make(chan struct{})
	close(previous)
	global("tictacWorker").Set("onrequest", app.FuncOf(func(_ app.Value, args []app.Value) any {
		cancel()
		if args[0].Get("stop").Truthy() {
			return nil
		}
		var ctx context.Context
		ctx, cancel = context.WithCancel(context.Background())
		ahead, done := previous, make(chan struct{})
		previous = done
		go func() {
			defer close(done)
			<-ahead
			serve(ctx, &runner, args[0], yield)
		}()
		return nil
	}))
	select {}
}

func serve(ctx context.Context, runner *job.Runner, request app.Value, yield func()) {
	ticket := job.Ticket{
		ID: request.Get("id").Int(), Kind: request.Get("kind").Int(), Job: request.Get("job").String(),
		Budget: time.Duration(request.Get("budget").Float()),
	}
	var out blobWriter
	send := func(reply job.Reply) {
		message := map[string]any{
			"id": reply.ID, "status": int(reply.Status), "result": reply.Result, "error": reply.Error,
			"stage": reply.Progress.Stage, "done": reply.Progress.Done, "total": reply.Progress.Total,
			"spent": float64(reply.Progress.Spent),
		}
		if reply.Status == job.Done {
			message["file"] = global("Blob").New(out.parts)
		}
		app.Window().Call("postMessage", message)
	}
	runner.Run(ctx, ticket, job.Surroundings{Files: filesOf(request.Get("files")), Out: &out, Send: send, Yield: yield})
}

// newYield returns a function that gives the browser's event loop a turn. It waits for
// a message to itself, since a timer would idle for milliseconds each time.
func newYield() func() {
	channel, woken := global("MessageChannel").New(), make(chan struct{}, 1)
	channel.Get("port1").Set("onmessage", app.FuncOf(func(app.Value, []app.Value) any {
		woken <- struct{}{}
		return nil
	}))
	return func() {
		channel.Get("port2").Call("postMessage", 0)
		<-woken
	}
}

// A blobWriter moves bytes out of wasm memory as they are written.
type blobWriter struct{ parts []any }

func (w *blobWriter) Write(data []byte) (int, error) {
	w.parts = append(w.parts, global("Blob").New([]any{byteArray(data)}))
	return len(data), nil
}

func filesOf(list app.Value) []job.File {
	files, last := make([]job.File, list.Length()), &window{}
	for i := range files {
		reader := &blobReader{list.Index(i).Get("blob"), 1, last} // one without a blob fails when it is read
		if reader.blob.Truthy() {
			reader.size = int64(reader.blob.Get("size").Float())
		}
		files[i] = job.File{Name: list.Index(i).Get("name").String(), Size: reader.size, Data: reader}
	}
	return files
}
