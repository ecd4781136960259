package ui

import (
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/state"
	"tictac/engine"
)

var (
	tabNames = [...]string{"Board", "Gallery", "Counts", "Check"}
	titles   = [...]string{"Judge a board", "Every really different board", "How many boards are there?", "Check a list of boards"}
)

const oneFrame = 16 * time.Millisecond

// page is the root component: the frame around the view that the link names.
type page struct {
	app.Compo
	props   Props
	renders int
}

// NewPage returns the app's root component.
func NewPage() app.Composer { return &page{} }

func (p *page) OnInit() {
	s := newScreen()
	early := browser.TakeEarlyInput()
	for _, cell := range early.Clicks {
		s.Do(state.Click{Cell: engine.Cell(cell)})
	}
	if early.Text != "" {
		s.Do(state.Type{Text: early.Text, Pace: state.Paused})
		s.earlyText = early.Text
	}
	if early.Focus != "" {
		s.focusOn = `[data-testid="` + early.Focus + `"]`
	}
	s.sketch = s.Link.View == state.BoardView && early.Text == "" && early.Focus == ""
	s.seekFound()
	p.props.Screen = s
}

func (p *page) OnMount(ctx app.Context) {
	s := p.props.Screen
	s.ctx = ctx
	ctx.PreventUpdate() // it has only just been drawn
	browser.TakeOverNavigation(func() { s.later(func() { s.do(state.Arrive{Query: browser.Query()}) }) })
	finish := func(ctx app.Context) {
		s.restoreEarlyText()
		s.afterRender(ctx)
		browser.Started()
	}
	if !s.sketch {
		finish(ctx)
		return
	}
	// The verdict is shown first: the code that draws the controls is yet to be compiled.
	ctx.After(oneFrame, func(ctx app.Context) {
		s.sketch = false
		ctx.Defer(finish)
	})
}

func (p *page) Render() app.UI {
	p.renders++
	p.props.Shows = p.renders
	s := p.props.Screen
	return el("div.app",
		p.header(),
		el("main", errorMessage(strings.Join(s.Problems, " ")), p.view()),
		s.footer(),
	).On("click", p.followLink).On("dragover", p.allowDrop).On("drop", p.drop)
}

func (p *page) view() app.UI {
	switch p.props.Screen.Link.View {
	case state.GalleryView:
		return &galleryView{Props: p.props}
	case state.CountsView:
		return &countsView{Props: p.props}
	case state.CheckView:
		return &checkView{Props: p.props}
	}
	return &boardView{Props: p.props}
}

const logo = `<svg viewBox="0 0 44 22" width="44" height="22" class="figure" aria-hidden="true">` +
	`<circle class="of-o" cx="11" cy="11" r="8"/><path class="of-x" d="M26 4l14 14m0-14-14 14"/></svg>`

func (p *page) header() app.UI {
	s := p.props.Screen
	if s.Link.Embed {
		return nothing()
	}
	var tabs []app.UI
	for view, name := range tabNames {
		current := pick(state.View(view) == s.Link.View, "page", "")
		tabs = append(tabs, hooked("view-"+strings.ToLower(name), link("", s.LinkTo(state.View(view)), app.Text(name))).Attr("aria-current", current))
	}
	return el("header.masthead",
		el("span.brand", app.Raw(logo), text("span", "Tictac")),
		el("nav", tabs...).Attr("aria-label", "Views"),
	)
}

// followLink keeps a plain click on one of the app's own links inside the page.
func (p *page) followLink(ctx app.Context, e app.Event) {
	anchor := e.Get("target").Call("closest", `a[href^="?"]:not([target])`)
	if !anchor.Truthy() || modified(e) || e.Get("shiftKey").Truthy() {
		ctx.PreventUpdate()
		return
	}
	e.PreventDefault()
	p.props.Screen.do(state.Follow{Query: anchor.Call("getAttribute", "href").String()})
}

func modified(e app.Event) bool {
	return e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy() || e.Get("altKey").Truthy()
}

func (p *page) takesFiles(e app.Event) bool {
	view := p.props.Screen.Link.View
	return (view == state.BoardView || view == state.CheckView) && e.Get("dataTransfer").Get("types").Call("includes", "Files").Bool()
}

func (p *page) allowDrop(ctx app.Context, e app.Event) {
	ctx.PreventUpdate()
	if p.takesFiles(e) {
		e.PreventDefault()
	}
}

func (p *page) drop(_ app.Context, e app.Event) {
	if p.takesFiles(e) {
		e.PreventDefault()
		p.props.Screen.openFiles(e.Get("dataTransfer").Get("files"))
	}
}

// heading is a view's title. It takes the focus when the view changes.
func (s *screen) heading() app.HTMLElem {
	return text("h1", titles[s.Link.View]).Attr("tabindex", -1)
}
