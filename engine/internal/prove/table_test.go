package prove

import (
	"testing"

	"tictac/engine/internal/geometry"
)

func TestTableKeepsEntriesAsItGrowsToItsLimit(t *testing.T) {
	const pages = 11
	table := newTable(pages)
	precious := entry{key: key{1, 2}, status: won(3), effort: 20}
	table.store(precious)
	for i := range cells(20_000) {
		table.store(entry{key: key{i << 8, i}, effort: 1})
	}
	if len(table.pages) != pages {
		t.Errorf("the table has %d pages, want %d", len(table.pages), pages)
	}
	b := table.bucketOf(precious.key)
	if got := b.find(precious.key, false); got == nil || *got != precious {
		t.Errorf("got %v, want %v", got, precious)
	}
	if got := b.find(precious.key, true); got != nil {
		t.Errorf("the other question has the answer %v", got)
	}
}

func TestProverKeepsToItsMemory(t *testing.T) {
	const bytes = 300 << 10
	var meter Meter
	meter.Allow(50_000)
	p := New(geometry.NewGrid(8, 8, 5), false, bytes, &meter)
	p.Ask(Question{Attacking: true})
	if got := len(p.table.pages) * pageBytes; got > bytes || got < bytes/2 {
		t.Errorf("the table takes %d bytes of its %d", got, bytes)
	}
}
