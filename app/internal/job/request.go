// Package job turns requests into results. The same code runs on the page's own
// thread for quick requests and in a Web Worker for the rest, so requests and
// replies are plain data that survive JSON.
package job

import (
	"time"

	"tictac/app/internal/explain"
	"tictac/app/internal/gallery"
	"tictac/app/internal/grade"
	"tictac/engine"
)

// Kind says what a request asks for, and so which of its fields matter.
type Kind uint8

// The kinds of request.
const (
	Analyse      Kind = iota // Board, WithMoves
	Tell                     // Board
	Review                   // Board, Moves
	GrowTree                 // Board, Open, Merge
	Walk                     // Board, Order, Merge, Step
	Measure                  // Board, Order
	Exercises                // Seed, Set
	ListPage                 // Query, Page or else Board
	ListText                 // Query, Format
	ExportList               // Query, Format
	Count                    //
	Check                    // Upload
	JudgeMany                // Upload, Page
	ExportJudged             // Upload
	Kinds                    // the number of kinds
)

// Request is a piece of work. Equal requests have equal results.
type Request struct {
	Kind      Kind
	Rules     engine.Rules
	Board     string
	WithMoves bool
	Moves     explain.Path
	// Open holds paths joined by "_".
	Open   string
	Merge  bool
	Order  explain.Order
	Step   int
	Seed   string
	Set    int
	Query  gallery.Query
	Page   int
	Format gallery.Format
	// Upload numbers a group of files, which travels beside the request.
	Upload int
}

// quickCells is the largest board that is solved within a frame.
const quickCells = 9

// Quick reports whether the request is small enough for the page's own thread.
func (r Request) Quick() bool {
	return r.Rules.Size() <= quickCells && r.Upload == 0 && r.Kind != Measure
}

// Ticket is one attempt at a request.
type Ticket struct {
	ID      int
	Request Request
	// Budget is how long the solver may search; 0 is without limit.
	Budget time.Duration
}

// File is one file of an upload.
type File struct {
	Name string
	Size int
	Read func() ([]byte, error)
}

// Progress says how far a request has got. A Total of 0 is unknown.
type Progress struct {
	Stage       string
	Done, Total uint64
}

// Result holds the field that goes with the request's kind.
type Result struct {
	Analysis  *Analysis          `json:",omitempty"`
	Story     *explain.Story     `json:",omitempty"`
	Mistakes  []explain.Mistake  `json:",omitempty"`
	Tree      *explain.Node      `json:",omitempty"`
	Walk      *explain.Walk      `json:",omitempty"`
	Efforts   []explain.Effort   `json:",omitempty"`
	Questions []explain.Question `json:",omitempty"`
	Page      *gallery.Page      `json:",omitempty"`
	Text      *Text              `json:",omitempty"`
	Census    *gallery.Census    `json:",omitempty"`
	Reports   []grade.Report     `json:",omitempty"`
	Judged    *Judged            `json:",omitempty"`
}

// Analysis is a board's verdict and the moves proved so far.
type Analysis struct {
	explain.Judgement
	Moves []engine.Move
}

// Text is the start of a list of boards, to select or copy.
type Text struct {
	Text     string
	Complete bool
}

// Status is where a request stands.
type Status uint8

// Every status but Running ends a ticket.
const (
	Running Status = iota
	Done
	Failed
	OutOfBudget
	Cancelled
)

// Reply is news of a ticket. While it is Running, a Result is a partial one.
type Reply struct {
	ID       int
	Status   Status
	Progress Progress
	Result   *Result `json:",omitempty"`
	Error    string  `json:",omitempty"`
}
