package prove

import "unsafe"

type entry struct {
	key       key
	status    status
	attacking bool
	// effort is the bit length of the count of nodes that the status took to
	// find, and 0 in a free entry.
	effort uint8
}

type (
	bucket [4]entry
	page   [pageBuckets]bucket
)

const (
	pageBuckets = 64
	pageBytes   = int(unsafe.Sizeof(page{}))
)

// table remembers nodes, and when short of room forgets those that took least
// effort. It grows by linear hashing, splitting one page at a time, so growth
// neither stalls the search nor leaves garbage.
type table struct {
	pages    []*page
	maxPages int
	// round is the greatest power of 2 that is at most len(pages). Page i has
	// been split if there is a page i+round.
	round uint
	used  int
}

func newTable(maxPages int) table {
	return table{pages: []*page{new(page)}, maxPages: maxPages, round: 1}
}

func (t *table) bucketOf(k key) *bucket {
	hash := uint64(k.mover) * 0x9e3779b97f4a7c15
	hash ^= hash>>32 ^ uint64(k.waiter)
	hash = (hash ^ hash>>31) * 0xbf58476d1ce4e5b9 >> 32
	number := uint(hash/pageBuckets) & (2*t.round - 1)
	if number >= uint(len(t.pages)) {
		number -= t.round
	}
	return &t.pages[number][hash%pageBuckets]
}

func (b *bucket) find(k key, attacking bool) *entry {
	for i := range b {
		if e := &b[i]; e.key == k && e.attacking == attacking && e.effort != 0 {
			return e
		}
	}
	return nil
}

func (t *table) store(fresh entry) {
	b := t.bucketOf(fresh.key)
	if e := b.find(fresh.key, fresh.attacking); e != nil {
		e.status, e.effort = fresh.status, max(e.effort, fresh.effort)
		return
	}
	cheapest := &b[0]
	for i := range b {
		if b[i].effort < cheapest.effort {
			cheapest = &b[i]
		}
	}
	if cheapest.effort == 0 {
		t.used++
	}
	*cheapest = fresh
	if halfFull := t.used > int(t.round)*pageBuckets*len(b)/2; halfFull && len(t.pages) < t.maxPages {
		t.split()
	}
}

func (t *table) split() {
	old := t.pages[uint(len(t.pages))-t.round]
	t.pages = append(t.pages, new(page))
	if uint(len(t.pages)) == 2*t.round {
		t.round *= 2
	}
	for i := range old {
		from := &old[i]
		for j := range from {
			if from[j].effort == 0 {
				continue
			}
			if to := t.bucketOf(from[j].key); to != from {
				to[j], from[j] = from[j], entry{}
			}
		}
	}
}
