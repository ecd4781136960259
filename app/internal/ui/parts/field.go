package parts

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/link"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
)

// Field is a short text field for a parameter. A text that cannot be used is refused, and the value stays.
func Field[T comparable](pg *screen.Page, param *link.Param[T], label string) app.UI {
	commit := func(field app.Value) {
		if text := strings.TrimSpace(field.Get("value").String()); text != "" {
			value, err := param.Parse(pg.Link, text)
			var action state.Action = state.Set{Change: param.To(value)}
			if err != nil {
				action = state.Refuse{Problem: fmt.Sprintf("“%s” was not changed: %v.", label, err)}
				w.ClosePopups()
			}
			pg.Send(action)
		}
		field.Set("value", param.Text(pg.Link))
	}
	field := w.Hooked(param.Name, w.El("input")).Attr("value", param.Text(pg.Link)).Attr("size", 7).
		Attr("autocomplete", "off")
	return w.El("label.control", w.Text("span", label), w.Committing(field, commit, param.Name))
}
