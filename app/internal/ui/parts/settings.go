package parts

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/link"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
)

// Switch is a switch for a parameter. It is on when the parameter has the value on.
func Switch(ctl *screen.Controller, param *link.Param[bool], label string, value, on bool) app.HTMLElem {
	return w.Switch(param.Name, label, value == on, ctl.Sets(param.To(!value)))
}

// Options makes a menu's entries from a parameter's choices.
func Options[T comparable](choices link.Choices[T], chosen T, handler func(T) w.Handler) (options []w.Option) {
	for _, choice := range choices {
		options = append(options, w.Option{
			Value: choice.Name, Label: choice.Label, Chosen: choice.Value == chosen, Handler: handler(choice.Value),
		})
	}
	return options
}

// Menu is a menu that sets a parameter to one of some choices.
func Menu[T comparable](
	ctl *screen.Controller, param *link.Param[T], label string, choices link.Choices[T], chosen T,
) app.HTMLElem {
	choose := func(value T) w.Handler { return ctl.Sets(param.To(value)) }
	return w.Menu(param.Name+"-menu", label, Options(choices, chosen, choose))
}

// HintsSwitch turns the move values on and off.
func HintsSwitch(ctl *screen.Controller, on bool) app.UI {
	return Switch(ctl, link.HintsParam, "Rate the moves", on, true)
}
