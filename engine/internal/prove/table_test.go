package prove

import (
	"slices"
	"testing"
	"unsafe"
)

type testEntry struct {
	key    uint64
	effort uint8
}

func (e testEntry) Hash() uint64  { return Mix(e.key, 0) }
func (e testEntry) Effort() uint8 { return e.effort }

func TestTableKeepsDearEntriesAsItGrowsToItsLimit(t *testing.T) {
	const pages = 11
	table := NewTable[testEntry](pages * pageBuckets * bucketEntries * int(unsafe.Sizeof(testEntry{})))
	var dear []testEntry
	for key := range uint64(20_000) {
		e := testEntry{key, 1}
		if key%1000 == 0 {
			e.effort = 20
			dear = append(dear, e)
		}
		table.Add(e)
	}
	if len(table.pages) != pages {
		t.Errorf("the table has %d pages, want %d", len(table.pages), pages)
	}
	for _, e := range dear {
		if !slices.Contains(table.Bucket(e.Hash())[:], e) {
			t.Errorf("%v is lost", e)
		}
	}
}
