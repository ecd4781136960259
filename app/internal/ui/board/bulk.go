package board

import (
	"fmt"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/figure"
	"tictac/app/internal/job"
	"tictac/app/internal/link"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
	"tictac/engine"
)

func judgeFiles(ctl *screen.Controller, files []browser.File) {
	ctl.Send(state.ShowBulk{Upload: ctl.Upload(files).Number})
}

// bulkTableOf lists the verdicts on many boards, if there are any.
func bulkTableOf(pg *screen.Page) app.UI {
	task := pg.Judged()
	if task.Job == nil {
		return w.Nothing()
	}
	hasBoards := task.Result.Total > 0
	subject := fmt.Sprint(pg.Bulk.Upload, pg.Bulk.Page, pg.Bulk.OnlyDisputed)
	return w.Shows("table", subject, w.Hooked("bulk", w.El("section.bulk",
		w.El("div.row.spread",
			w.Text("h2", "Verdicts"),
			w.El("div.row",
				w.When(hasBoards, w.Button("download", "Download CSV", pg.Sends(pg.BulkDownload())).Class("primary")),
				w.Button("close-bulk", "Close", pg.Sends(state.ShowBulk{})),
			),
		),
		parts.Status(pg.Controller, task.State, "Judging boards"),
		parts.Status(pg.Controller, pg.Delivering(), "Writing the file"),
		refusals(task.Result.Refused),
		w.When(hasBoards, &bulkTable{Controller: pg.Controller, Rules: pg.Link.Rules, Bulk: pg.Bulk, Judged: task.Result}),
	)))
}

// refusals says which files have no verdicts, and why.
func refusals(refused []job.Refusal) app.UI {
	const mostListed = 5
	var errors []app.UI
	for _, refusal := range refused[:min(len(refused), mostListed)] {
		errors = append(errors, w.Error(words.Capital(refusal.Error())+"."))
	}
	more := len(refused) - len(errors)
	rest := w.When(more > 0, w.Text("p.aside", "And "+words.Count(more, "more file")+" that cannot be read."))
	return w.When(errors != nil, w.El("div.stack", append(errors, rest)...))
}

// bulkTable is one page of verdicts, under a summary of them all.
type bulkTable struct {
	app.Compo
	*screen.Controller
	Rules  engine.Rules
	Bulk   state.Bulk
	Judged job.Judged
}

func (t *bulkTable) Render() app.UI {
	judged, first := t.Judged, t.Rules.First
	var tally []string
	for verdict, count := range judged.ByVerdict {
		if count > 0 {
			tally = append(tally, words.Number(count)+" "+engine.Verdict(verdict).String())
		}
	}
	summary := fmt.Sprintf("%s with %v first: %s.", words.Count(judged.Total, "board"), first, words.List(tally, "and"))
	switchable := fmt.Sprintf("With %v first, %s of the invalid boards would be legal.",
		first.Other(), words.Number(judged.LegalIfSwitched))
	turn := func(page int) w.Handler {
		turned := t.Bulk
		turned.Page = page - 1
		return t.Sends(state.ShowBulk(turned))
	}
	pages := (judged.Listed + job.JudgedPageSize - 1) / job.JudgedPageSize
	return w.El("div.stack",
		w.Live(w.Hooked("bulk-summary", w.Text("p", summary))),
		w.When(judged.LabelsAreVerdicts(), t.disputes()),
		w.When(judged.LegalIfSwitched > 0, w.El("div.row.notice",
			w.Text("p", switchable),
			w.Hooked("switch-bulk", parts.SwitchFirst(t.Controller, ".button", t.Rules)),
		)),
		w.When(judged.How != "", w.Text("p.aside", "Read as "+judged.How+".")),
		w.Scroller("Verdicts", w.Table("table", []string{"Line", "Board", "Verdict", "File"}, t.rows())),
		w.Pager("Pages of verdicts", min(t.Bulk.Page+1, pages), pages, turn),
	)
}

// disputes compares the file's own verdicts with the true ones.
func (t *bulkTable) disputes() app.UI {
	judged, toggled := t.Judged, t.Bulk
	toggled.Page, toggled.OnlyDisputed = 0, !t.Bulk.OnlyDisputed
	only := w.Switch("only-disputed", "Show only those", t.Bulk.OnlyDisputed, t.Sends(state.ShowBulk(toggled)))
	said := fmt.Sprintf("%s of the %s %s with the verdict.",
		w.Pick(judged.Disputed == 0, "None", words.Number(judged.Disputed)),
		words.Count(judged.Claimed, "label"), w.Pick(judged.Disputed > 1, "disagree", "disagrees"))
	return w.El("div.row.settings",
		w.Hooked("bulk-labels", w.Text("p", said)),
		w.When(judged.Disputed > 0 || t.Bulk.OnlyDisputed, only),
	)
}

func (t *bulkTable) rows() (rows []app.UI) {
	for _, row := range t.Judged.Rows {
		written := link.GameOf(row.Rules).Format(row.Board)
		picture := w.Picture(figure.Drawing{Board: written}, w.RowPicture)
		disputed, label := row.Disputed && t.Judged.LabelsAreVerdicts(), " labelled "+row.Label
		rows = append(rows, w.Hooked("bulk-row", w.El("tr",
			w.Text("td.number", strconv.Itoa(row.Line)),
			w.El("td", parts.LinkTo(".beside", link.ToBoard(row.Rules, row.Board), picture, w.Text("code", written))),
			w.El("td", w.VerdictTag(row.Rules, row.Value),
				w.When(disputed, w.Hooked("disputed", w.Text("p.disputed.astray", "✗"+label)))),
			w.El("td.free-text", app.Text(row.File), w.When(row.Label != "" && !disputed, w.Text("span.aside", label))),
		)))
	}
	return rows
}
