package e2e

import (
	"context"
	"testing"

	"tictac/app/internal/dev/naive"
	"tictac/app/internal/dev/sample"
	"tictac/engine"
)

// watchWorkers lets a test see the page's workers from the outside, under the name workers. While holding is set,
// their replies wait for release().
func (p *tab) watchWorkers() {
	p.t.Helper()
	p.beforeEachPage(`
		window.workers = {started: 0, ended: 0, replies: [], holding: false, held: []};
		workers.release = () => {
			workers.holding = false;
			for (const deliver of workers.held.splice(0)) deliver();
		};
		window.Worker = class extends Worker {
			constructor(...args) {
				super(...args);
				workers.started++;
				this.addEventListener("message", (event) => {
					if (!workers.holding) return workers.replies.push(event.data);
					event.stopImmediatePropagation();
					workers.held.push(() => this.dispatchEvent(new MessageEvent("message", {data: event.data})));
				});
			}
			terminate() {
				workers.ended++;
				super.terminate();
			}
		};`)
}

// boardWorthKeeping returns a board of the game outOfReach, and the positions that it takes to solve: enough to
// be noticed, however good the engine is.
func boardWorthKeeping(t *testing.T) (board string, positions int) {
	const least, most = 200_000, 800_000
	for empty := 16; empty < 64; empty++ {
		for _, b := range naive.NewGame(8, 8, 4, true).Late(4, empty) {
			solver := sample.Solver(t, engine.Rules{Rows: 8, Cols: 8, K: 4, First: engine.O, Misere: true})
			ctx, cancel := context.WithCancel(t.Context())
			positions = 0
			solver.Progress = func(visited uint64) {
				if positions = int(visited); positions > most {
					cancel()
				}
			}
			_, err := solver.Solve(ctx, sample.Position(t, solver, b.String()))
			cancel()
			if err == nil && positions > least {
				return b.String(), positions
			}
		}
	}
	t.Fatal("no board is of the right difficulty")
	return "", 0
}

// The count in a worker's reports is its solver's, from the first search on.
const positionsSearched = "Math.max(0, ...workers.replies.map((reply) => reply.done ?? 0))"

func TestTheWorkerKeepsItsTableWhenAClickInterruptsASearch(t *testing.T) {
	t.Parallel()
	board, cost := boardWorthKeeping(t)
	p := newTab(t)
	p.watchWorkers()
	p.open(siteURL + "?hints=0&" + outOfReach + "&board=" + board)
	p.waitUntil(textOf(hook("verdict")))
	verdict := p.text(hook("verdict"))

	p.click(hook("clear"))
	p.waitUntil(js(positionsSearched+" > %s", eval[int](p, positionsSearched)+cost/4))
	p.wantText(hook("verdict"), "")
	p.run("workers.before = workers.replies.at(-1).id")
	p.click(hook("undo"))
	p.wantText(hook("verdict"), verdict)

	// Of the ticket that solved the board again, only the verdict comes: there was no search to report on.
	again := eval[[]int](p, `workers.replies.filter((r) => r.id === workers.before + 1 && r.done).map((r) => r.done)`)
	if len(again) > 1 {
		t.Errorf("a board of %d positions was searched again, with the reports %v", cost, again)
	}
	waitEqual(p, "workers.started + ' started, ' + workers.ended + ' ended'", "1 started, 0 ended")
}
