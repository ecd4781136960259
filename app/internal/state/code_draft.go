package state

import (
	"encoding/json"
	"slices"
	"strings"

	"tictac/app/internal/grade/source"
	"tictac/app/internal/grade/trial"
)

// Shelf is lasting storage that other tabs share. Unlike a [Store], it says what is really there.
type Shelf interface {
	Recall(key string) string
	// Keep reports whether the browser took the text.
	Keep(key, text string) bool
}

// A Version is one text of a program.
type Version struct {
	Text string `json:"text"`
	// File is the name of the file that it was opened from, if any.
	File string `json:"file,omitempty"`
	// Edited is set if it has been typed in, and so may exist nowhere else.
	Edited bool `json:"edited,omitempty"`
}

// versions are what is stored for a task, in JSON. They share a key, so that a browser keeps all or none.
type versions struct {
	Version
	// Earlier has those that were replaced, the latest first.
	Earlier []Version `json:"earlier,omitempty"`
}

// draftKey has the format's version, and is followed by the task's name.
const draftKey = "code.1."

const mostEarlier = 20

// A Draft is the code of one task.
type Draft struct {
	versions
	// Revision counts the changes that did not come from the editor.
	Revision int
	// Replaced says what has just taken the place of Earlier[0], if anything.
	Replaced string
	// Unsaved is set while the browser refuses to keep it.
	Unsaved bool
	// Seems is its language and task, if they can be told.
	Seems source.Program

	task  trial.Task
	shelf Shelf
	// stored is what the shelf held when this tab last looked.
	stored string
}

func newDraft(task trial.Task, shelf Shelf) *Draft {
	d := &Draft{task: task, shelf: shelf}
	d.Text = task.Starter()
	d.follow()
	return d
}

// FirstChanges returns, to tell the earlier versions apart by, each one's first line that the present text lacks.
func (d *Draft) FirstChanges() []string {
	has := map[string]bool{"": true}
	for line := range strings.Lines(d.Text) {
		has[strings.TrimSpace(line)] = true
	}
	changes := make([]string, len(d.Earlier))
	for i, v := range d.Earlier {
		for line := range strings.Lines(v.Text) {
			if line = strings.TrimSpace(line); !has[line] {
				changes[i] = line
				break
			}
		}
	}
	return changes
}

func (d *Draft) key() string { return draftKey + d.task.About().Name }

// parseVersions takes what it cannot read for the code itself, so that it is never written over unseen.
func parseVersions(stored string) (v versions) {
	var probe struct{ Text *string }
	data := []byte(stored)
	if json.Unmarshal(data, &probe) != nil || probe.Text == nil || json.Unmarshal(data, &v) != nil {
		return versions{Version: Version{Text: stored, Edited: true}}
	}
	return v
}

// follow takes up what another tab has stored.
func (d *Draft) follow() {
	switch stored := d.shelf.Recall(d.key()); {
	case stored == d.stored:
	case stored == "" || d.Unsaved:
		d.save()
	default:
		d.stored, d.versions, d.Replaced = stored, parseVersions(stored), ""
		d.Revision++
		d.recognise()
	}
}

func (d *Draft) recognise() { d.Seems = source.Recognise(d.File, []byte(d.Text)) }

// save first sets aside what another tab has stored unheard.
func (d *Draft) save() {
	if stored := d.shelf.Recall(d.key()); stored != d.stored && stored != "" {
		theirs := parseVersions(stored)
		for _, v := range slices.Backward(theirs.Earlier) {
			d.setAside(v)
		}
		if d.stored = stored; d.setAside(theirs.Version) {
			d.Replaced = "This has replaced other code, which was saved from another tab."
		}
	}
	text, _ := json.Marshal(d.versions) // of strings only
	if d.Unsaved = !d.shelf.Keep(d.key(), string(text)); !d.Unsaved {
		d.stored = string(text)
	}
}

// setAside keeps a version that is giving way. To make room it drops the oldest, and first those that are files.
func (d *Draft) setAside(v Version) (kept bool) {
	if v.Text == d.Text {
		return false
	}
	if at := slices.IndexFunc(d.Earlier, func(old Version) bool { return old.Text == v.Text }); at >= 0 {
		v.Edited = v.Edited || d.Earlier[at].Edited
		d.Earlier = slices.Delete(d.Earlier, at, at+1)
	}
	if len(d.Earlier) >= mostEarlier {
		drop := len(d.Earlier) - 1
		for i, old := range d.Earlier {
			if !old.Edited {
				drop = i
			}
		}
		d.Earlier = slices.Delete(d.Earlier, drop, drop+1)
	}
	d.Earlier = slices.Insert(d.Earlier, 0, v)
	return true
}

// replace puts a version in the editor. what says so, for as long as that can be undone at a click.
func (d *Draft) replace(v Version, what string) {
	old := d.Version
	d.Version, d.Replaced = v, ""
	d.Earlier = slices.DeleteFunc(d.Earlier, func(other Version) bool { return other.Text == v.Text })
	if d.setAside(old) {
		d.Replaced = what
	}
	d.Revision++
	d.recognise()
	d.save()
}

// edit takes a change in the editor. Its Ctrl+Z ends with the page, so a change that wipes out most of the user's
// own text, as a paste over it does, sets that text aside.
func (d *Draft) edit(text string) {
	const leastLoss = 100
	old := d.Version
	d.Text, d.Edited, d.Replaced = text, true, ""
	if old.Edited && lost(old.Text, text) > max(len(old.Text)/2, leastLoss) {
		d.setAside(old)
	}
	d.recognise()
	d.save()
}

// lost counts the bytes of an old text between the start and the end that it shares with a new one.
func lost(old, text string) int {
	for old != "" && text != "" && old[0] == text[0] {
		old, text = old[1:], text[1:]
	}
	for old != "" && text != "" && old[len(old)-1] == text[len(text)-1] {
		old, text = old[:len(old)-1], text[:len(text)-1]
	}
	return len(old)
}
