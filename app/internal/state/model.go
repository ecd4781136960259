package state

import (
	"math/rand/v2"

	"tictac/app/internal/explain"
	"tictac/app/internal/job"
	"tictac/engine"
)

// Host is what the model needs from the page around it.
type Host interface {
	// Run starts a ticket in the worker, whose replies go to [Model.Receive].
	Run(ticket job.Ticket)
	// Stop ends the worker, and with it the ticket that is running.
	Stop()
	// Save offers bytes as a download. They are a []byte, or whatever the host
	// passed to [Model.Receive].
	Save(name string, contents any)
	Copy(text string)
	// SetAddress shows a query, as a new history entry or in place of this one.
	SetAddress(query string, push bool)
}

// Model is the whole state of the page. Only actions and replies change it.
type Model struct {
	Link Link
	// Problems are what was wrong with the link that was opened.
	Problems []string
	Field    Field
	Bulk     Bulk
	// Lists is the upload being checked, and Shown the index of its open report.
	Lists, Shown int
	// Origin is the screen that an embedded frame left to show a board.
	Origin *Link
	// Placed is the cell marked last, to draw it being written.
	Placed engine.Cells

	host       Host
	address    string
	undo, redo []setup
	// left holds each view as it was when the user left it.
	left     [viewCount]*Link
	leftQuiz struct {
		link  Link
		shown setup
	}
	answers map[question]attempt
	dice    *rand.PCG
	schedule
}

// New returns the model for a link's query. The seed varies the opponent's play.
func New(host Host, query string, seed uint64) *Model {
	m := &Model{host: host, dice: rand.NewPCG(seed, seed), answers: map[question]attempt{}}
	m.Link, m.Problems = Decode(query)
	m.address = m.Link.Encode()
	m.settle(false)
	return m
}

// Action is something the user does. Actions are small comparable values.
type Action interface{ apply(*Model) }

// A minor action refines the screen, so Back skips over it.
type minor interface{ isMinor() bool }

// Do applies an action.
func (m *Model) Do(action Action) {
	before := m.Link
	m.Problems, m.Placed = nil, 0
	action.apply(m)
	if m.Link.View != before.View {
		m.left[before.View] = &before
	}
	if m.Link.View != before.View || m.Link.Mode != before.Mode {
		m.Field = Field{}
	}
	m.track(action, before)
	small, canBeMinor := action.(minor)
	m.settle(!m.Link.Embed && !(canBeMinor && small.isMinor()))
}

// settle brings the tasks, the opponent and the address bar up to date.
func (m *Model) settle(push bool) {
	m.runWanted()
	for m.opponentMoves() {
		m.runWanted()
	}
	if address := m.Link.Encode(); address != m.address {
		m.address = address
		m.host.SetAddress(address, push)
	}
}

// Board returns the board on screen, and false while a question is being drawn.
func (m *Model) Board() (engine.Board, bool) {
	if m.Link.Mode != Quiz || m.Link.Question == 0 {
		return m.Link.Board, true
	}
	questions := m.Task(job.Exercises).Result.Questions
	if questions == nil {
		return engine.Board{}, false
	}
	board, err := m.Link.Game().Parse(questions[(m.Link.Question-1)%explain.SetSize].Board)
	return board, err == nil
}

// Position returns the position on screen, if the board is there and legal.
func (m *Model) Position() (engine.Position, bool) {
	board, drawn := m.Board()
	position, err := m.Link.Game().Position(board)
	return position, drawn && err == nil
}

// Analysis returns what is proved of the board on screen, or nil if nothing is
// or a question hides it.
func (m *Model) Analysis() *job.Analysis {
	if m.Link.Concealed() {
		return nil
	}
	return m.Task(job.Analyse).Result.Analysis
}

// LinkTo returns where the navigation leads for a view: back to where the user
// left it, but always with the game that is on screen now.
func (m *Model) LinkTo(view View) Link {
	if view == m.Link.View {
		return m.Link
	}
	link := Start(view)
	if m.left[view] != nil {
		link = *m.left[view]
	}
	rules := m.Link.Rules
	if rules.First = link.Rules.First; rules != link.Rules {
		link = link.withRules(rules)
	}
	return link
}
