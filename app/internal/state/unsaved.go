package state

import "strings"

// Unsaved names the work that leaving the page would discard, on whichever screen, or is "".
func (m *Model) Unsaved() string {
	switch c, f := m.Check, m.Field; {
	case m.Code.unsaved():
		return "your code"
	case len(c.Files) > 1 || len(c.Files) == 1 && c.Files[0].Count > 1:
		return "the class table"
	case c.HoldsText():
		return "the text that you pasted"
	case c.HoldsWork():
		return "the checker's report"
	case m.Bulk.Upload != 0:
		return "the table of verdicts"
	case f.How == "" && strings.TrimSpace(f.Text) != "": // a text that was read as a board is in the link
		return "the text in the board's box"
	}
	return ""
}
