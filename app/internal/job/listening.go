package job

import "context"

// A listening context lets the worker hear messages whenever a search asks whether it has ended. It is for the
// searches that are not the solver's, and so report no progress. Under WebAssembly a deadline, too, is
// noticed only then.
type listening struct {
	context.Context
	session *session
}

func (l listening) Err() error {
	l.session.report(Progress{})
	return l.Context.Err()
}

// keepPartial returns the function that takes a job's result so far.
func keepPartial[R any](s *session) func(R) {
	return func(result R) {
		s.partial = result
		s.report(Progress{})
	}
}
