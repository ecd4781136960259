package browser

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Capture is [Listen] for an event that does not bubble.
func Capture(event string, handle func(app.Event)) {
	app.Window().Call("addEventListener", event, app.FuncOf(func(_ app.Value, args []app.Value) any {
		handle(app.Event{Value: args[0]})
		return nil
	}), true)
}

// KeepInWindow moves an element that floats over the page, if it sticks out at the top or at a side.
func KeepInWindow(element app.Value) {
	const margin = 8
	style := element.Get("style")
	style.Set("translate", "")
	box := element.Call("getBoundingClientRect")
	width := Document().Get("documentElement").Get("clientWidth").Int()
	across := max(margin-box.Get("left").Int(), min(0, width-margin-box.Get("right").Int()))
	down := max(margin-box.Get("top").Int(), 0)
	style.Set("translate", strconv.Itoa(across)+"px "+strconv.Itoa(down)+"px")
}
