package screen

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/grade/trial"
)

// hearCode passes on to the model what Python says, and what other tabs save.
func (c *Controller) hearCode() {
	c.host.OnStage = func(python trial.Python) { c.Later(func() { c.model.HearPython(python) }) }
	c.host.OnTrace = func(run int, recording, crash string) {
		c.Later(func() { c.model.HearTrace(run, recording, crash) })
	}
	c.host.OnProgress = func(progress trial.Progress, transcript browser.File) {
		c.Later(func() {
			if progress.Lines > 0 {
				progress.Upload = c.host.Add([]browser.File{transcript})
			}
			c.model.HearProgress(progress)
		})
	}
	browser.Listen("storage", func(app.Event) { c.Later(c.model.FollowShelf) })
}
