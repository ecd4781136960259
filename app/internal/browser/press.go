package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

var (
	pressed bool
	// afterPress is what waits for the pointer's release.
	afterPress []func()
)

// WatchPresses must be called once before [AfterPress].
func WatchPresses() {
	Listen("pointerdown", func(app.Event) { pressed = true })
	for _, end := range []string{"pointerup", "pointercancel", "keydown"} {
		Listen(end, func(app.Event) {
			waiting := afterPress
			pressed, afterPress = false, nil
			for _, do := range waiting {
				do()
			}
		})
	}
}

// AfterPress calls do at once or, while the pointer is pressed, just before the click that follows.
func AfterPress(do func()) {
	if pressed {
		afterPress = append(afterPress, do)
		return
	}
	do()
}
