package job

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"tictac/engine"
)

// A testWorker runs its ticket only when told to.
type testWorker struct {
	*Scheduler
	runner Runner
	ticket *Ticket
	stops  int
}

func newTestWorker() *testWorker {
	w := &testWorker{}
	w.Scheduler = NewScheduler(w)
	return w
}

func (w *testWorker) Run(ticket Ticket, _ Policy) { w.ticket = &ticket }
func (w *testWorker) Stop()                       { w.ticket, w.stops = nil, w.stops+1 }

func (w *testWorker) round(jobs ...Job) {
	w.Begin()
	for _, j := range jobs {
		w.Need(j)
	}
	w.End([]int{1})
}

func (w *testWorker) has(j Job) bool {
	return w.ticket != nil && w.ticket.Job == encode(j) && w.ticket.Kind == kindIndex(j)
}

func (w *testWorker) run(ctx context.Context, ticket Ticket, yield func()) {
	if w.ticket != nil && w.ticket.ID == ticket.ID {
		w.ticket = nil
	}
	file := sample("list", []byte("X........\nXO.......\n"))[0]
	w.runner.Run(ctx, ticket, Surroundings{[]File{file}, io.Discard, func(reply Reply) { w.Receive(reply, nil) }, yield})
}

func (w *testWorker) finish(t *testing.T) { w.run(t.Context(), *w.ticket, func() {}) }

func empty(rows, cols int) On { return On{Rules: engine.Standard(rows, cols, engine.O)} }

var classic = engine.Standard(3, 3, engine.X)

func TestAQuickJobIsDoneAtOnce(t *testing.T) {
	w := newTestWorker()
	task := Need(w.Scheduler, Judge{On: empty(3, 3)})
	if task.Status != Done || task.Result.Value.Verdict != engine.Draw || w.Dispatch() {
		t.Errorf("%+v", task)
	}
	task = Need(w.Scheduler, Judge{On: On{classic, engine.NewBoard(engine.CellsOf(40), 0)}})
	if task.Status != Failed || task.Has || task.Error == "" {
		t.Errorf("%+v", task)
	}
}

func TestTheWorkerHasTheMostUrgentJob(t *testing.T) {
	w, moves, judge, count := newTestWorker(), ValueMoves{empty(3, 4)}, Judge{On: empty(3, 4)}, Count{empty(3, 4).Rules}
	if w.round(moves); !w.has(moves) {
		t.Fatalf("an idle worker has %+v", w.ticket)
	}
	for _, next := range []Job{judge, count, moves} {
		if w.round(moves, judge, count); !w.has(next) {
			t.Fatalf("the worker has %+v, want %T", w.ticket, next)
		}
		w.finish(t)
	}
	if w.round(moves, judge, count); w.ticket != nil || len(Need(w.Scheduler, moves).Result) != 12 {
		t.Errorf("at the end the worker has %+v", w.ticket)
	}
}

func TestAJobThatIsNoLongerNeededIsStoppedAndItsReplyDropped(t *testing.T) {
	w, judge := newTestWorker(), Judge{On: empty(3, 4)}
	w.round(judge)
	stale := *w.ticket
	if w.round(); w.stops != 1 {
		t.Fatalf("%d stops", w.stops)
	}
	w.round(judge)
	if w.run(t.Context(), stale, func() {}); Need(w.Scheduler, judge).Has {
		t.Error("the reply to an abandoned ticket was taken")
	}
}

func TestAResultStaysForItsSubjectOnly(t *testing.T) {
	w := newTestWorker()
	w.round(JudgeMany{Rules: classic, Upload: 1, Page: 0})
	w.finish(t)
	next := Need(w.Scheduler, JudgeMany{Rules: classic, Upload: 1, Page: 1})
	if !next.Pending() || next.Result.Total != 2 {
		t.Errorf("the next page starts as %+v", next)
	}
	if other := Need(w.Scheduler, JudgeMany{Rules: classic, Upload: 2, Page: 0}); other.Has {
		t.Errorf("another upload starts as %+v", other)
	}
}

