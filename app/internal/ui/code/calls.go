package code

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/figure"
	"tictac/app/internal/grade/solvers"
	"tictac/app/internal/grade/trace"
	"tictac/app/internal/illustrate"
	"tictac/app/internal/position"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
)

const callsGuide = "Each card is a call to one of your functions, above the calls that it made. It shows the board, " +
	"that board’s true verdict, and in bold what the call returned. Click a card to see its line."

const remarksGuide = " A ! marks something unusual, which is often the bug but may be meant."

// calls is the trace of a board that fails.
func (r *runReport) calls() app.UI {
	t := r.Tracing
	if t.Suspect.Call == "" {
		return w.Nothing()
	}
	// The menu keeps its place while another board is recorded, and so its focus.
	head := w.El("div.row.spread", w.Text("h3", "What your program did on the board "+t.Suspect.Board), r.suspects())
	if t.Trace == nil {
		why := w.Pick(t.Problem == "", "Running it again, to record its calls…", "No calls can be shown: "+t.Problem+".")
		return w.Hooked("trace", w.El("div.stack", head, w.Text("p.aside", why)))
	}
	hasHelpers := slices.ContainsFunc(t.Trace.Calls, func(c trace.Call) bool { return c.Helper })
	helpers := w.Switch("helper-calls", "Show helper calls too", t.Helpers, r.Sends(state.ShowHelpers{On: !t.Helpers}))
	return w.Hooked("trace", w.El("div.stack.game-tree",
		head,
		r.findings(),
		w.Text("p.aside", callsGuide+w.Pick(t.Trace.Findings() == nil, "", remarksGuide)),
		&callTree{Controller: r.Controller, Trace: t.Trace, Call: t.Call, Helpers: t.Helpers},
		w.Live(r.call(t.Call)),
		w.When(hasHelpers, w.El("div.no-print", helpers)),
	))
}

// suspects is a menu of the other boards that fail.
func (r *runReport) suspects() app.UI {
	var options []w.Option
	for _, s := range r.Outcome.Suspects {
		choose := r.Sends(state.TraceSuspect{Suspect: s})
		options = append(options, w.Option{Value: s.Board, Label: s.Board, Chosen: s == r.Tracing.Suspect, Handler: choose})
	}
	return w.When(len(options) > 1, w.El("div.no-print", w.Menu("trace-board", "Wrong board", options)))
}

func (r *runReport) findings() app.UI {
	var items []app.UI
	for _, text := range cautions(r.Tracing) {
		items = append(items, w.Text("li", text))
	}
	for _, f := range r.Tracing.Trace.Findings() {
		label := words.Capital(f.Tag) + ": " + words.Count(f.Count, "call")
		show := w.Clicking(w.Plain(".text-button", label), r.Sends(state.ShowCall{Call: f.Call}))
		items = append(items, w.El("li", show, app.Text(". "+f.Question)).Attr("data-remark", f.Tag))
	}
	return w.When(items != nil, w.Hooked("trace-findings", w.El("ul.bullets", items...)))
}

// cautions say how the recording falls short of the run.
func cautions(t state.Tracing) (texts []string) {
	before, now := t.Suspect.Answer, t.Trace.Answer
	switch {
	case t.Trace.Limit == trace.Depth:
		texts = append(texts, "The recording stops where the calls are 40 deep. A game has at most 9 moves.")
	case t.Trace.Limit != "":
		texts = append(texts, "The recording stops after 400,000 steps, when the program had not finished.")
	case before.Outcome == solvers.NotRun:
	// The text of an object may hold its address, so CS50's values are compared instead.
	case now.Outcome == solvers.Returned && cmp.Or(now.Value, now.Text) != cmp.Or(before.Value, before.Text):
		texts = append(texts, "Run on this board alone, your program returned "+words.Shorten(now.Text)+" instead. "+
			"Does it keep something from one board to the next, or choose at random?")
	}
	if t.Trace.Full {
		texts = append(texts, "Only the first "+words.Count(len(t.Trace.Calls), "call")+" were recorded.")
	}
	return texts
}

// call describes the one that is selected.
func (r *runReport) call(number int) app.HTMLElem {
	t := r.Tracing.Trace
	c := t.Calls[number]
	var remarks, helpers []app.UI
	for _, remark := range c.Remarks {
		remarks = append(remarks, w.El("p", w.Text("b.of-invalid", words.Capital(remark.Tag)+". "), app.Text(remark.Seen)))
	}
	for _, child := range c.Children {
		if helper := t.Calls[child]; helper.Helper && len(helpers) < 4 {
			helpers = append(helpers, w.Text("li", helper.Function+" "+ending(helper)))
		}
	}
	picture, truth := w.Nothing(), "No board was recognised in this call."
	if c.HasBoard() {
		picture = w.DescribedPicture(position.Drawing(t.Game, c.Board), w.SmallPicture)
		truth = "This board was in the variable " + c.Holder + ". " + illustrate.Truth(t.Game, c)
	}
	last := map[string]string{trace.Returned: "Returned on line", trace.Raised: "Raised on line"}[c.Ending]
	return w.Hooked("call", w.El("div.card.failure", picture, w.El("div.stack",
		w.El("p.free-text", w.Text("code", c.Function+"("+strings.Join(c.Arguments, ", ")+")"), w.Text("b", " "+ending(c))),
		w.Text("p.free-text", truth),
		w.El("div.stack", remarks...),
		r.quote("Called from line", c.From),
		r.quote(cmp.Or(last, "Still on line"), c.Line),
		w.When(helpers != nil, w.El("div.aside.free-text",
			w.Text("p", "Its first helper calls:"), w.El("ul.bullets", helpers...))),
	))).Attr("data-line", c.Line)
}

func ending(c trace.Call) string {
	return w.Pick(c.Ending == "", "had not returned", words.Printable(c.Ending)+" "+c.Text)
}

type callTree struct {
	app.Compo
	*screen.Controller
	Trace   *trace.Trace
	Call    int
	Helpers bool
}

func (t *callTree) Render() app.UI { return w.TreeBox("Your program’s calls").On("click", t.click) }

func (t *callTree) OnMount(ctx app.Context) { t.OnUpdate(ctx) }

func (t *callTree) OnUpdate(app.Context) {
	layout := illustrate.Calls(t.Trace, t.Call, t.Helpers)
	moment := fmt.Sprintf("%p %d %v", t.Trace, t.Call, t.Helpers)
	w.DrawTree(t.JSValue(), layout, moment, figure.Attribute{Name: "data-zoom", Value: "0.75"})
}

func (t *callTree) click(_ app.Context, e app.Event) {
	if node := e.Get("target").Call("closest", "[data-path]"); node.Truthy() {
		number, _ := strconv.Atoi(node.Get("dataset").Get("path").String()) // as illustrate wrote it
		t.Send(state.ShowCall{Call: number})
		t.FocusOn(fmt.Sprintf(`[data-testid="call-node"][data-path="%d"]`, number)) // it is drawn anew
	}
}
