package browser

import (
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/scorm"
)

// PackagedQuery returns the link that a SCORM package was saved with, or "" if this page is not one.
func PackagedQuery() string { return global("tictacHost").Get("packagedQuery").String() }

// Platform returns the course platform that runs this page, or nil.
func Platform() scorm.API {
	call := global("tictacHost").Call("findPlatform")
	if !call.Truthy() {
		return nil
	}
	return func(method string, arguments ...string) (string, error) {
		values := []any{method}
		for _, argument := range arguments {
			values = append(values, argument)
		}
		result := call.Invoke(values...)
		if thrown := result.Get("thrown").String(); thrown != "" {
			return "", errors.New(thrown)
		}
		return result.Get("answer").String(), nil
	}
}

// GatherProgram calls done with the files that a package needs to run Tictac, or with why they cannot be had.
func GatherProgram(done func(files []File, problem string)) {
	var take app.Func
	take = app.FuncOf(func(_ app.Value, args []app.Value) any {
		take.Release()
		done(Picked(args[0].Get("files")), args[0].Get("problem").String())
		return nil
	})
	global("tictacHost").Call("gatherProgram").Call("then", take)
}
