package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// toPNG returns the promise of a Blob.
func toPNG(svg string) app.Value { return global("tictacHost").Call("toPNG", svg) }

// SavePNG downloads a figure's SVG file as a PNG, and reports whether the browser could draw it.
func SavePNG(name, svg string, done func(saved bool)) {
	save := app.FuncOf(func(_ app.Value, args []app.Value) any {
		Save(name, args[0])
		return nil
	})
	settle(toPNG(svg).Call("then", save), func(kept bool) {
		save.Release()
		done(kept)
	})
}

// CanCopyPNG reports whether the page may put pictures on the clipboard, which takes HTTPS.
func CanCopyPNG() bool {
	return global("navigator").Get("clipboard").Truthy() && global("ClipboardItem").Truthy()
}

// CopyPNG puts a figure's SVG file on the clipboard as a PNG. It must be called during the user's click.
func CopyPNG(svg string, done func(copied bool)) {
	item := global("ClipboardItem").New(map[string]any{"image/png": toPNG(svg)})
	settle(global("navigator").Get("clipboard").Call("write", []any{item}), done)
}
