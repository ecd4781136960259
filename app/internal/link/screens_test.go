package link

import (
	"slices"
	"testing"
)

func TestEveryScreenIsReachedByItsQueryAndItsTab(t *testing.T) {
	tabs := Tabs()
	if len(tabs) > 6 || len(slices.Concat(tabs...)) != int(ViewCount) {
		t.Errorf("the tabs are %v", tabs)
	}
	for view := range ViewCount {
		if row := Screens[view]; row.Name == "" || row.Tab == "" || row.Title == "" || row.FrameTitle == "" {
			t.Errorf("view %d has the row %+v", view, row)
		}
		if l, problems := Decode(Start(view).Encode()); l.View != view || problems != nil {
			t.Errorf("%s opens view %d, with problems %q", Start(view).Encode(), l.View, problems)
		}
	}
}

func TestTheExercisesAreSpelledAsAModeOfTheBoard(t *testing.T) {
	for query, want := range map[string]View{
		"?view=board&mode=QUIZ": ExercisesView, "?view=gallery&mode=quiz": GalleryView, "?mode=play": BoardView,
	} {
		if l, _ := Decode(query); l.View != want {
			t.Errorf("%s opens view %d", query, l.View)
		}
	}
}
