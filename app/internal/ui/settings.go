package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/link"
	w "tictac/app/internal/ui/widget"
)

// switchFor is a switch for a parameter. It is on when the parameter has the value on.
func switchFor(param *link.Param[bool], label string, value, on bool) app.HTMLElem {
	return w.Switch(param.Name, label, value == on, sets(param.To(!value)))
}

// optionsFor makes a menu's entries from a parameter's choices.
func optionsFor[T comparable](choices link.Choices[T], chosen T, handler func(T) w.Handler) (options []w.Option) {
	for _, choice := range choices {
		options = append(options, w.Option{
			Value: choice.Name, Label: choice.Label, Chosen: choice.Value == chosen, Handler: handler(choice.Value),
		})
	}
	return options
}

// menuFor is a menu that sets a parameter to one of some choices.
func menuFor[T comparable](param *link.Param[T], label string, choices link.Choices[T], chosen T) app.HTMLElem {
	choose := func(value T) w.Handler { return sets(param.To(value)) }
	return w.Menu(param.Name+"-menu", label, optionsFor(choices, chosen, choose))
}

func hintsSwitch(on bool) app.UI { return switchFor(link.HintsParam, "Move values", on, true) }

// linkTo leads to another screen of the app.
func linkTo(look string, to link.Link, children ...app.UI) app.HTMLElem {
	return w.Link(look, to.Encode(), children...)
}
