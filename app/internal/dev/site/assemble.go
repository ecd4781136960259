package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"tictac/app/internal/version"
)

// StartUpTripwire is the number of bytes before the first verdict at which a test fails.
// It is there to catch an import that was not meant, and is no target.
const StartUpTripwire = 3_300_000

// A Release is the app in both its editions.
type Release struct {
	Site    Files
	OneFile []byte
}

// pageData fills in the pages of the web folder.
type pageData struct {
	Version string // of the site's files, for the service worker
	Release string // for people
	OneFile bool
	// On the site these are file names; in the one-file edition, the content.
	Script, Style, Icon string
	// Only the site has this.
	Rescue string
	// Only the one-file edition has these.
	Packed, Notices string
}

// Assemble puts the program and the web folder together.
func Assemble(web fs.FS, program *Program) (*Release, error) {
	src := &source{web: web, goRuntime: program.runtime}
	worker := src.script("worker.js", nil)
	// Pages that may not fetch (files, sandboxes) can still run a script.
	packed := fmt.Appendf(nil, "window.tictacPacked = {worker: %s, wasm: %s};\n",
		src.json(string(worker)), src.json(program.gzipped))
	style := src.stylesheet(append(src.matching("styles/*.css"), "shell.css")...)

	wasmName := hashedName("app.wasm.gz", program.gzipped)
	workerName := hashedName("worker.js", worker)
	packedName := hashedName("packed-wasm.js", packed)
	code := src.codeView()
	loader := src.script("loader.js", map[string]any{
		"ASSETS": map[string]any{
			"wasm": wasmName, "wasmSize": len(program.wasm),
			"worker": workerName, "workerSize": len(worker),
			"packed": packedName, "code": code.script,
		},
	})
	rescue := src.script("rescue.js", nil)
	page := pageData{
		Release: version.Name(program.sourceDigest),
		Script:  hashedName("loader.js", loader),
		Rescue:  hashedName("rescue.js", rescue),
		Style:   hashedName("style.css", style),
		Icon:    "app-icons/icon.svg",
	}

	files := Files{
		wasmName:    program.gzipped,
		workerName:  worker,
		page.Script: loader,
		page.Rescue: rescue,
		page.Style:  style,
		"embed.js":  src.script("embed.js", nil),
		NoticesName: slices.Concat(program.notices, code.notices),
	}
	maps.Copy(files, code.files)
	pages := src.matching("*.html")
	// Debian's Apache hides a folder named icons.
	for _, name := range slices.Concat(pages, src.matching("app-icons/*"), []string{"example.css", "manifest.json"}) {
		files[name] = src.read(name)
	}

	// The service worker checks each file against its digest before it keeps
	// any: text with plain line ends, and what is gzipped inflated.
	digests := map[string]string{}
	for name, content := range files {
		if path.Ext(name) != ".png" {
			content = bytes.ReplaceAll(content, []byte("\r\n"), []byte("\n"))
		}
		digests[name] = digest(content)
	}
	digests[wasmName] = digest(program.wasm)
	maps.Copy(digests, code.inflatedDigests)
	page.Version = digest(append(src.json(digests), page.Release...))[:shortDigest]
	constants := map[string]any{"VERSION": page.Version, "DIGESTS": digests}
	files["service-worker.js"] = src.script("service-worker.js", constants)
	files[packedName] = packed
	for _, name := range pages {
		files[name] = src.page(name, page)
	}

	oneFile := src.page("index.html", pageData{
		Version: page.Version,
		Release: page.Release,
		OneFile: true,
		Script:  string(loader),
		Style:   string(style),
		Icon:    "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(files[page.Icon]),
		Packed:  string(packed),
		Notices: string(program.notices),
	})
	if src.err != nil {
		return nil, src.err
	}
	return &Release{Site: files, OneFile: oneFile}, nil
}

const shortDigest = 10

func digest(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:])
}

// hashedName names a file after its content, so that no cache can pair it with
// another version's files.
func hashedName(name string, content []byte) string {
	stem, extensions, _ := strings.Cut(name, ".")
	return path.Join("assets", stem+"-"+digest(content)[:shortDigest]+"."+extensions)
}
