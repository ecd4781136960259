package site

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// NoticesName is the file that holds the licences of the code linked in.
const NoticesName = "LICENSES.txt"

// CommandNotices is the text that must go wherever the command line for these platforms goes.
func CommandNotices(root string, platforms ...Platform) ([]byte, error) {
	return licenceNotices(root, commandPackage, platforms...)
}

// licenceNotices quotes the licence of Go, and of each module that pkg links on any of the platforms.
func licenceNotices(root, pkg string, platforms ...Platform) ([]byte, error) {
	goroot, err := runGo(root, browser, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	// Linux distributions and Homebrew move Go's LICENSE. What Go vendors from its own project has a copy.
	folders := map[string]string{
		"Go: its runtime and standard library": filepath.Join(goroot, "src", "vendor", "golang.org", "x", "net"),
	}
	for _, platform := range platforms {
		const format = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}={{.Dir}}{{end}}{{end}}`
		listing, err := runGo(root, platform, "list", "-deps", "-f", format, pkg)
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(listing) {
			name, folder, _ := strings.Cut(strings.TrimSpace(line), "=")
			folders[name] = folder
		}
	}
	notices := []byte("Tictac contains the following software, under these licences.\n")
	for _, name := range sortedKeys(folders) {
		licence, err := licenceIn(folders[name])
		if err != nil {
			return nil, fmt.Errorf("the licence of %s: %w", name, err)
		}
		notices = appendNotice(notices, name, licence)
	}
	return notices, nil
}

func appendNotice(notices []byte, name string, licence []byte) []byte {
	return fmt.Appendf(notices, "\n%s\n%s\n\n%s", name, strings.Repeat("=", len(name)), licence)
}

// licenceIn reads a module's LICENSE, License or LICENSE.txt.
func licenceIn(folder string) ([]byte, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if strings.HasPrefix(strings.ToUpper(entry.Name()), "LICENSE") {
			return os.ReadFile(filepath.Join(folder, entry.Name()))
		}
	}
	return nil, fmt.Errorf("%s has no LICENSE file", folder)
}
