package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Shelf is the browser's lasting storage as it really is, for what other tabs may change.
type Shelf struct{}

// Recall returns the text under a key, or "".
func (Shelf) Recall(key string) string {
	return global("tictacHost").Call("recall", "localStorage", keyPrefix+key).String()
}

// Keep reports whether the browser took the text.
func (Shelf) Keep(key, text string) bool {
	return global("tictacHost").Call("keep", "localStorage", keyPrefix+key, text).Bool()
}

// ReadStart calls done with a file's first bytes, up to most.
func (f File) ReadStart(most int, done func(data []byte, read bool)) {
	if !f.Blob.Truthy() {
		done(nil, false)
		return
	}
	reading := f.Blob.Call("slice", 0, most).Call("arrayBuffer")
	go func() {
		buffer := await(reading, "then")
		if !buffer.Truthy() {
			done(nil, false)
			return
		}
		data := make([]byte, buffer.Get("byteLength").Int())
		app.CopyBytesToGo(data, global("Uint8Array").New(buffer))
		done(data, true)
	}()
}

// HasEditor reports whether the Code view's script has loaded.
func HasEditor() bool { return global("tictacCode").Truthy() }
