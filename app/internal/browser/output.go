package browser

import (
	"path"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

var mediaTypes = map[string]string{
	".txt": "text/plain", ".csv": "text/csv", ".svg": "image/svg+xml", ".png": "image/png", ".tex": "application/x-tex",
}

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

// A PendingCopy is a claim on the clipboard for text that is yet to be computed.
// End it with one call of Finish or Cancel.
type PendingCopy struct {
	// written is the browser's promise, or nil where it takes no claims.
	written, supply, refuse app.Value
}

// BeginCopy must be called during the user's click: WebKit allows copying at no other time.
func BeginCopy() *PendingCopy {
	var c PendingCopy
	clipboard := global("navigator").Get("clipboard")
	if !clipboard.Truthy() || !global("ClipboardItem").Truthy() {
		return &c
	}
	keepResolvers := app.FuncOf(func(_ app.Value, args []app.Value) any {
		c.supply, c.refuse = args[0], args[1]
		return nil
	})
	defer keepResolvers.Release()
	content := global("Promise").New(keepResolvers)
	item := global("ClipboardItem").New(map[string]any{"text/plain": content})
	c.written = clipboard.Call("write", []any{item})
	// A promise that is broken with no one listening is an error in the console.
	settle(content, func(bool) {})
	settle(c.written, func(bool) {})
	return &c
}

// Finish is Copy for the text that the claim was for.
func (c *PendingCopy) Finish(text string, done func(copied bool)) {
	if c.written == nil {
		Copy(text, done)
		return
	}
	c.supply.Invoke(global("Blob").New([]any{text}, map[string]any{"type": "text/plain"}))
	settle(c.written, func(kept bool) {
		if kept {
			done(true)
		} else {
			Copy(text, done)
		}
	})
}

// Cancel leaves the clipboard as it was.
func (c *PendingCopy) Cancel() {
	if c.written != nil {
		c.refuse.Invoke()
	}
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

// SetUnsaved names what a reload would discard, such as "the class table", or "" for nothing.
func SetUnsaved(description string) { global("tictacHost").Call("setUnsaved", description) }

// Print opens the browser's print dialog.
func Print() {
	// The dialog blocks, so it must not open from inside a call from JavaScript.
	app.Window().Call("setTimeout", global("print").Call("bind", app.Window()))
}
