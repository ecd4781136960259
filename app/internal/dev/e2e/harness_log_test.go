package e2e

import (
	"cmp"
	"encoding/json"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
)

// A tabLog follows a tab's events.
type tabLog struct {
	mutex    sync.Mutex
	contexts map[cdp.FrameID]runtime.ExecutionContextID
	hosts    map[string]bool // those that the test itself named
	problems []string
	allowed  []string
	// asked counts the dialogs, and stays is whether to decline them.
	asked atomic.Int32
	stays atomic.Bool
}

func (l *tabLog) record(event any) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if problem := consoleError(event); problem != "" {
		l.problems = append(l.problems, "console error: "+problem)
	}
	switch e := event.(type) {
	case *network.EventRequestWillBeSent:
		if !l.hosts[hostOf(e.Request.URL)] {
			l.problems = append(l.problems, "request to another host: "+e.Request.URL)
		}
	case *runtime.EventExecutionContextCreated:
		var about struct {
			FrameID   cdp.FrameID `json:"frameId"`
			IsDefault bool        `json:"isDefault"`
		}
		if json.Unmarshal(e.Context.AuxData, &about) == nil && about.IsDefault {
			l.contexts[about.FrameID] = e.Context.ID
		}
	}
}

func (l *tabLog) allowHostOf(address string) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.hosts[hostOf(address)] = true
}

func (l *tabLog) contextOf(frame cdp.FrameID) runtime.ExecutionContextID {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.contexts[frame]
}

func (l *tabLog) unexpected() []string {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return slices.DeleteFunc(slices.Clone(l.problems), func(problem string) bool {
		return slices.ContainsFunc(l.allowed, func(text string) bool { return strings.Contains(problem, text) })
	})
}

// hostOf is empty for addresses that reach no server: files, blobs and data.
func hostOf(address string) string {
	address, _, _ = strings.Cut(address, "#")
	u, err := url.Parse(address)
	if err != nil {
		return address
	}
	return u.Host
}

// consoleError is the text of an event that reports an error, or else empty.
func consoleError(event any) string {
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		if thrown := e.ExceptionDetails.Exception; thrown != nil {
			return e.ExceptionDetails.Text + " " + thrown.Description
		}
		return e.ExceptionDetails.Text
	case *log.EventEntryAdded:
		if e.Entry.Level == "error" {
			return e.Entry.Text + " " + e.Entry.URL
		}
	case *runtime.EventConsoleAPICalled:
		var words []string
		for _, argument := range e.Args {
			words = append(words, cmp.Or(argument.Description, string(argument.Value)))
		}
		// Go prints its panics with console.log.
		text := strings.Join(words, " ")
		if e.Type == "error" || strings.HasPrefix(text, `"panic: `) || strings.HasPrefix(text, `"fatal error: `) {
			return text
		}
	}
	return ""
}
