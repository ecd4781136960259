package prove

import "unsafe"

// Entry is what a table holds. Its zero value is a free entry.
type Entry interface {
	// Hash is the hash of the entry's key.
	Hash() uint64
	// Effort is the bit length of the count of nodes that the entry took to find,
	// and 0 only in a free entry.
	Effort() uint8
}

const (
	bucketEntries = 4
	pageBuckets   = 64
)

// page is a slice, since a pointer to an array would be checked for nil by
// reading the array's start, at the cost of a cache miss.
type page[E Entry] [][bucketEntries]E

// Table remembers nodes, and when short of room forgets those that took least
// effort. It grows by linear hashing, splitting one page at a time, so growth
// neither stalls the search nor leaves garbage.
type Table[E Entry] struct {
	pages    []page[E]
	maxPages int
	// round is the greatest power of 2 that is at most len(pages). Page i has
	// been split if there is a page i+round.
	round uint
	used  int
}

// NewTable returns a table that grows to at most so many bytes, or to one page.
func NewTable[E Entry](bytes int) Table[E] {
	first := make(page[E], pageBuckets)
	pageBytes := pageBuckets * int(unsafe.Sizeof(first[0]))
	return Table[E]{pages: []page[E]{first}, maxPages: bytes / pageBytes, round: 1}
}

// Mix returns a hash of two words. It can be nested for more.
func Mix(a, b uint64) uint64 {
	hash := a * 0x9e3779b97f4a7c15
	hash ^= hash>>32 ^ b
	return (hash ^ hash>>31) * 0xbf58476d1ce4e5b9
}

// Bucket returns the entries among which the one with a hash must be. The caller
// compares whole keys, and may update the entry that matches.
func (t *Table[E]) Bucket(hash uint64) *[bucketEntries]E {
	hash >>= 32
	number := uint(hash/pageBuckets) & (2*t.round - 1)
	if number >= uint(len(t.pages)) {
		number -= t.round
	}
	return &t.pages[number][hash%pageBuckets]
}

// Add stores an entry whose key is not in the table.
func (t *Table[E]) Add(fresh E) {
	bucket := t.Bucket(fresh.Hash())
	cheapest, least := 0, bucket[0].Effort()
	for i := 1; i < bucketEntries && least != 0; i++ {
		if effort := bucket[i].Effort(); effort < least {
			cheapest, least = i, effort
		}
	}
	bucket[cheapest] = fresh
	if least == 0 {
		t.used++
	}
	halfFull := t.used > int(t.round)*pageBuckets*bucketEntries/2
	if halfFull && len(t.pages) < t.maxPages {
		t.split()
	}
}

func (t *Table[E]) split() {
	old := t.pages[uint(len(t.pages))-t.round]
	t.pages = append(t.pages, make(page[E], pageBuckets))
	if uint(len(t.pages)) == 2*t.round {
		t.round *= 2
	}
	var free E
	for i := range old {
		from := &old[i]
		for j := range from {
			if from[j].Effort() == 0 {
				continue
			}
			if to := t.Bucket(from[j].Hash()); to != from {
				to[j], from[j] = from[j], free
			}
		}
	}
}
