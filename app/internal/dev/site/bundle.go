package site

import (
	"errors"
	"io/fs"
	"path"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

// goRuntimeModule is the name under which scripts import Go's wasm_exec.js.
const goRuntimeModule = "go-runtime"

// oldestBrowsers are the first with popover, the newest thing that Tictac cannot do without.
var oldestBrowsers = []esbuild.Engine{
	{Name: esbuild.EngineChrome, Version: "114"},
	{Name: esbuild.EngineFirefox, Version: "125"},
	{Name: esbuild.EngineSafari, Version: "17"},
}

// script bundles a module of scripts/ and all it imports into one classic script, because
// a page opened from a file may not load modules. Each of constants stands for its value.
func (s *source) script(entry string, constants map[string]any) []byte {
	values := map[string]string{}
	for name, value := range constants {
		values[name] = string(s.json(value))
	}
	return s.bundle(esbuild.BuildOptions{
		EntryPoints: []string{"scripts/" + entry},
		Format:      esbuild.FormatIIFE,
		Banner:      map[string]string{"js": `"use strict";`},
		Define:      values,
	})
}

// stylesheet joins stylesheets in the order given.
func (s *source) stylesheet(names ...string) []byte {
	var imports strings.Builder
	for _, name := range names {
		imports.WriteString(`@import "` + name + `";`)
	}
	entry := esbuild.StdinOptions{Contents: imports.String(), Loader: esbuild.LoaderCSS}
	return s.bundle(esbuild.BuildOptions{Stdin: &entry})
}

// bundle fails on a warning too: a browser would skip a bad rule in silence.
func (s *source) bundle(options esbuild.BuildOptions) []byte {
	options.Bundle = true
	options.Engines = oldestBrowsers
	options.MinifyWhitespace = true
	options.MinifySyntax = true
	options.MinifyIdentifiers = true
	options.Plugins = []esbuild.Plugin{{Name: "web", Setup: s.supplyFiles}}
	result := esbuild.Build(options)
	complaints := append(result.Errors, result.Warnings...)
	if len(complaints) > 0 {
		s.fail(errors.New(strings.Join(esbuild.FormatMessages(complaints, esbuild.FormatMessagesOptions{}), "")))
		return nil
	}
	return result.OutputFiles[0].Contents
}

// supplyFiles has esbuild read from the web folder, so that no path on disk can reach the output.
func (s *source) supplyFiles(build esbuild.PluginBuild) {
	everything := esbuild.OnResolveOptions{Filter: ".*"}
	build.OnResolve(everything, func(args esbuild.OnResolveArgs) (esbuild.OnResolveResult, error) {
		name := args.Path
		if args.Kind == esbuild.ResolveCSSURLToken {
			return esbuild.OnResolveResult{Path: name, External: true}, nil
		}
		if strings.HasPrefix(name, ".") {
			name = path.Join(path.Dir(args.Importer), name)
		} else if args.Kind == esbuild.ResolveJSImportStatement && name != goRuntimeModule {
			module, err := s.moduleOf(name)
			return esbuild.OnResolveResult{Path: module, Namespace: "web"}, err
		}
		return esbuild.OnResolveResult{Path: name, Namespace: "web"}, nil
	})
	build.OnLoad(esbuild.OnLoadOptions{Filter: ".*"}, s.load)
}

func (s *source) load(args esbuild.OnLoadArgs) (esbuild.OnLoadResult, error) {
	if args.Path == goRuntimeModule {
		return esbuild.OnLoadResult{Contents: new(string(s.goRuntime))}, nil
	}
	text, err := fs.ReadFile(s.web, args.Path)
	return esbuild.OnLoadResult{Contents: new(string(text)), Loader: esbuild.LoaderDefault}, err
}
