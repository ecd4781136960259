// Package fonts gives a browser under test the same fonts on every machine, since they decide what fits where.
package fonts

import (
	"fmt"
	"html"
	"os"
	"path/filepath"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"codeberg.org/go-fonts/dejavu/dejavusansbold"
	"codeberg.org/go-fonts/dejavu/dejavusansmono"
	"codeberg.org/go-fonts/dejavu/dejavusansmonobold"
	"codeberg.org/go-fonts/dejavu/dejavuserif"
	"codeberg.org/go-fonts/dejavu/dejavuserifbold"
)

// DejaVu's letters are wide, so a layout that holds them has room to spare for most others.
var faces = [][]byte{
	dejavusans.TTF, dejavusansbold.TTF, dejavuserif.TTF, dejavuserifbold.TTF, dejavusansmono.TTF, dejavusansmonobold.TTF,
}

const config = `<fontconfig>
	<dir>%[1]s</dir>
	<cachedir>%[1]s/cache</cachedir>
	<alias><family>serif</family><prefer><family>DejaVu Serif</family></prefer></alias>
	<alias><family>monospace</family><prefer><family>DejaVu Sans Mono</family></prefer></alias>
	<match><edit name="family" mode="append_last"><string>DejaVu Sans</string></edit></match>
	<match><edit name="hintstyle" mode="append"><const>hintslight</const></edit></match>
</fontconfig>`

// Pin writes the fonts to a folder, and returns the environment variable that hides all others from a
// browser. It acts through fontconfig, so macOS and Windows keep the fonts that come with them.
func Pin(folder string) (setting string, err error) {
	for i, face := range faces {
		if err := os.WriteFile(filepath.Join(folder, fmt.Sprint(i, ".ttf")), face, 0o644); err != nil {
			return "", err
		}
	}
	file := filepath.Join(folder, "fonts.conf")
	return "FONTCONFIG_FILE=" + file, os.WriteFile(file, fmt.Appendf(nil, config, html.EscapeString(folder)), 0o644)
}
