package job

import (
	"bufio"
	"fmt"
	"strconv"

	"tictac/app/internal/explain"
	"tictac/app/internal/gallery"
	"tictac/app/internal/grade"
	"tictac/app/internal/notation"
	"tictac/engine"
)

// JudgedPageSize is the number of rows on a page of verdicts.
const JudgedPageSize = 50

// Judged is one page of the verdicts on many boards.
type Judged struct {
	How string
	// Total counts all the boards, and ByVerdict those of each verdict.
	Total     int
	ByVerdict [engine.Draw + 1]int
	// LegalIfSwitched counts the invalid boards that the other first player makes legal.
	LegalIfSwitched int
	Rows            []JudgedRow
}

// JudgedRow is one board of an upload.
type JudgedRow struct {
	File  string
	Line  int
	Label string
	Rules engine.Rules
	Board string
	Value engine.Value
}

// contents refuses a file that is too large before reading it.
func (f File) contents() ([]byte, error) {
	if f.Size > notation.MaxBytes {
		return nil, fmt.Errorf("the file is larger than %d MiB", notation.MaxBytes>>20)
	}
	return f.Read()
}

func (r *run) check() (result Result, err error) {
	r.catalog, r.selection = nil, nil
	if r.checker == nil {
		if r.checker, err = grade.NewChecker(r.solver.Game()); err != nil {
			return Result{}, err
		}
	}
	for _, file := range r.files {
		var report grade.Report
		data, err := file.contents()
		if err == nil {
			report, err = r.checker.Check(r.ctx, file.Name, data, func(done, total int) { r.progress("Checking "+file.Name, done, total) })
		}
		if err != nil {
			report = grade.Unreadable(file.Name, err)
		}
		result.Reports = append(result.Reports, report)
	}
	return result, nil
}

// judgeMany reads the files afresh for each page, so that no memory is kept for a board.
func (r *run) judgeMany() (Result, error) {
	judged, out := &Judged{}, bufio.NewWriterSize(r.out, 1<<18)
	take := func(row JudgedRow) {
		if judged.Total/JudgedPageSize == r.Page {
			judged.Rows = append(judged.Rows, row)
		}
	}
	if r.Kind == ExportJudged {
		out.WriteString("board,verdict,plies,label,line,file\n")
		take = func(row JudgedRow) {
			record := append(gallery.AppendRecord(out.AvailableBuffer(), row.Board, row.Value), ',')
			record = append(append(record, csvField(row.Label)...), ',')
			record = append(strconv.AppendInt(record, int64(row.Line), 10), ',')
			out.Write(append(append(record, csvField(row.File)...), '\n'))
		}
	}
	for _, file := range r.files {
		data, err := file.contents()
		if err == nil {
			judged.How, err = ReadBoards(data, r.Rules, func(rules engine.Rules, entry notation.Entry) error {
				if err := r.useRules(rules); err != nil {
					return err
				}
				value, err := explain.Value(r.ctx, r.solver, entry.Board)
				if err != nil {
					return err
				}
				take(JudgedRow{file.Name, entry.Line, entry.Label, rules, r.solver.Game().Format(entry.Board), value})
				judged.ByVerdict[value.Verdict]++
				if value.Verdict == engine.Invalid && explain.LegalIfOtherStarts(r.solver.Game(), entry.Board) {
					judged.LegalIfSwitched++
				}
				if judged.Total++; judged.Total%1024 == 0 {
					r.progress("Judging boards", judged.Total, 0)
				}
				return nil
			})
		}
		if err != nil {
			return Result{}, fmt.Errorf("cannot read %s: %w", file.Name, err)
		}
	}
	return Result{Judged: judged}, out.Flush()
}
