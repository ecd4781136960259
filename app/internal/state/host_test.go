package state

import (
	"bytes"
	"strings"
	"testing"

	"tictac/app/internal/job"
	"tictac/app/internal/link"
)

// A testHost stands in for the browser. Its worker runs only when told to.
type testHost struct {
	*Model
	testCodeHost
	t              *testing.T
	runner         job.Runner
	ticket         *job.Ticket
	policy         job.Policy
	uploads        map[int][]job.File
	history        []string
	saved          map[string]string
	copied         string
	site           string
	lasting, ofTab testStore
}

type testStore map[string]string

func (s testStore) Get(key string) string { return s[key] }
func (s testStore) Set(key, text string)  { s[key] = text }
func (s testStore) Lasts() bool           { return true }

func open(t *testing.T, query string) *testHost {
	h := &testHost{t: t, history: []string{query}, site: "https://example.org/", lasting: testStore{}, ofTab: testStore{}}
	h.saved, h.uploads = map[string]string{}, map[int][]job.File{}
	return h.reload()
}

func (h *testHost) reload() *testHost {
	h.ticket = nil
	h.Model = New(h, h.history[len(h.history)-1], 1)
	return h.draw()
}

// draw asks for what the page would.
func (h *testHost) draw() *testHost {
	h.Draw(func() {
		h.Learner()
		h.Questions()
		h.Hints()
		h.Pairing()
		h.Search()
		h.Thinking()
		h.Review()
		h.Reason()
		h.Judged()
		h.CodeWork()
		if h.Link.Task == link.SolverTask {
			h.SolverReports()
		} else if h.Link.View == link.CheckView {
			h.ListReports()
		}
	})
	return h
}

func (h *testHost) Run(ticket job.Ticket, policy job.Policy) { h.ticket, h.policy = &ticket, policy }
func (h *testHost) Stop()                                    { h.ticket = nil }
func (h *testHost) Save(name string, contents any)           { h.saved[name] = string(contents.([]byte)) }
func (h *testHost) ClaimClipboard()                          {}
func (h *testHost) Copy(text string)                         { h.copied = text }
func (h *testHost) Address(query string) string              { return h.site + query }
func (h *testHost) Stores() (Store, Store)                   { return h.lasting, h.ofTab }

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
	send := func(reply job.Reply) {
		if reply.Status != job.Running && h.ticket != nil && h.ticket.ID == reply.ID {
			h.ticket = nil
		}
		h.Receive(reply, file.Bytes())
		h.draw()
	}
	around := job.Surroundings{Files: h.uploads[h.policy.Upload], Out: &file, Send: send, Yield: func() {}}
	h.runner.Run(h.t.Context(), ticket, around)
}

// reply answers the worker's ticket by hand.
func (h *testHost) reply(status job.Status, result string) *testHost {
	id := h.ticket.ID
	h.ticket = nil
	h.Receive(job.Reply{ID: id, Status: status, Result: result}, nil)
	return h.draw()
}

// visit follows the navigation to a view.
func (h *testHost) visit(view link.View) *testHost { return h.do(Follow{h.LinkTo(view).Encode()}) }

// upload takes names and contents in turn.
func (h *testHost) upload(files ...string) Upload {
	number := len(h.uploads) + 1
	for i := 0; i < len(files); i += 2 {
		data := strings.NewReader(files[i+1])
		h.uploads[number] = append(h.uploads[number], job.File{Name: files[i], Size: data.Size(), Data: data})
	}
	return Upload{number, len(files) / 2}
}

func (h *testHost) do(actions ...Action) *testHost {
	for _, action := range actions {
		if arrival, ok := action.(Arrive); ok {
			h.history[len(h.history)-1] = arrival.Query
		}
		h.Do(action)
		h.draw()
	}
	return h
}

// want checks the board on screen and its verdict, which is "" while unknown or hidden.
func (h *testHost) want(board, verdict string) {
	h.t.Helper()
	got := ""
	if verdict := h.Verdict(); verdict.Has {
		got = verdict.Result.Value.Verdict.String()
	}
	if shown := h.shown(); shown != board || got != verdict {
		h.t.Fatalf("the screen shows %s as %q, want %s as %q", shown, got, board, verdict)
	}
}

// shown is the board on screen.
func (h *testHost) shown() string { return h.Link.Game().Format(h.On().Board) }
