// Package scorm writes a SCORM 1.2 package, and speaks for it to the course platform that runs it.
// It knows nothing of what the package teaches.
package scorm

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
)

// API calls a method of the platform, such as LMSCommit. Its error is what the call threw.
type API func(method string, arguments ...string) (string, error)

// MostSaved is the number of characters that a platform keeps between visits.
const MostSaved = 4096

// ErrAbsent is what [Open] returns outside a platform.
var ErrAbsent = errors.New("there is no course platform")

// Session is one visit of a student to a package.
type Session struct {
	// Student is the platform's ID for them, and Saved the text that their last visit left.
	Student, Saved string
	// ForCredit is false in a preview or a review, of which the platform records nothing.
	ForCredit bool

	api API
	// stored is what the platform is known to hold. It is in doubt after a refusal.
	stored  report
	inDoubt bool
}

// A report is the values of cmi.suspend_data, cmi.core.score.raw and cmi.core.lesson_status.
type report struct{ saved, score, status string }

// Open starts a visit. The API is nil if none was found.
func Open(api API) (*Session, error) {
	if api == nil {
		return nil, ErrAbsent
	}
	s := &Session{api: api}
	if err := s.do("LMSInitialize", ""); err != nil {
		return nil, err
	}
	// Without these two, a report could overwrite answers that were not read.
	var noStudent, noSaved error
	s.Student, noStudent = s.get("cmi.core.student_id")
	s.Saved, noSaved = s.get("cmi.suspend_data")
	if err := cmp.Or(noStudent, noSaved); err != nil {
		s.Close()
		return nil, err
	}
	credit, _ := s.get("cmi.core.credit")
	score, _ := s.get("cmi.core.score.raw")
	status, _ := s.get("cmi.core.lesson_status")
	if status == "" || status == "not attempted" {
		status = "incomplete"
	}
	s.ForCredit, s.stored = credit != "no-credit", report{s.Saved, cmp.Or(score, "0"), status}
	return s, nil
}

// Begin tells the platform that the work is under way, since it takes a visit that says nothing for a completed one.
// It also shows, before any work is done, whether the platform will store anything.
func (s *Session) Begin() error {
	err := s.commit([][2]string{{"cmi.core.lesson_status", s.stored.status}})
	s.inDoubt = err != nil
	return err
}

// Report has the platform store a score from 0 to 100, and a text for the next visit.
func (s *Session) Report(score int, complete bool, saved string) error {
	if len(saved) > MostSaved {
		return fmt.Errorf("the answers take %d characters, and a platform keeps only %d", len(saved), MostSaved)
	}
	// Moodle sends only what has changed since the last commit, even if that one failed. Going back to what it
	// holds makes all that is new a change again, whether or not that commit arrives.
	if s.inDoubt {
		_ = s.store(s.stored)
	}
	next := report{saved, strconv.Itoa(score), "incomplete"}
	if complete {
		next.status = "completed"
	}
	return s.store(next)
}

func (s *Session) store(r report) error {
	err := s.commit([][2]string{
		{"cmi.suspend_data", r.saved}, {"cmi.core.score.min", "0"}, {"cmi.core.score.max", "100"},
		{"cmi.core.score.raw", r.score}, {"cmi.core.lesson_status", r.status},
	})
	if s.inDoubt = err != nil; err == nil {
		s.stored = r
	}
	return err
}

// commit sets elements of the data model, and has them stored. The visit always ends as suspended, since a platform
// may otherwise start the next one afresh.
func (s *Session) commit(values [][2]string) error {
	for _, pair := range append(values, [2]string{"cmi.core.exit", "suspend"}) {
		if err := s.do("LMSSetValue", pair[0], pair[1]); err != nil {
			return err
		}
	}
	return s.do("LMSCommit", "")
}

// Close ends the visit. The page is going, so a refusal has nobody to be told to.
func (s *Session) Close() { _ = s.do("LMSFinish", "") }

// do calls a method that answers "true" or "false".
func (s *Session) do(method string, arguments ...string) error {
	answer, err := s.api(method, arguments...)
	if err != nil {
		return fmt.Errorf("%s failed: %w", method, err)
	}
	if answer != "true" {
		return cmp.Or(s.lastError(method), fmt.Errorf("%s was refused", method))
	}
	return nil
}

func (s *Session) get(element string) (string, error) {
	value, err := s.api("LMSGetValue", element)
	if err != nil {
		return "", fmt.Errorf("LMSGetValue failed: %w", err)
	}
	return value, s.lastError("LMSGetValue")
}

func (s *Session) lastError(method string) error {
	code, _ := s.api("LMSGetLastError")
	if code == "0" || code == "" {
		return nil
	}
	meaning, _ := s.api("LMSGetErrorString", code)
	return fmt.Errorf("%s gave error %s, %s", method, code, cmp.Or(meaning, "with no reason"))
}
