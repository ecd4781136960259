package job

import (
	"bufio"
	"encoding/csv"
	"fmt"
	"strconv"

	"tictac/app/internal/explain"
	"tictac/app/internal/grade/solvers"
	"tictac/app/internal/notation"
	"tictac/app/internal/words"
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
	// Labelled counts the boards with a label, Claimed those whose label is a verdict,
	// and Disputed those whose label is another verdict than the true one.
	Labelled, Claimed, Disputed int
	// Listed counts the rows of all pages.
	Listed int
	Page   int
	Rows   []JudgedRow
}

// LabelsAreVerdicts tells a file of verdicts from one in which a label such as "draw" happens to be one.
func (j Judged) LabelsAreVerdicts() bool { return 2*j.Claimed > j.Labelled }

// list keeps the rows of the wanted page, or of the last if there are fewer pages.
func (j *Judged) list(row JudgedRow, wanted int) {
	page := j.Listed / JudgedPageSize
	j.Listed++
	if page > wanted {
		return
	}
	if page > j.Page {
		j.Page, j.Rows = page, j.Rows[:0]
	}
	j.Rows = append(j.Rows, row)
}

// countLabel reports whether a row's label is a wrong verdict.
func (j *Judged) countLabel(row JudgedRow) (disputed bool) {
	if row.Label == "" {
		return false
	}
	j.Labelled++
	claim, isVerdict := solvers.ParseVerdict(row.Label)
	if !isVerdict {
		return false
	}
	j.Claimed++
	if claim == row.Value.Verdict {
		return false
	}
	j.Disputed++
	return true
}

// JudgedRow is one board of an upload.
type JudgedRow struct {
	File  string
	Line  int
	Label string
	Rules engine.Rules
	Board engine.Board
	Value engine.Value
	// Disputed is set if the label is another verdict.
	Disputed bool
}

// JudgeMany judges all the boards of an upload, and keeps one page of them, counted
// from 0. It reads the files afresh for each page, so that no memory is kept for a board.
type JudgeMany struct {
	Rules        engine.Rules
	Upload, Page int
	// OnlyDisputed lists just the boards whose label is a wrong verdict.
	OnlyDisputed bool
}

// Policy implements [Job].
func (j JudgeMany) Policy() Policy {
	subject := JudgeMany{Rules: j.Rules, Upload: j.Upload}
	return Policy{Rules: j.Rules, Upload: j.Upload, Budget: firstBudget, Subject: subject}
}

func (j JudgeMany) run(s *session) (judged Judged, err error) {
	judged.How, err = judgeFiles(s, j.Rules, func(row JudgedRow) {
		row.Disputed = judged.countLabel(row)
		if row.Disputed || !j.OnlyDisputed {
			judged.list(row, j.Page)
		}
		judged.Total++
		judged.ByVerdict[row.Value.Verdict]++
		if row.Value.Verdict == engine.Invalid && explain.LegalIfOtherStarts(s.solver.Game(), row.Board) {
			judged.LegalIfSwitched++
		}
	})
	return judged, err
}

// ExportJudged writes the verdicts on all the boards of an upload as CSV.
type ExportJudged struct {
	Rules  engine.Rules
	Upload int
}

// Policy implements [Job].
func (j ExportJudged) Policy() Policy { return Policy{Rules: j.Rules, Upload: j.Upload} }

func (j ExportJudged) run(s *session) (Written, error) {
	out := bufio.NewWriterSize(s.Out, 1<<18)
	// The byte order mark tells Excel that the labels and file names are in UTF-8.
	out.WriteString("\uFEFF")
	table := csv.NewWriter(out)
	table.Write([]string{"board", "verdict", "plies", "label", "line", "file"})
	_, err := judgeFiles(s, j.Rules, func(row JudgedRow) { table.Write(row.record(s.solver.Game())) })
	if err != nil {
		return Written{}, err
	}
	table.Flush()
	return Written{}, out.Flush()
}

func (r JudgedRow) record(game *engine.Game) []string {
	plies := ""
	if r.Value.Plies != engine.NoPlies {
		plies = strconv.Itoa(r.Value.Plies)
	}
	label, file := words.SpreadsheetText(r.Label), words.SpreadsheetText(r.File)
	return []string{game.Format(r.Board), r.Value.Verdict.String(), plies, label, strconv.Itoa(r.Line), file}
}

// judgeFiles calls each for every board, while the session's solver has that board's rules.
func judgeFiles(s *session, rules engine.Rules, each func(JudgedRow)) (how string, err error) {
	const reportEvery = 1024
	done := 0
	for _, file := range s.Files {
		judge := func(rules engine.Rules, entry notation.Entry) error {
			if err := s.useRules(rules); err != nil {
				return err
			}
			value, err := explain.Value(s.ctx, s.solver, entry.Board)
			if err != nil {
				return err
			}
			row := JudgedRow{File: file.Name, Line: entry.Line, Label: entry.Label, Rules: rules, Value: value}
			row.Board = entry.Board
			each(row)
			done++
			if done%reportEvery != 0 {
				return nil
			}
			s.progress("Judging boards", done, 0)
			return s.ctx.Err()
		}
		data, err := file.contents()
		if err == nil {
			how, err = ReadBoards(data, rules, judge)
		}
		if err != nil {
			return "", fmt.Errorf("cannot read %s: %w", file.Name, err)
		}
	}
	return how, nil
}
