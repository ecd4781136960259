// Onebutton is the least that go-app can do. The benchmark starts it in
// Tictac's page shell, to show what go-app alone costs.
package main

import "github.com/maxence-charriere/go-app/v10/pkg/app"

type button struct {
	app.Compo
	clicks int
}

func (b *button) OnMount(app.Context) {
	app.Window().Get("tictacHost").Call("started")
}

func (b *button) Render() app.UI {
	return app.Button().DataSet("testid", "verdict").Text(b.clicks).OnClick(func(app.Context, app.Event) { b.clicks++ })
}

func main() {
	app.RouteWithRegexp(".*", func() app.Composer { return &button{} })
	app.RunWhenOnBrowser()
}
