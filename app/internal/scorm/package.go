package scorm

import (
	"archive/zip"
	"crypto/sha256"
	_ "embed"
	"fmt"
	"html"
	"io"
	"strings"
	"time"
	"unicode"
)

// File is one file of a package.
type File struct {
	Name    string
	Content io.Reader
}

// Package is Tictac, set to open on one screen.
type Package struct {
	// Title is what the platform lists, and Query the link of the screen.
	Title, Query string
	// Program has the files that the page names, and the licences. See web/scripts/package.js.
	Program []File
}

var (
	//go:embed imsmanifest.xml
	manifest string
	//go:embed index.html
	page string
)

// Write writes the package as a zip.
func (p Package) Write(out io.Writer) error {
	archive := zip.NewWriter(out)
	for _, file := range p.files() {
		header := &zip.FileHeader{Name: file.Name, Method: zip.Deflate, Modified: time.Now()}
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := io.Copy(entry, file.Content); err != nil {
			return err
		}
	}
	return archive.Close()
}

func (p Package) files() []File {
	var listed strings.Builder
	for _, file := range p.Program {
		listed.WriteString("\n      <file href=\"" + escaped(file.Name) + "\"/>")
	}
	// Another set has another identifier, so that a platform does not hand it this one's scores.
	digest := sha256.Sum256([]byte(p.Query))
	fill := strings.NewReplacer(
		"{{id}}", fmt.Sprintf("tictac-%x", digest[:6]), "{{title}}", escaped(p.Title), "{{query}}", escaped(p.Query),
		"{{files}}", listed.String(),
	).Replace
	own := []File{{"imsmanifest.xml", strings.NewReader(fill(manifest))}, {"index.html", strings.NewReader(fill(page))}}
	return append(own, p.Program...)
}

// escaped makes text safe in XML and HTML. XML has no way to write most control characters.
func escaped(text string) string {
	return html.EscapeString(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == 0xFFFE || r == 0xFFFF {
			return ' '
		}
		return r
	}, text))
}
