package parts

import (
	"fmt"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/link"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
)

// playPace is how long each step is shown while playing.
const playPace = 1200 * time.Millisecond

// Stepper is the buttons, the slider and the keys that go through a screen's steps.
type Stepper struct {
	Param *link.Param[int]
	// Last returns the number of the last step, or 0 until that is known.
	Last func(*state.Model) int
	// Stage selects the element that shows the steps. Below it, the keys scroll the page as usual.
	Stage string
}

func (s Stepper) track(pg *screen.Page) state.Track {
	return state.Track{Param: s.Param, Last: s.Last(pg.Model)}
}

// GoesTo returns the handler that goes to a step.
func (s Stepper) GoesTo(pg *screen.Page, step int) w.Handler {
	do := func() { pg.Send(state.GoToStep{Track: s.track(pg), Step: step}) }
	return w.Handler{Scope: fmt.Sprint(s.Param.Name, " to ", step), Do: do}
}

func (s Stepper) goesBy(pg *screen.Page, steps int) w.Handler {
	do := func() { pg.Send(state.StepBy{Track: s.track(pg), Steps: steps}) }
	return w.Handler{Scope: fmt.Sprint(s.Param.Name, " by ", steps), Do: do}
}

// Buttons are Start, Back, Forward, End, any others, and Play.
func (s Stepper) Buttons(pg *screen.Page, others ...app.UI) app.UI {
	const first, last = "This is the first step.", "This is the last step."
	track := s.track(pg)
	back, on := track.At(pg.Link) > 1, !track.AtEnd(pg.Link)
	buttons := append([]app.UI{
		w.ButtonIf(back, first, "walk-start", "Start", s.GoesTo(pg, 1)),
		w.ButtonIf(back, first, "walk-back", "Back", s.goesBy(pg, -1)),
		w.ButtonIf(on, last, "walk-forward", "Forward", s.goesBy(pg, 1)).Class("primary"),
		w.ButtonIf(on, last, "walk-end", "End", s.GoesTo(pg, link.LastStep)),
	}, others...)
	toggle := w.Handler{Scope: s.Param.Name + " play", Do: func() { s.playOrPause(pg) }}
	play := w.Button("walk-play", w.Pick(pg.Playing, "Pause", "Play"), toggle).Class("play")
	return w.Group("div.row", "Steps", append(buttons, play)...)
}

// playOrPause steps through the model alone, since a step that the user did not take must not scroll the page.
func (s Stepper) playOrPause(pg *screen.Page) {
	var keepPlaying func()
	keepPlaying = func() {
		pg.RestartTimer("play", playPace, func() {
			if pg.Playing {
				pg.HoldStill()
				pg.Do(state.PlayOn{Track: s.track(pg)})
				keepPlaying()
			}
		})
	}
	pg.Send(state.PlayOrPause{Track: s.track(pg)})
	keepPlaying()
}

// Slider goes to any step.
func (s Stepper) Slider(pg *screen.Page) app.UI {
	track := s.track(pg)
	return &stepSlider{Controller: pg.Controller, Track: track, At: track.At(pg.Link)}
}

type stepSlider struct {
	app.Compo
	*screen.Controller
	Track state.Track
	At    int
}

// OnMount sets the value again: the browser holds it within the range, which may be set after it.
func (s *stepSlider) OnMount(ctx app.Context) { s.OnUpdate(ctx) }

func (s *stepSlider) OnUpdate(ctx app.Context) {
	ctx.Defer(func(app.Context) {
		if slider := browser.Find(".step-slider"); slider.Truthy() {
			slider.Set("value", s.At)
		}
	})
}

func (s *stepSlider) Render() app.UI {
	slide := func(ctx app.Context, _ app.Event) {
		s.Send(state.GoToStep{Track: s.Track, Step: ctx.JSSrc().Get("valueAsNumber").Int()})
	}
	// After a drag the keys go back to the page, since on a slider up is forward.
	release := func(ctx app.Context, _ app.Event) { ctx.JSSrc().Call("blur") }
	return w.Hooked("walk-slider", w.El("input.step-slider")).Attr("type", "range").
		Attr("min", 1).Attr("max", w.Pick(s.Track.Last > 0, s.Track.Last, link.LastStep)).
		Attr("aria-label", "Step").Attr("aria-valuetext", "Step "+words.Number(s.At)).
		On("input", slide).On("pointerup", release)
}

// keySteps include Page Up and Page Down, which a presenter's clicker sends.
var keySteps = map[string]int{
	"ArrowRight": 1, "ArrowDown": 1, "PageDown": 1, "End": link.LastStep,
	"ArrowLeft": -1, "ArrowUp": -1, "PageUp": -1, "Home": -link.LastStep,
}

// Key steps by key. It leaves a menu, a field and the slider their arrow keys, and lets the keys
// scroll once the reader has scrolled away from the steps.
func (s Stepper) Key(pg *screen.Page, e app.Event) {
	key := e.Get("key").String()
	steps := keySteps[key]
	if steps == 0 || w.Modified(e) {
		return
	}
	clicker := key == "PageDown" || key == "PageUp"
	if browser.Find("textarea:focus").Truthy() || !clicker && browser.Find("select:focus, input:focus").Truthy() {
		return
	}
	if stage := browser.Find(s.Stage); !stage.Truthy() || browser.ScrolledAway(stage) {
		return
	}
	e.PreventDefault()
	pg.Later(s.goesBy(pg, steps).Do)
}
