package browser

// CanFillScreen reports whether the page may go full screen. A frame needs its host's leave.
func CanFillScreen() bool { return Document().Get("fullscreenEnabled").Truthy() }

// FillsScreen reports whether the page is full screen.
func FillsScreen() bool { return Document().Get("fullscreenElement").Truthy() }

// FillScreen enters or leaves full screen. A refusal changes nothing.
func FillScreen(fill bool) {
	switch {
	case fill == FillsScreen():
	case fill:
		settle(Document().Get("documentElement").Call("requestFullscreen"), func(bool) {})
	default:
		settle(Document().Call("exitFullscreen"), func(bool) {})
	}
}
