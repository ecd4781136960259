package link

import (
	"strings"
	"testing"

	"tictac/app/internal/gallery"
	"tictac/engine"
)

// Every parameter and value is public, so these links must keep their meaning.
var links = []string{
	"?first=O",
	"?board=XO./.../.OX&first=O",
	"?board=XO../..../..X.&k=4&misere=1&hints=0&embed=1&first=X",
	"?size=5x5&k=4&first=O",
	"?size=1x5&board=XO...&k=3&first=X",
	"?board=X/O/.&first=X",
	"?show=why&first=O",
	"?show=symmetry&first=O",
	"?show=proof&step=3&first=O",
	"?show=tree&open=4_4-0&merge=1&first=O",
	"?view=search&try=best&walk=12&first=O",
	"?view=search&board=OXO/.X./.O.&open=3&merge=1&algorithm=minimax&memo=1&depth=2&eval=weighted&walk=end&first=X",
	"?board=O../.X./...&mode=play&hints=1&side=O&opponent=fallible&moves=0-4&first=O",
	"?mode=play&opponent=person&first=O",
	"?board=.../.../...&mode=quiz&seed=1&first=O",
	"?mode=quiz&seed=week+3%26%23&question=14&answer=INVALID&sheet=1&key=0&first=O",
	"?view=gallery&symmetry=0&stop=0&empty=0&marks=0&verdict=SECOND&fixed=rotate180" +
		"&sort=plies&order=desc&page=2&format=csv&text=1&first=X",
	"?view=gallery&sort=images&find=.../.../..X&format=dots&first=X",
	"?view=counts&size=4x4&first=X",
	"?view=check&first=O",
	"?view=check&task=solver&answers=moves&n=60&sample=week3&first=O",
	"?view=help&first=O",
	"?mode=quiz&seed=1&question=12&result=1&first=O",
}

func TestLinksAreWrittenAsTheyAreRead(t *testing.T) {
	for _, query := range links {
		if link, problems := Decode(query); problems != nil || link.Encode() != query {
			t.Errorf("%s came back as %s, with problems %q", query, link.Encode(), problems)
		}
	}
}

func TestDefaultsAndLenience(t *testing.T) {
	for query, want := range map[string]string{
		"":                                   "?first=O",
		"?view=gallery":                      "?view=gallery&first=X",
		"?view=board&hints=1&sort=marks":     "?first=O",
		"?utm_source=mail&board=&first=x":    "?first=X",
		"?board=xo.%2F...%2F.ox":             "?board=XO./.../.OX&first=O",
		"?board=XO++X+++O":                   "?board=XO./.X./..O&first=O",
		"?board=X...............":            "?board=X.../..../..../....&first=O",
		"?size=4x4&board=X../.../...":        "?board=X../.../...&first=O",
		"?view=gallery&board=..../..../....": "?view=gallery&size=3x4&first=X",
		"?view=gallery&amp;order=DESC":       "?view=gallery&order=desc&first=X",
		"?mode=quiz":                         "?mode=quiz&seed=1&question=1&first=O",
	} {
		if link, problems := Decode(query); problems != nil || link.Encode() != want {
			t.Errorf("%s means %s, with problems %q; want %s", query, link.Encode(), problems, want)
		}
	}
	for query, want := range map[string]int{"?size=3x4": 3, "?size=8x8": 5, "?size=1x6": 2} {
		if link, _ := Decode(query); link.Rules.K != want {
			t.Errorf("%s has k=%d", query, link.Rules.K)
		}
	}
	link, _ := Decode("?view=gallery&symmetry=0&stop=0&sort=verdict&marks=3&empty=0&verdict=draw")
	want := gallery.Query{
		Scope: engine.Scope{AllImages: true, PastWins: true}, Sort: gallery.ByVerdict,
		NoEmpty: true, Marks: gallery.Exactly(3), Verdict: engine.Draw,
	}
	if link.Query != want {
		t.Errorf("the query is %+v", link.Query)
	}
}

