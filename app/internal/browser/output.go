package browser

import (
	"path"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

var mediaTypes = map[string]string{".txt": "text/plain", ".csv": "text/csv", ".svg": "image/svg+xml"}

func byteArray(data []byte) app.Value {
	array := global("Uint8Array").New(len(data))
	app.CopyBytesToJS(array, data)
	return array
}

// Save downloads contents, which are a []byte or a Blob from the worker.
func Save(name string, contents any) {
	if data, isBytes := contents.([]byte); isBytes {
		contents = byteArray(data)
	}
	blob := global("Blob").New([]any{contents}, map[string]any{"type": mediaTypes[path.Ext(name)]})
	address := global("URL").Call("createObjectURL", blob)
	anchor := Document().Call("createElement", "a")
	anchor.Set("href", address)
	anchor.Set("download", name)
	anchor.Call("click")
	// The browser may ask where to save before it reads the file.
	time.AfterFunc(5*time.Minute, func() { global("URL").Call("revokeObjectURL", address) })
}

// Copy puts text on the clipboard, and reports whether the browser allowed it.
func Copy(text string, done func(copied bool)) {
	clipboard := global("navigator").Get("clipboard")
	if !clipboard.Truthy() {
		done(copyByCommand(text))
		return
	}
	settle(clipboard.Call("writeText", text), func(kept bool) { done(kept || copyByCommand(text)) })
}

// copyByCommand is the older way, which works without HTTPS and in most frames.
func copyByCommand(text string) bool {
	supply := app.FuncOf(func(_ app.Value, args []app.Value) any {
		args[0].Get("clipboardData").Call("setData", "text/plain", text)
		args[0].Call("preventDefault")
		return nil
	})
	defer supply.Release()
	Document().Call("addEventListener", "copy", supply)
	defer Document().Call("removeEventListener", "copy", supply)
	return Document().Call("execCommand", "copy").Bool()
}

// Print opens the browser's print dialog.
func Print() {
	// The dialog blocks, so it must not open from inside a call from JavaScript.
	app.Window().Call("setTimeout", global("print").Call("bind", app.Window()))
}
