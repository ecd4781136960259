package screen

import (
	"tictac/app/internal/browser"
	"tictac/app/internal/state"
)

// host is the browser as a [state.Host].
type host struct {
	browser.Worker
	browser.Python
	browser.Shelf
	// claim is on the clipboard, for a copy that is being computed.
	claim  *browser.PendingCopy
	onCopy func(text string, allowed bool)
}

func (*host) Address(query string) string          { return browser.Address(query) }
func (*host) SetAddress(query string, push bool)   { browser.SetAddress(query, push) }
func (*host) Save(name string, contents any)       { browser.Save(name, contents) }
func (*host) Stores() (lasting, ofTab state.Store) { return browser.Stores() }

func (h *host) ClaimClipboard() {
	h.dropClaim()
	h.claim = browser.BeginCopy()
}

func (h *host) Copy(text string) {
	done := func(allowed bool) { h.onCopy(text, allowed) }
	if claim := h.claim; claim != nil {
		h.claim = nil
		claim.Finish(text, done)
		return
	}
	browser.Copy(text, done)
}

func (h *host) dropClaim() {
	if h.claim != nil {
		h.claim.Cancel()
		h.claim = nil
	}
}

// letGo releases the files and the claim that the model no longer has a use for.
func (h *host) letGo(m *state.Model) {
	h.KeepOnly(m.Uploads())
	if !m.Delivering().Pending() {
		h.dropClaim()
	}
}
