package state

import (
	"bytes"
	"encoding/json"
	"testing"

	"tictac/app/internal/job"
)

// A testHost stands in for the browser. Its worker runs only when told to, and
// its replies pass through JSON as they do between threads.
type testHost struct {
	*Model
	t       *testing.T
	runner  job.Runner
	ticket  *job.Ticket
	stops   int
	uploads map[int][]job.File
	history []string
	saved   map[string]string
	copied  string
}

func open(t *testing.T, query string) *testHost {
	h := &testHost{t: t, history: []string{query}, saved: map[string]string{}, uploads: map[int][]job.File{}}
	h.Model = New(h, query, 1)
	return h
}

func (h *testHost) Run(ticket job.Ticket) {
	if h.ticket != nil {
		h.t.Fatal("the worker was given two tickets at once")
	}
	h.ticket = &ticket
}

func (h *testHost) Stop()                          { h.ticket, h.stops = nil, h.stops+1 }
func (h *testHost) Save(name string, contents any) { h.saved[name] = string(contents.([]byte)) }
func (h *testHost) Copy(text string)               { h.copied = text }

func (h *testHost) SetAddress(query string, push bool) {
	if !push {
		h.history = h.history[:len(h.history)-1]
	}
	h.history = append(h.history, query)
}

// work runs the worker until nothing is waiting for it.
func (h *testHost) work() *testHost {
	for h.ticket != nil {
		h.runTicket(*h.ticket)
	}
	return h
}

func (h *testHost) runTicket(ticket job.Ticket) {
	var file bytes.Buffer
	h.runner.Run(throughJSON(h.t, ticket), h.uploads[ticket.Request.Upload], &file, func(reply job.Reply) {
		if reply.Status != job.Running && h.ticket != nil && h.ticket.ID == reply.ID {
			h.ticket = nil
		}
		h.Receive(throughJSON(h.t, reply), file.Bytes())
	})
}

func throughJSON[T any](t *testing.T, value T) (copied T) {
	text, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(text, &copied)
	}
	if err != nil {
		t.Fatal(err)
	}
	return copied
}

// upload takes names and contents in turn.
func (h *testHost) upload(files ...string) int {
	number := len(h.uploads) + 1
	for i := 0; i < len(files); i += 2 {
		h.uploads[number] = append(h.uploads[number], job.File{Name: files[i], Size: len(files[i+1]), Read: func() ([]byte, error) { return []byte(files[i+1]), nil }})
	}
	return number
}

func (h *testHost) do(actions ...Action) *testHost {
	for _, action := range actions {
		h.Do(action)
	}
	return h
}

// want checks the board on screen and its verdict, which is "" while unknown or hidden.
func (h *testHost) want(board, verdict string) {
	h.t.Helper()
	got := ""
	if analysis := h.Analysis(); analysis != nil {
		got = analysis.Value.Verdict.String()
	}
	if shown := h.Drawing().Board; shown != board || got != verdict {
		h.t.Fatalf("the screen shows %s as %q, want %s as %q", shown, got, board, verdict)
	}
}
