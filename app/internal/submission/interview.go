package submission

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"tictac/app/internal/grade/solvers"
	"tictac/app/internal/grade/solvers/harness"
	"tictac/app/internal/submission/sandbox"
)

// An interview puts calls to a program through its harness, and starts it again
// after each call that it does not survive.
type interview struct {
	*agenda
	limits   Limits
	progress func(done int)
	// spent is the time of the starts that have ended.
	spent time.Duration
}

// A sitting is one start of the harness.
type sitting struct {
	channel *bufio.Reader
	partial []byte
	ready   bool
	failure string
	// since is the time used when the harness was last heard, and overran the limit that then ran out.
	since, overran time.Duration
}

func (v *interview) conduct(ctx context.Context, shop workshop, args []string, prints *head) error {
	channel, err := os.OpenFile(shop.Channel, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	defer channel.Close()
	for len(v.pending) > 0 {
		if v.spent >= v.limits.whole() {
			return v.outOfTime()
		}
		if err := cmp.Or(channel.Truncate(0), v.writeCalls(shop)); err != nil {
			return err
		}
		s := &sitting{channel: bufio.NewReader(io.NewSectionReader(channel, 0, sandbox.MaxFileSize))}
		end, err := shop.execute(ctx, args, prints, prints, func(used time.Duration) bool { return v.watch(s, used) })
		if err != nil {
			return err
		}
		v.spent += end.Used
		// An answer may have come just as its time ran out.
		answeredLast := v.listen(s) && end.Stopped
		switch {
		case s.failure != "":
			return fault("The program cannot be run: " + s.failure)
		case len(v.pending) == 0 || answeredLast || end.Stopped && s.overran == 0:
		case !s.ready && end.Stopped:
			return fault("The program ran out of time before its first board, after " + duration(s.overran) + ".")
		case !s.ready:
			return fault(shop.withLastWords("The program ended before its first board, with "+exitOf(end), prints))
		case end.Stopped:
			v.lose(solvers.Answer{Outcome: solvers.TimedOut, Text: duration(s.overran)})
		default:
			v.lose(solvers.Answer{Outcome: solvers.Exited, Text: exitOf(end)})
		}
	}
	return nil
}

func exitOf(end sandbox.End) string { return cmp.Or(end.Failure, "exit status 0") }

func (v *interview) outOfTime() error {
	return fault(fmt.Sprintf("The program ran out of time: it may take %s for all the boards together.",
		duration(v.limits.whole())))
}

func (v *interview) writeCalls(shop workshop) error {
	var lines bytes.Buffer
	for _, number := range v.pending {
		lines.WriteString(harness.Line(number, v.calls[number]))
		lines.WriteByte('\n')
	}
	return os.WriteFile(filepath.Join(shop.Work, callsFile), lines.Bytes(), 0o644)
}

// watch reports whether the harness may go on.
func (v *interview) watch(s *sitting, used time.Duration) bool {
	if v.listen(s) {
		s.since = used
	}
	if len(v.pending) == 0 || s.failure != "" || v.spent+used >= v.limits.whole() {
		return false
	}
	limit := v.limits.start()
	if s.ready {
		limit = v.limits.call(v.calls[v.pending[0]], v.hurried())
	}
	if used-s.since >= limit {
		s.overran = limit
	}
	return s.overran == 0
}

// listen takes in the harness's new lines, and reports whether any was due.
func (v *interview) listen(s *sitting) (heard bool) {
	defer func() { v.progress(len(v.calls) - len(v.pending)) }()
	for line, ok := s.line(); ok; line, ok = s.line() {
		switch event := harness.Parse(line); {
		case event.Kind == harness.Failed && !s.ready:
			s.failure = event.Text
		case event.Kind == harness.Ready && !s.ready:
			s.ready = true
			v.warn(event.Text)
		case event.Kind == harness.Answered && s.ready && len(v.pending) > 0 && event.Number == v.pending[0]:
			v.answer(event.Answer)
		default:
			continue
		}
		heard = true
	}
	return heard
}

// line returns the next whole line, cut to a length that no harness passes.
func (s *sitting) line() (line string, ok bool) {
	const longest = 1500
	for {
		part, err := s.channel.ReadSlice('\n')
		s.partial = append(s.partial, part[:min(len(part), longest-len(s.partial))]...)
		switch err {
		case nil:
			line, s.partial = string(bytes.TrimSuffix(s.partial, []byte("\n"))), s.partial[:0]
			return line, true
		case bufio.ErrBufferFull:
		default:
			return "", false
		}
	}
}

func (v *interview) warn(exception string) {
	note := "The file's own statements ended early, and what they had defined by then was marked: " + exception
	if exception != "" && v.spent == 0 {
		v.notes = append(v.notes, note)
	}
}
