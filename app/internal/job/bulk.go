package job

import (
	"bufio"
	"encoding/csv"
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
	// How is "" if the files were read in different ways.
	How string
	// Refused has the files that could not be read.
	Refused []Refusal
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

// A Refusal says why a file has no verdicts.
type Refusal struct{ File, Cause string }

func (r Refusal) Error() string { return "cannot read " + r.File + ": " + r.Cause }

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
	judged.How, judged.Refused, err = judgeFiles(s, j.Rules, func(row JudgedRow) {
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
	// Errors adds a column, and a row for each file that cannot be read.
	Errors bool
}

// Policy implements [Job].
func (j ExportJudged) Policy() Policy { return Policy{Rules: j.Rules, Upload: j.Upload} }

func (j ExportJudged) run(s *session) (Written, error) {
	out := bufio.NewWriterSize(s.Out, 1<<18)
	// The byte order mark tells Excel that the labels and file names are in UTF-8.
	out.WriteString("\uFEFF")
	table := csv.NewWriter(out)
	write := func(record []string, cause string) {
		if j.Errors {
			record = append(record, cause)
		}
		table.Write(record)
	}
	write([]string{"board", "verdict", "plies", "label", "line", "file"}, "error")
	_, refused, err := judgeFiles(s, j.Rules, func(row JudgedRow) { write(row.record(s.solver.Game()), "") })
	switch {
	case err != nil:
		return Written{}, err
	case refused != nil && !j.Errors:
		return Written{}, refused[0]
	}
	for _, refusal := range refused {
		write([]string{5: words.SpreadsheetText(refusal.File)}, words.SpreadsheetText(refusal.Cause))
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

// judgeFiles calls each for every board, while the session's solver has that board's rules. A file
// that cannot be read does not keep the others from being judged.
func judgeFiles(s *session, rules engine.Rules, each func(JudgedRow)) (how string, refused []Refusal, err error) {
	const reportEvery = 1024
	done, names, ways := 0, Names{}, map[string]bool{}
	for _, file := range s.Files {
		file.Name = names.Unique(file.Name)
		way, err := judgeFile(s, file, rules, func(row JudgedRow) error {
			each(row)
			if done++; done%reportEvery != 0 {
				return nil
			}
			s.progress("Judging boards", done, 0)
			return s.ctx.Err()
		})
		switch s.progress("Judging boards", done, 0); {
		case s.ctx.Err() != nil:
			return "", nil, s.ctx.Err()
		case err != nil:
			refused = append(refused, Refusal{file.Name, err.Error()})
		default:
			how, ways[way] = way, true
		}
	}
	if len(ways) > 1 {
		how = ""
	}
	return how, refused, nil
}

func judgeFile(s *session, file File, rules engine.Rules, each func(JudgedRow) error) (how string, err error) {
	data, err := file.contents()
	if err != nil {
		return "", err
	}
	return ReadBoards(data, rules, func(rules engine.Rules, entry notation.Entry) error {
		if err := s.useRules(rules); err != nil {
			return err
		}
		value, err := explain.Value(s.ctx, s.solver, entry.Board)
		if err != nil {
			return err
		}
		return each(JudgedRow{
			File: file.Name, Line: entry.Line, Label: entry.Label, Rules: rules, Board: entry.Board, Value: value,
		})
	})
}
