package normal

import (
	"unsafe"

	"tictac/engine/internal/geometry"
)

// frontierCache keeps the frontiers of the nodes that were left most recently. The
// search comes back to those again and again, and need not list their children anew.
type frontierCache []savedFrontier

type savedFrontier struct {
	key      key
	frontier frontier
}

const (
	mostFrontiers = 1 << 14
	frontierBytes = int(unsafe.Sizeof(savedFrontier{}) + geometry.MaxCells*unsafe.Sizeof(child{}))
)

func newFrontierCache(bytes int) frontierCache {
	return make(frontierCache, max(1, min(bytes/frontierBytes, mostFrontiers)))
}

func (c frontierCache) bytes() int { return len(c) * frontierBytes }

func (c frontierCache) slot(k key) *savedFrontier { return &c[k.hash()>>32*uint64(len(c))>>32] }

func (c frontierCache) save(k key, f *frontier) {
	slot := c.slot(k)
	slot.key = k
	slot.frontier.copy(f)
}

func (c frontierCache) load(k key, into *frontier) (found bool) {
	slot := c.slot(k)
	if slot.key != k {
		return false
	}
	into.copy(&slot.frontier)
	return true
}
