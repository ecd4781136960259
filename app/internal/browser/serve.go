package browser

import (
	"errors"
	"runtime"
	"runtime/debug"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/job"
)

// heapLimit makes the collector work harder well before the worker nears its 256 MB,
// since wasm memory grows whenever no free stretch is long enough.
const heapLimit = 140 << 20

// InWorker reports whether this copy of the program is the worker.
func InWorker() bool { return global("tictacWorker").Truthy() }

// Serve answers the page's tickets, and never returns.
func Serve() {
	debug.SetMemoryLimit(heapLimit)
	var runner job.Runner
	global("tictacWorker").Set("onrequest", app.FuncOf(func(_ app.Value, args []app.Value) any {
		var ticket job.Ticket
		decode(args[0].Get("ticket"), &ticket)
		var out blobWriter
		runner.Run(ticket, filesOf(args[0].Get("files")), &out, func(reply job.Reply) {
			message := map[string]any{"reply": encode(reply)}
			if reply.Status == job.Done {
				message["file"] = global("Blob").New(out.parts)
			}
			app.Window().Call("postMessage", message)
		})
		return nil
	}))
	select {}
}

// A blobWriter moves bytes out of wasm memory as they are written.
type blobWriter struct{ parts []any }

func (w *blobWriter) Write(data []byte) (int, error) {
	w.parts = append(w.parts, global("Blob").New([]any{byteArray(data)}))
	return len(data), nil
}

func filesOf(list app.Value) []job.File {
	files := make([]job.File, list.Length())
	for i := range files {
		file := list.Index(i)
		files[i] = job.File{Name: file.Get("name").String(), Size: int(file.Get("size").Float()), Read: func() ([]byte, error) { return read(file) }}
	}
	return files
}

func read(file app.Value) ([]byte, error) {
	var buffer app.Value
	if attempt(func() { buffer = global("FileReaderSync").New().Call("readAsArrayBuffer", file) }) != nil {
		return nil, errors.New("the browser cannot read it: it is a folder, or has changed since it was picked")
	}
	runtime.GC() // so that this file can have the last one's memory
	data := make([]byte, buffer.Get("byteLength").Int())
	app.CopyBytesToGo(data, global("Uint8Array").New(buffer))
	return data, nil
}
