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

// Anchor tells a popover's style sheet where its button is, which not every browser's CSS can find out.
func Anchor(popover, button app.Value) {
	box := button.Call("getBoundingClientRect")
	left, top := box.Get("left").Int(), box.Get("top").Int()
	for property, pixels := range map[string]int{
		"--left":       left + global("scrollX").Int(),
		"--top":        top + global("scrollY").Int(),
		"--room-above": top,
		"--room-right": Document().Get("documentElement").Get("clientWidth").Int() - left,
	} {
		popover.Get("style").Call("setProperty", property, strconv.Itoa(pixels)+"px")
	}
}
