package engine

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// Whatever is exported stays for good, so a change to the list must be meant.
func TestExportedAPI(t *testing.T) {
	pinned, err := os.ReadFile("testdata/api.txt")
	if err != nil {
		t.Fatal(err)
	}
	got, want := exported(t), strings.Split(strings.TrimSpace(strings.ReplaceAll(string(pinned), "\r", "")), "\n")
	for _, line := range got {
		if !slices.Contains(want, line) {
			t.Errorf("not in testdata/api.txt: %s", line)
		}
	}
	for _, line := range want {
		if !slices.Contains(got, line) {
			t.Errorf("no longer exported: %s", line)
		}
	}
}

func exported(t *testing.T) (api []string) {
	names, err := filepath.Glob("*.go")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range names {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		ast.FileExports(file)
		ast.Inspect(file, func(n ast.Node) bool {
			lines, isDeclaration := describe(n)
			api = append(api, lines...)
			return !isDeclaration
		})
	}
	return api
}

func describe(n ast.Node) (lines []string, isDeclaration bool) {
	switch n := n.(type) {
	case *ast.FuncDecl:
		name := n.Name.Name
		if n.Recv != nil {
			name = types.ExprString(n.Recv.List[0].Type) + "." + name
		}
		if ast.IsExported(strings.TrimPrefix(name, "*")) {
			lines = append(lines, name+" "+types.ExprString(n.Type))
		}
	case *ast.TypeSpec:
		lines = append(lines, n.Name.Name+" "+types.ExprString(n.Type))
	case *ast.GenDecl:
		if n.Tok != token.CONST && n.Tok != token.VAR {
			return nil, false
		}
		// One line for a group, since the order gives the values.
		line := n.Tok.String()
		for _, spec := range n.Specs {
			value := spec.(*ast.ValueSpec)
			for _, name := range value.Names {
				line += " " + name.Name
			}
			for _, expression := range value.Values {
				line += " = " + types.ExprString(expression)
			}
		}
		lines = append(lines, line)
	default:
		return nil, false
	}
	return lines, true
}
