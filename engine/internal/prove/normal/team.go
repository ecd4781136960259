package normal

import (
	"sync"
	"sync/atomic"

	"tictac/engine/internal/geometry"
	"tictac/engine/internal/prove"
)

// team is what searches on several cores share. Each works on the whole question,
// and takes from the table what the others have found. Whatever is in the table is
// true whoever put it there, so timing can change a proof but not its answer.
type team struct {
	lock  sync.Mutex
	table prove.Table[entry]

	members []*Search
	// done is set when the members must back out.
	done atomic.Bool
}

// trail holds the hashes of the nodes that a search is in, by depth, for the others to see.
type trail [geometry.MaxCells + 1]atomic.Uint64

// AskTogether is Ask on so many cores. The meter's budget is for one of them, but its
// reports, which come on the calling goroutine, count the nodes of all.
func (s *Search) AskTogether(q prove.Question, cores int) prove.Answer {
	answers := make([]prove.Answer, cores)
	s.together(cores, func(i int) { answers[i] = s.team.members[i].Ask(q) })
	for _, answer := range answers {
		if answer.Result != prove.Open {
			return answer
		}
	}
	return prove.Answer{Result: prove.Open}
}

// together gives so many members the work, and calls the rest off as soon as one returns or a report panics.
func (s *Search) together(cores int, work func(member int)) {
	s.enlist(cores)
	var helped atomic.Int64
	var helpers sync.WaitGroup
	report := s.meter.Report
	s.meter.Report = func(visited int) error { return report(visited + int(helped.Swap(0))) }
	defer func() {
		s.team.done.Store(true)
		helpers.Wait()
		s.team.done.Store(false)
		s.meter.Report = report
	}()
	for i := 1; i < cores; i++ {
		meter := s.team.members[i].meter
		meter.Report = func(visited int) error {
			helped.Add(int64(visited))
			return nil
		}
		meter.Allow(prove.NoBudget)
		helpers.Go(func() {
			work(i)
			s.team.done.Store(true)
		})
	}
	work(0)
}

// enlist brings the team up to a size. The helpers make do with small caches.
func (s *Search) enlist(size int) {
	for len(s.team.members) < size {
		s.team.join(s.grid, newFrontierCache(s.frontiers.bytes()/8), new(prove.Meter))
	}
}

// isTaken reports whether another member is in the node at depth.
func (s *Search) isTaken(depth int) bool {
	if len(s.team.members) == 1 {
		return false
	}
	hash := s.keyOf(&s.nodes[depth]).hash()
	for _, member := range s.team.members {
		if member.trail[depth].Load() == hash {
			return true
		}
	}
	return false
}