func TestALastingResultGoesWithItsUpload(t *testing.T) {
	for upload, lasts := range map[int]bool{1: true, 2: false} {
		w, check := newTestWorker(), CheckLists{classic, upload}
		w.round(check)
		w.finish(t)
		if w.round(); Need(w.Scheduler, check).Has != lasts {
			t.Errorf("the report on upload %d lasts: %t", upload, !lasts)
		}
	}
}

func TestASearchOutOfBudgetGivesNoVerdictAndCanGoOn(t *testing.T) {
	w, judge := newTestWorker(), Judge{On: empty(8, 8)}
	w.round(judge)
	w.ticket.Budget = time.Millisecond
	w.finish(t)
	if w.round(judge); Need(w.Scheduler, judge).Has || w.Need(judge).Status != OutOfBudget || w.ticket != nil {
		t.Fatalf("%+v", w.Need(judge))
	}
	w.Resume(judge)
	if w.round(judge); w.ticket.Budget != 0 {
		t.Fatalf("going on gives %+v", w.ticket)
	}
	w.Cancel()
	if w.round(judge); !w.Need(judge).Paused() || w.stops != 1 || w.ticket != nil {
		t.Fatalf("%+v", w.Need(judge))
	}
}

func TestTheProgressOfASearchCountsOnAfterAPause(t *testing.T) {
	w, j := newTestWorker(), Judge{On: empty(8, 8)}
	tell := func(status Status, done uint64, spent time.Duration) Progress {
		w.Receive(Reply{ID: w.ticket.ID, Status: status, Progress: Progress{"Searching", done, 0, spent}}, nil)
		return w.Need(j).Progress
	}
	w.round(j)
	if tell(OutOfBudget, 500, 20*time.Second); w.Need(j).Unbounded() {
		t.Error("it has no budget before Go on")
	}
	w.Resume(j)
	w.round(j)
	tell(Running, 10, time.Second)
	if got := tell(Running, 30, 2*time.Second); got.Done != 530 || got.Spent != 22*time.Second || !w.Need(j).Unbounded() {
		t.Errorf("%+v", w.Need(j))
	}
}

func TestASearchHearsACancelBetweenSlicesAndKeepsItsSolver(t *testing.T) {
	w, judge := newTestWorker(), Judge{On: empty(8, 8)}
	var solvers []*engine.Solver
	for range 2 {
		w.Resume(judge)
		w.round(judge)
		ctx, cancel := context.WithCancel(t.Context())
		if w.run(ctx, *w.ticket, cancel); w.Need(judge).Status != Cancelled {
			t.Fatalf("%+v", w.Need(judge))
		}
		solvers = append(solvers, w.runner.solver)
	}
	if solvers[0] != solvers[1] {
		t.Error("the second search started from nothing")
	}
}

func TestAFailedWorkerCanBeTriedAgain(t *testing.T) {
	w, judge := newTestWorker(), Judge{On: empty(3, 4)}
	w.round(judge)
	if w.WorkerFailed("out of memory"); w.Need(judge).Error != "out of memory" {
		t.Errorf("%+v", w.Need(judge))
	}
	w.Resume(judge)
	w.round(judge)
	if w.finish(t); Need(w.Scheduler, judge).Result.Value.Verdict != engine.First {
		t.Errorf("%+v", w.Need(judge))
	}
}

func TestEveryJobIsInTheTable(t *testing.T) {
	sources, _ := filepath.Glob("*.go")
	declared := 0
	for _, name := range sources {
		source, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		declared += len(regexp.MustCompile(`(?m)^func \(\w* ?[A-Z]\w*\) run\(\w+ \*session\)`).FindAll(source, -1))
	}
	if declared != len(kinds) {
		t.Errorf("%d jobs are declared, and kinds has %d", declared, len(kinds))
	}
}
