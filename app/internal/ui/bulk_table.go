package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/figure"
	"tictac/app/internal/job"
	"tictac/app/internal/state"
	"tictac/app/internal/words"
	"tictac/engine"
)

// bulkTable lists the verdicts on many boards.
type bulkTable struct {
	app.Compo
	Props
}

func (t *bulkTable) Render() app.UI {
	s := t.Screen
	judged := s.Task(job.JudgeMany).Result.Judged
	return hooked("bulk", el("section.bulk",
		el("div.row.spread",
			text("h2", "Verdicts"),
			el("div.row",
				when(judged != nil, hooked("download", s.button("Download CSV", state.SaveVerdicts{})).Class("primary")),
				hooked("close-bulk", s.button("Close", state.ShowBulk{})),
			),
		),
		s.status(job.JudgeMany, "Judging boards"),
		s.status(job.ExportJudged, "Writing the file"),
		t.results(judged),
	))
}

func (t *bulkTable) results(judged *job.Judged) app.UI {
	if judged == nil {
		return nothing()
	}
	s := t.Screen
	var tally []string
	for verdict, count := range judged.ByVerdict {
		if count > 0 {
			tally = append(tally, words.Number(count)+" "+engine.Verdict(verdict).String())
		}
	}
	var rows []app.UI
	for _, row := range judged.Rows {
		rows = append(rows, hooked("bulk-row", el("tr",
			text("td.number", strconv.Itoa(row.Line)),
			el("td", link(".beside", state.BoardLink(row.Rules, row.Board), picture(figure.Drawing{Board: row.Board}, 42), text("code", row.Board))),
			el("td", verdictTag(row.Rules, row.Value)),
			el("td.free-text", app.Text(row.File), when(row.Label != "", text("span.aside", " labelled "+row.Label))),
		)))
	}
	upload := s.Bulk.Upload
	return el("div.stack",
		hooked("bulk-summary", text("p", words.Count(judged.Total, "board")+" with "+s.Link.Rules.First.String()+" first: "+words.List(tally, "and")+".")).Attr("role", "status"),
		when(judged.LegalIfSwitched > 0, el("div.row.notice",
			text("p", "With "+s.Link.Rules.First.Other().String()+" first, "+words.Number(judged.LegalIfSwitched)+" of the invalid boards would be legal."),
			hooked("switch-bulk", s.switchFirst(".button")),
		)),
		text("p.aside", "Read as "+judged.How+"."),
		scroller("Verdicts", table("table", []string{"Line", "Board", "Verdict", "Source"}, rows)),
		s.pager("Pages of verdicts", s.Bulk.Page+1, (judged.Total+job.JudgedPageSize-1)/job.JudgedPageSize, func(page int) state.Action {
			return state.ShowBulk{Upload: upload, Page: page - 1}
		}),
	)
}
