package state

import (
	"slices"
	"strconv"
	"strings"

	"tictac/app/internal/link"
)

// bookmarks hold each view, each mode of the board view and each task of the checker as it was last seen;
// nil if it has not been. They outlive a reload, but not a visit to another link.
type bookmarks struct {
	views [link.ViewCount]*link.Link
	modes [link.Play + 1]*link.Link
	tasks [link.SolverTask + 1]*link.Link
	// setUpSinceGame is whether a board has been set up since a game was last on screen.
	setUpSinceGame bool
	store          Store
}

// The kept text has the address on its first line, setUpSinceGame on its second, and then a query on each.
const bookmarksKey = "bookmarks.1"

func (b *bookmarks) mark(l link.Link) {
	b.views[l.View] = &l
	if l.View == link.BoardView {
		b.modes[l.Mode] = &l
	}
	if l.View == link.CheckView {
		b.tasks[l.Task] = &l
	}
}

// note bookmarks the screen. Frames share their tab's store, so they keep out of it.
func (b *bookmarks) note(l link.Link, address string) {
	b.mark(l)
	if l.View == link.BoardView && l.Mode == link.Play {
		b.setUpSinceGame = false
	}
	if l.Embed {
		return
	}
	lines := []string{address, strconv.FormatBool(b.setUpSinceGame)}
	for _, marked := range slices.Concat(b.modes[:], b.tasks[:], b.views[:]) {
		if marked != nil && *marked != l {
			lines = append(lines, marked.Encode())
		}
	}
	b.store.Set(bookmarksKey, strings.Join(lines, "\n"))
}

func (b *bookmarks) load(address string) {
	lines := strings.Split(b.store.Get(bookmarksKey), "\n")
	if len(lines) < 2 || lines[0] != address {
		return
	}
	b.setUpSinceGame = lines[1] == "true"
	for _, query := range lines[2:] {
		l, _ := link.Decode(query)
		b.mark(l)
	}
}