func TestABadValueIsNamedAndLeftAtItsDefault(t *testing.T) {
	for context, pairs := range map[string][]string{
		"?first=X": {
			"view=nope", "board=XO./.../.O", "board=XOZ/.../...", "board=XO", "board=50%", "board=/", "size=9x9", "size=big",
			"size=0x3", "k=4", "k=1", "k=x", "misere=yes", "mode=x", "hints=2", "embed=on", "show=all",
		},
		"?view=gallery": {
			"first=Z", "sort=size", "order=up", "marks=10", "marks=-1", "verdict=WIN", "empty=no",
			"page=x", "find=X", "format=pdf",
		},
		"?view=gallery&size=3x4": {"fixed=rotate90"},
		"?mode=play":             {"moves=4", "moves=a", "side=.", "opponent=me"},
		"?view=search":           {"algorithm=guess", "memo=yes", "depth=-1", "depth=two", "eval=x", "walk=0", "walk=last"},
		"?view=search&size=5x5":  {"try=best"},
		"?show=tree":             {"open=4--1", "open=64"},
	} {
		want, _ := Decode(context)
		for _, pair := range pairs {
			link, problems := Decode(context + "&" + pair)
			if link != want || len(problems) != 1 || !strings.Contains(problems[0], pair) {
				t.Errorf("%s gives %s, with problems %q", pair, link.Encode(), problems)
			}
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, query := range links {
		f.Add(query)
	}
	f.Fuzz(func(t *testing.T, query string) {
		link, _ := Decode(query)
		if again, problems := Decode(link.Encode()); again != link || problems != nil {
			t.Fatalf("%q is written as %q, which reads as %+v with problems %q", query, link.Encode(), again, problems)
		}
	})
}

func TestAChangeForgetsWhatItMakesMeaningless(t *testing.T) {
	for _, c := range []struct {
		from   string
		change Change
		want   string
	}{
		{"?show=proof&step=3", ShowParam.To(WhyPanel), "?show=why&first=O"},
		{"?view=gallery&page=3", SortParam.To(gallery.ByMarks), "?view=gallery&sort=marks&first=X"},
		{"?view=gallery&page=3", FormatParam.To(gallery.CSV), "?view=gallery&page=3&format=csv&first=X"},
		{"?mode=quiz&answer=DRAW&hints=1&show=why", QuestionParam.To(2), "?mode=quiz&seed=1&question=2&first=O"},
		{"?mode=quiz&sheet=1&key=0", SheetParam.To(false), "?mode=quiz&seed=1&question=1&first=O"},
		{"?board=O../.../...&mode=play&moves=0", ModeParam.To(Edit), "?board=O../.../...&first=O"},
		{"?view=gallery", StepParam.To(2), "?view=gallery&first=X"},
	} {
		from, _ := Decode(c.from)
		if want, _ := Decode(c.want); from.With(c.change) != want {
			t.Errorf("%s became %+v, want %s", c.from, from.With(c.change), c.want)
		}
	}
}

func TestEveryParameterViewAndPanelHasOneName(t *testing.T) {
	names := map[string]bool{}
	for _, p := range parameters {
		// The Code view and the Check view each have a task.
		if names[p.name()] && p != CodeTaskParam {
			t.Errorf("two parameters are called %s", p.name())
		}
		names[p.name()] = true
	}
	if len(Panels) != int(PanelCount) {
		t.Errorf("%d of %d panels have a name", len(Panels), PanelCount)
	}
}

func TestALinkForAClassGivesNothingAway(t *testing.T) {
	for query, want := range map[string]string{
		"?mode=quiz&seed=a&question=7&answer=DRAW&hints=1&show=why": "?mode=quiz&seed=a&question=1&first=O",
		"?mode=quiz&seed=a&question=24&result=1":                    "?mode=quiz&seed=a&question=13&first=O",
		"?mode=quiz&seed=a&sheet=1":                                 "?mode=quiz&seed=a&question=1&sheet=1&key=0&first=O",
		"?mode=quiz&board=O../.../...&answer=DRAW":                  "?board=O../.../...&mode=quiz&seed=1&first=O",
	} {
		if l, _ := Decode(query); l.ForAClass().Encode() != want {
			t.Errorf("%s is passed on as %s", query, l.ForAClass().Encode())
		}
	}
}

func TestFoldingANodeFoldsWhatIsBelowIt(t *testing.T) {
	if open := OpenNodes("").Toggle("1").Toggle("1-0").Toggle("10").Toggle("1"); open != "10" {
		t.Errorf("open: %s", open)
	}
}
