package layers

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const repository = "../../../.."

// layers lists the folders from the bottom up.
var layers = [][]string{
	{"engine"},
	{"words", "dice", "version", "scorm"},
	{"notation", "figure"},
	{"position"},
	{"explain"},
	{"gallery", "grade", "learn", "search"},
	{"play", "quiz"},
	{"link", "submission"},
	{"job"},
	{"state", "browser"},
	{"illustrate"},
	{"ui"},
	{"app"},
	{"dev"},
}

var knowGoApp = []string{"ui", "browser", "dev"}

// folderOf names the folder in layers that holds a package.
func folderOf(pkg string) string {
	folder, _, _ := strings.Cut(strings.TrimPrefix(pkg, "app/internal/"), "/")
	return folder
}

func layerOf(folder string) int {
	return slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, folder) })
}

// fault says what is wrong with an import, or is "".
func fault(pkg, imported string) string {
	from := folderOf(pkg)
	own, isOwn := strings.CutPrefix(imported, "tictac/")
	to := folderOf(own)
	switch {
	case layerOf(from) < 0:
		return "it is in no layer"
	case strings.Contains(imported, "/go-app/") && pkg != "app" && !slices.Contains(knowGoApp, from):
		return "only the page's edge knows go-app"
	case !isOwn || to == from:
		return ""
	case layerOf(to) >= layerOf(from):
		return "that is not in a lower layer"
	case to == "submission" && pkg != "app/cmd/tictac" && from != "dev":
		return "only the command line runs programs"
	case pkg == "app/internal/ui/widget" && (to == "state" || to == "link"):
		return "a widget knows no model"
	}
	return ""
}

func TestImportsPointDown(t *testing.T) {
	source, checked := os.DirFS(repository), 0
	check := func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), repository+"/"+name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if why := fault(path.Dir(name), imported); why != "" {
				t.Errorf("%s imports %s, but %s", name, imported, why)
			}
			checked++
		}
		return nil
	}
	for _, top := range []string{"app", "engine"} {
		if err := fs.WalkDir(source, top, check); err != nil {
			t.Fatal(err)
		}
	}
	if checked == 0 {
		t.Error("no import was found")
	}
}

func TestEachRuleCanFail(t *testing.T) {
	for pkg, imported := range map[string]string{
		"engine":                 "tictac/app/internal/words",
		"app/internal/job":       "tictac/app/internal/state",
		"app/internal/learn":     "tictac/app/internal/gallery",
		"app/internal/state":     "github.com/maxence-charriere/go-app/v10/pkg/app",
		"app/internal/ui/widget": "tictac/app/internal/link",
		"app/cmd/tictac":         "tictac/app/internal/dev/naive",
		"app/internal/ui":        "tictac/app/internal/submission",
		"app/internal/unlisted":  "fmt",
	} {
		if fault(pkg, imported) == "" {
			t.Errorf("%s may import %s", pkg, imported)
		}
	}
}
