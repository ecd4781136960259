package search

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/link"
	"tictac/app/internal/search"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
)

// playPace is how long each step of a playing search is shown.
const playPace = 1200 * time.Millisecond

func toStep(number int) state.Action { return state.Set{Change: link.WalkParam.To(number)} }

// player is the row of controls under the tree.
func player(pg *screen.Page, step *search.Step) app.UI {
	at, last, cuts := pg.Link.Walk, link.LastStep, false
	if step != nil {
		at, last, cuts = step.Number, step.Last, step.NextCut != 0
	}
	return w.El("div.player",
		&stepButtons{Page: pg, AtStart: at == 1, AtEnd: at == last, Cuts: cuts, Playing: pg.Playing, Algorithm: pg.Link.Algorithm},
		&stepSlider{Controller: pg.Controller, At: at, Last: last},
		zoomButtons(step != nil),
		w.El("div.row.extras",
			&searchSettings{Controller: pg.Controller, Rules: pg.Link.Rules, Settings: pg.Link.Search()},
			parts.SaveMenu(pg.Controller, link.SearchFigure),
			fullScreenButton(),
		),
	)
}

type stepButtons struct {
	app.Compo
	// Page is for the handlers.
	Page                          *screen.Page
	AtStart, AtEnd, Cuts, Playing bool
	Algorithm                     search.Algorithm
}

func (b *stepButtons) Render() app.UI {
	const first, last = "This is the first step.", "This is the last step."
	noCut := w.Pick(b.Algorithm == search.Minimax, "Minimax never cuts.", "No cut follows this step.")
	return w.Group("div.row", "Steps",
		w.ButtonIf(!b.AtStart, first, "walk-start", "Start", b.Page.Sends(toStep(1))),
		w.ButtonIf(!b.AtStart, first, "walk-back", "Back", b.Page.Sends(state.StepBy{Steps: -1})),
		w.ButtonIf(!b.AtEnd, last, "walk-forward", "Forward", b.Page.Sends(state.StepBy{Steps: 1})).Class("primary"),
		w.ButtonIf(!b.AtEnd, last, "walk-end", "End", b.Page.Sends(toStep(link.LastStep))),
		w.ButtonIf(b.Cuts, noCut, "walk-cut", "Next cut", b.Page.Sends(state.NextCut{})),
		w.Button("walk-play", w.Pick(b.Playing, "Pause", "Play"), w.Handler{Do: func() { playOrPause(b.Page) }}).Class("play"),
	)
}

// playOrPause steps through the model alone, since a step that the user did not take must not scroll the page.
func playOrPause(pg *screen.Page) {
	var keepPlaying func()
	keepPlaying = func() {
		pg.RestartTimer("play", playPace, func() {
			if pg.Playing {
				pg.Do(state.PlayOn{})
				keepPlaying()
			}
		})
	}
	pg.Send(state.PlayOrPause{})
	keepPlaying()
}

type stepSlider struct {
	app.Compo
	*screen.Controller
	At, Last int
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
	slide := func(ctx app.Context, _ app.Event) { s.Send(toStep(ctx.JSSrc().Get("valueAsNumber").Int())) }
	// After a drag the keys go back to the page, since on a slider up is forward.
	release := func(ctx app.Context, _ app.Event) { ctx.JSSrc().Call("blur") }
	return w.Hooked("walk-slider", w.El("input.step-slider")).Attr("type", "range").Attr("min", 1).Attr("max", s.Last).
		Attr("aria-label", "Step").Attr("aria-valuetext", "Step "+words.Number(s.At)).
		On("input", slide).On("pointerup", release)
}

func fullScreenButton() app.UI {
	label := w.Pick(browser.FillsScreen(), "Exit full screen", "Full screen")
	toggle := w.Handler{Do: func() { browser.FillScreen(!browser.FillsScreen()) }}
	return w.When(browser.CanFillScreen(), w.Button("full-screen", label, toggle))
}

// searchKeys include Page Up and Page Down, which a presenter's clicker sends.
var searchKeys = map[string]state.Action{
	"ArrowRight": state.StepBy{Steps: 1}, "ArrowDown": state.StepBy{Steps: 1}, "PageDown": state.StepBy{Steps: 1},
	"ArrowLeft": state.StepBy{Steps: -1}, "ArrowUp": state.StepBy{Steps: -1}, "PageUp": state.StepBy{Steps: -1},
	"Home": toStep(1), "End": toStep(link.LastStep),
}

// stepByKey leaves a menu and the slider their arrow keys, and lets the keys scroll what is below the tree.
func stepByKey(pg *screen.Page, e app.Event) {
	key := e.Get("key").String()
	action, steps := searchKeys[key]
	if !steps || w.Modified(e) {
		return
	}
	clicker := key == "PageDown" || key == "PageUp"
	if browser.Find("textarea:focus").Truthy() || !clicker && browser.Find("select:focus, input:focus").Truthy() {
		return
	}
	if theatre := browser.Find(".theatre"); !theatre.Truthy() || browser.ScrolledPast(theatre) {
		return
	}
	e.PreventDefault()
	pg.Later(func() { pg.Send(action) })
}
