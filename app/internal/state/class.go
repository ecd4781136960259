package state

import (
	"bytes"
	"cmp"
	"slices"

	"tictac/app/internal/grade"
	"tictac/app/internal/job"
	"tictac/app/internal/words"
)

// Report is what the class table needs of a report on a list or on a solver.
type Report interface {
	Headline() string
	Row() grade.Row
}

// An Entry is a file in the class table. No other has its Name.
type Entry[R Report] struct {
	job.CheckedFile[R]
	ID FileID
}

// Finding is a few words that files with the same fault share, or "" for a correct one.
func (e Entry[R]) Finding() string {
	if e.Program.Language != "" {
		return "Source code, not its output"
	}
	return words.Capital(e.Report.Headline())
}

// Class joins the reports on all the uploads. A file that comes again, with the same name and
// contents, is listed once. Any other file of that name is listed too, with a number.
type Class[R Report] struct {
	Entries []Entry[R]
	Tally   []grade.Tally
	// Listed are the entries with the finding Only, or all if that is "".
	Listed []Entry[R]
	Only   string
	// PassedOver names the files that lie beside one that was checked.
	PassedOver []string
	// Repeated and Renamed name the files of the last upload that were there already, and those that got a number.
	Repeated, Renamed []string

	names job.Names
	// first has the entry for each name and digest, and repeats, for an upload, that of its first copy.
	first   map[[2]string]FileID
	repeats map[int]FileID
}

func (c *Class[R]) add(upload int, checked job.Checked[R], removed map[FileID]int) {
	if c.names == nil {
		c.names, c.first, c.repeats = job.Names{}, map[[2]string]FileID{}, map[int]FileID{}
	}
	c.Repeated, c.Renamed = nil, nil
	c.PassedOver = append(c.PassedOver, checked.PassedOver...)
	for _, file := range checked.Files {
		entry, key := Entry[R]{file, FileID{upload, file.Index}}, [2]string{file.Name, file.Digest}
		first, seen := c.first[key]
		if last, gone := removed[first]; seen && first.Upload != upload && (!gone || upload <= last) {
			if !gone {
				c.Repeated = append(c.Repeated, file.Name)
				c.repeats[upload] = cmp.Or(c.repeats[upload], first)
			}
			continue
		}
		if c.first[key] = entry.ID; removed[entry.ID] != 0 {
			continue
		}
		if entry.Name = c.names.Unique(file.Name); entry.Name != file.Name {
			c.Renamed = append(c.Renamed, entry.Name)
		}
		c.Entries = append(c.Entries, entry)
	}
}

// narrow tallies the findings, and lists the entries with one of them, if any has it.
func (c *Class[R]) narrow(only string) {
	findings := make([]string, len(c.Entries))
	for i, entry := range c.Entries {
		if findings[i] = entry.Finding(); only != "" && findings[i] == only {
			c.Listed, c.Only = append(c.Listed, entry), only
		}
	}
	if c.Tally = grade.Commonest(findings); c.Only == "" {
		c.Listed = c.Entries
	}
	slices.Sort(c.PassedOver)
	c.PassedOver = slices.Compact(c.PassedOver)
}

// nearest returns the listed entry of a file, or else the next one, or else the last. It is nil if there are none.
func (c *Class[R]) nearest(id FileID) *Entry[R] {
	if c.Listed == nil {
		return nil
	}
	if !slices.ContainsFunc(c.Entries, func(e Entry[R]) bool { return e.ID.Upload == id.Upload }) {
		id = cmp.Or(c.repeats[id.Upload], id)
	}
	at, _ := slices.BinarySearchFunc(c.Listed, id, func(e Entry[R], id FileID) int {
		return cmp.Or(e.ID.Upload-id.Upload, e.ID.Index-id.Index)
	})
	return &c.Listed[min(at, len(c.Listed)-1)]
}

// byteOrderMark tells Excel on Windows that a CSV is in UTF-8.
const byteOrderMark = "\uFEFF"

func (c Class[R]) save(m *Model) {
	fromPlatform := slices.ContainsFunc(c.Entries, func(e Entry[R]) bool { return e.Student.ID != "" })
	rows := make([]grade.Row, len(c.Entries))
	for i, entry := range c.Entries {
		rows[i] = entry.Report.Row()
		rows[i][0] = grade.Text("file", entry.Name)
		if fromPlatform {
			rows[i] = append(rows[i], entry.Student.Cell())
		}
	}
	table := bytes.NewBufferString(byteOrderMark)
	if err := grade.WriteCSV(table, rows); err != nil {
		m.Problems = []string{"The table could not be written: " + err.Error() + "."}
		return
	}
	m.host.Save("tictac-class.csv", table.Bytes())
}
