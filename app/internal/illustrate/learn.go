package illustrate

import (
	"fmt"
	"strconv"
	"strings"

	"tictac/app/internal/figure"
	"tictac/app/internal/link"
	"tictac/app/internal/state"
)

func curvePicture(m *state.Model) (figure.Picture, bool) {
	if m.LearnerSteps() == 0 {
		return figure.Picture{}, false
	}
	report := m.Learner().Result
	picture := report.Chart().Picture()
	picture.Name = learnerFileName(m.Link)
	picture.Title = "The exact chances of " + report.Settings.Training()
	return picture, true
}

func boxPicture(m *state.Model) (figure.Picture, bool) {
	number := min(m.Link.At, m.LearnerSteps())
	if number == 0 {
		return figure.Picture{}, false
	}
	report := m.Learner().Result
	step := report.NextGame[number-1]
	picture := step.Picture(m.Link.Game(), step.Focus)
	picture.Name = learnerFileName(m.Link) + "-step-" + strconv.Itoa(number)
	picture.Title = fmt.Sprintf("The next game of %s. %s", report.Settings.Training(), step.Sentence)
	return picture, true
}

// learnerFileName has every setting that is not the usual one.
func learnerFileName(l link.Link) string {
	name := "tictac-" + link.LearnerParam.Text(l)
	l = l.With(link.AtParam.To(1), link.BoxPageParam.To(1), link.MistakePageParam.To(1), link.EmbedParam.To(false))
	for setting := range strings.SplitSeq(l.Encode()[1:], "&") {
		if !strings.HasPrefix(setting, "view=") && !strings.HasPrefix(setting, "learner=") && setting != "first=X" {
			name += "-" + fileWords(setting)
		}
	}
	return name
}
