package illustrate

import (
	"context"
	"errors"
	"io"
	"strings"

	"tictac/app/internal/figure"
	"tictac/app/internal/grade/trial"
	"tictac/app/internal/job"
	"tictac/app/internal/link"
	"tictac/app/internal/state"
)

// Link returns the main figure that the page would show for a query, once its work was done.
func Link(query string) (picture figure.Picture, err error) {
	var host pageless
	m := state.New(&host, query, 1)
	if m.Problems != nil {
		refusal := strings.NewReplacer("The link's", "the link's", "was ignored", "cannot be used")
		return picture, errors.New(strings.TrimSuffix(refusal.Replace(m.Problems[0]), "."))
	}
	for {
		there := false
		m.Draw(func() { picture, there = mainPicture(m) })
		switch {
		case host.ticket != nil:
			if err := host.work(m); err != nil {
				return picture, err
			}
		case there:
			return picture, nil
		default:
			return picture, errors.New("the link has no figure: " + whyNoFigure(m.Link))
		}
	}
}

func whyNoFigure(l link.Link) string {
	_, illegal := l.Game().Position(l.Board)
	switch {
	case l.Screen().Figure == link.NoFigure || l.Sheet || l.Result:
		return "only a board, a search, a learner, the gallery and the counts have one"
	case l.View == link.ExercisesView && !l.ShowsBoard():
		return "of the exercises, only a question about a verdict has one"
	case l.View == link.SearchView && illegal != nil:
		return "no game reaches its board, since " + illegal.Error()
	case l.View == link.LearnView:
		return "the learners play only 3×3, where three in a row wins"
	case !l.Exhaustive():
		return "its board is too large for that view"
	}
	return "no board fits it"
}

// pageless is a [state.Host] with a worker and nothing else.
type pageless struct {
	// CodeHost is nil: nothing else is asked of a host that has no Python.
	state.CodeHost
	runner job.Runner
	ticket *job.Ticket
}

// work does the ticket that is waiting. Nobody is there to ask for more time, so running out of it is an error.
func (h *pageless) work(m *state.Model) (err error) {
	ticket := *h.ticket
	h.ticket = nil
	send := func(reply job.Reply) {
		switch reply.Status {
		case job.Failed:
			err = errors.New(reply.Error)
		case job.OutOfBudget:
			err = errors.New("the board was not solved in " + ticket.Budget.String() + "; hints=0 asks for less")
		case job.Done:
			m.Receive(reply, nil)
		}
	}
	h.runner.Run(context.Background(), ticket, job.Surroundings{Out: io.Discard, Send: send, Yield: func() {}})
	return err
}

func (h *pageless) Run(ticket job.Ticket, _ job.Policy)  { h.ticket = &ticket }
func (h *pageless) Stop()                                { h.ticket = nil }
func (*pageless) Save(string, any)                       {}
func (*pageless) Copy(string)                            {}
func (*pageless) ClaimClipboard()                        {}
func (*pageless) Address(query string) string            { return query }
func (*pageless) SetAddress(string, bool)                {}
func (h *pageless) Stores() (lasting, ofTab state.Store) { return h, h }
func (*pageless) Get(string) string                      { return "" }
func (*pageless) Set(string, string)                     {}
func (*pageless) Lasts() bool                            { return false }

func (*pageless) LoadPython() trial.Stage { return trial.NotBuilt }
