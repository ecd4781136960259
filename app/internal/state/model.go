// Package state is what the user is looking at, and the actions that change it.
// It knows nothing of the DOM, so all of it is tested natively.
package state

import (
	"math/rand/v2"

	"tictac/app/internal/job"
	"tictac/app/internal/link"
	"tictac/engine"
)

// Host is what the model needs from the page around it.
type Host interface {
	job.Worker
	CodeHost
	// Save offers bytes as a download. They are a []byte, or whatever the host
	// passed to [Model.Receive].
	Save(name string, contents any)
	// Copy puts text on the clipboard, and later calls [Model.Copied].
	Copy(text string)
	// ClaimClipboard readies a Copy that will come after the user's click has ended.
	ClaimClipboard()
	// Address returns the page's full address with a query.
	Address(query string) string
	// SetAddress shows a query, as a new history entry or in place of this one.
	SetAddress(query string, push bool)
	// Stores returns one store that lasts, and one that ends with the tab.
	Stores() (lasting, ofTab Store)
}

// Store keeps texts by key. A missing one is "".
type Store interface {
	Get(key string) string
	Set(key, text string)
	// Lasts reports whether the texts outlive the page.
	Lasts() bool
}

// Model is the whole state of the page. Only actions and replies change it.
type Model struct {
	Link link.Link
	// Problems are what was wrong with the last link or action.
	Problems []string
	Field    Field
	Bulk     Bulk
	Check    Check
	Code     Code
	Sharing  Sharing
	// Playing is whether a search is stepping by itself.
	Playing bool
	// Placed is the cell marked last, to draw it being written.
	Placed engine.Cells

	host Host
	// address is the query in the address bar.
	address      string
	jobs         *job.Scheduler
	delivery     *delivery
	bookmarks    bookmarks
	trail        []link.Link
	edits, plays history
	proofs       map[setup]link.ProofPart
	answers      Store
	drafts       Store
	// course is set inside a SCORM package.
	course   *course
	lastStep shownStep
	dice     *rand.PCG
	// roll varies the computer's next move.
	roll uint64
}

// New returns the model for a link's query. The seed varies the opponent's play.
func New(host Host, query string, seed uint64) *Model {
	m := &Model{host: host, jobs: job.NewScheduler(host), dice: rand.NewPCG(seed, seed), roll: seed}
	m.proofs = map[setup]link.ProofPart{}
	m.answers, m.bookmarks.store = host.Stores()
	m.drafts = m.bookmarks.store
	m.Link, m.Problems = link.Decode(query)
	m.address = m.Link.Encode()
	m.bookmarks.load(m.address)
	m.advance(false)
	return m
}

// Action is something the user does. Actions are small comparable values.
type Action interface{ apply(*Model) }

// A minor action refines the screen, so Back skips over it.
type minor interface{ isMinor() bool }

// Do applies an action.
func (m *Model) Do(action Action) {
	before, lastBoard := m.Link, m.bookmarks.views[link.BoardView]
	m.Problems, m.Placed = nil, 0
	m.Sharing = Sharing{Embedding: m.Sharing.Embedding}
	action.apply(m)
	m.Playing = m.Playing && keepsPlaying(action)
	if m.Link.View != before.View || m.Link.Mode != before.Mode {
		m.Field = Field{}
	}
	if lastBoard != nil && m.Link.View == link.BoardView {
		m.track(action, *lastBoard)
	}
	small, canBeMinor := action.(minor)
	m.advance(!m.Link.Embed && !(canBeMinor && small.isMinor()))
}

// advance does all that follows from a change without the user: it starts the most
// urgent work, lets the opponent move, and brings the address bar up to date.
func (m *Model) advance(push bool) {
	m.jobs.Begin()
	m.keepToCourse()
	m.recallAnswer()
	m.letOpponentMove()
	m.deliver()
	m.advanceCode()
	m.Verdict()
	m.jobs.Dispatch()
	if address := m.Link.Encode(); address != m.address {
		m.address = address
		m.host.SetAddress(address, push)
	}
	m.bookmarks.note(m.Link, m.address)
}
