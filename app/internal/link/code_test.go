package link

import (
	"testing"

	"tictac/app/internal/grade/trial"
)

func TestTheTaskMeansOneThingInEachView(t *testing.T) {
	for query, task := range map[string]trial.Task{
		"?view=code": trial.TicSolver, "?view=code&task=list": trial.List, "?view=code&task=cs50": trial.CS50,
	} {
		if l, problems := Decode(query); l != ToCode(task) || problems != nil || l.Encode() != query {
			t.Errorf("%s is read as %s, with %q", query, l.Encode(), problems)
		}
	}
	for _, query := range []string{"?view=code&task=solver", "?view=check&task=cs50"} {
		if _, problems := Decode(query); len(problems) != 1 {
			t.Errorf("%s has the problems %q", query, problems)
		}
	}
}
