package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strconv"
	"time"

	"tictac/app/internal/explain"
	"tictac/app/internal/notation"
	"tictac/app/internal/words"
	"tictac/engine"
)

const verdictHelp = `Usage: tictac verdict [flags] [FILE...]

Prints who wins each board under perfect play, a line for each: FIRST, SECOND,
DRAW, or INVALID if no game reaches it. O moves first. Boards may be lines, grids,
CSV or code. With no FILE, or with -, it reads standard input.

Examples:
  echo XO./.../.OX | tictac verdict             FIRST
  tictac verdict -first X endgames.csv
  tictac boards | tictac verdict -first X -json
  echo ...../...../...../...../..... | tictac verdict -k 4 -timeout 10s
`

// judge prints the verdicts of one run.
type judge struct {
	console
	rules   *ruleFlags
	json    bool
	timeout time.Duration
	cores   int
	ticker  searchTicker
	// solvers has one solver for each size of board.
	solvers map[[2]int]*engine.Solver
}

func declareVerdict(flags *flag.FlagSet) action {
	j := &judge{rules: declareRules(flags, engine.O, "from the text"), solvers: map[[2]int]*engine.Solver{}}
	flags.BoolVar(&j.json, "json", false, "print an object a line: board, verdict, plies, reason, moves, over and turn")
	const timeoutUsage = "give up on a file after this `duration`, as in 30s or 2m (default none)"
	flags.Func("timeout", timeoutUsage, func(value string) (err error) {
		if j.timeout, err = time.ParseDuration(value); err != nil || j.timeout < 0 {
			return errors.New("the timeout must be a duration with its unit, as in 500ms, 30s or 2m")
		}
		return nil
	})
	j.cores = runtime.GOMAXPROCS(0)
	flags.Func("cores", "use at most this `number` of cores for a long search (default all, up to 8)", j.limitCores)
	return func(c console, files []string) (int, error) {
		j.console, j.ticker = c, searchTicker{line: newProgress(c, 0), now: time.Now}
		if j.rules.rows != 0 {
			if _, err := j.solver(j.rules.rows, j.rules.cols); err != nil {
				return exitError, err
			}
		}
		return j.judgeFiles(orStdin(files))
	}
}

func (j *judge) limitCores(value string) error {
	most, err := strconv.Atoi(value)
	if err != nil || most < 1 {
		return errors.New("the number of cores must be a whole number, 1 or more")
	}
	j.cores = min(most, runtime.GOMAXPROCS(0))
	return nil
}

// judgeFiles goes on after a file with an error, so that it hides no other file's verdicts.
func (j *judge) judgeFiles(paths []string) (exit int, err error) {
	for _, path := range paths {
		err := j.judgeFile(path)
		// The error comes after the verdicts before it, also where both go to one place.
		if err := j.out.Flush(); err != nil {
			return exitError, err
		}
		if err != nil {
			j.complain(inFile(path, err))
			exit = exitError
		}
	}
	return exit, nil
}

func (j *judge) judgeFile(path string) error {
	data, err := j.readInput(path)
	if err != nil {
		return err
	}
	ctx := context.Background()
	if j.timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, j.timeout)
		defer cancel()
	}
	var inferred []string
	options := notation.Options{Rows: j.rules.rows, Cols: j.rules.cols, First: j.rules.first}
	reading, err := notation.ReadStrictly(data, options, func(e notation.Entry) error {
		if j.rules.rows == 0 && (e.Rows != 3 || e.Cols != 3) {
			if size := fmt.Sprintf("%dx%d", e.Rows, e.Cols); !slices.Contains(inferred, size) {
				inferred = append(inferred, size)
				j.note(path, fmt.Sprintf("line %d is read as a %s board; -size sets another size", e.Line, size))
			}
		}
		switch err := j.judgeBoard(ctx, e); {
		case errors.Is(err, context.DeadlineExceeded):
			cause := fmt.Sprintf("not solved within the timeout of %v: allow more time with -timeout", j.timeout)
			return &notation.Error{Line: e.Line, Cause: cause}
		case err != nil:
			return &notation.Error{Line: e.Line, Cause: err.Error()}
		}
		return nil
	})
	j.noteReading(path, reading)
	return err
}

// noteReading says what the reader took for granted, and what it left out.
func (j *judge) noteReading(path string, reading notation.Reading) {
	if reading.Layout == notation.SideBySide {
		j.note(path, "the grids stand side by side, and are read from left to right")
	}
	if reading.Numeric {
		blanks := cmp.Or(reading.Blanks, "0")
		j.note(path, fmt.Sprintf("the numbers are read as %s, with %s for blanks", reading.Marks, blanks))
	}
	if reading.Short != 0 {
		j.note(path, fmt.Sprintf("short lines are read with blanks at their end, first line %d", reading.Short))
	}
	for _, o := range reading.LeftOut {
		if o.Count == 1 {
			j.note(path, fmt.Sprintf("line %d is left out (%s)", o.Line, o.Kind))
		} else {
			j.note(path, fmt.Sprintf("line %d and %s more are left out (%s)", o.Line, words.Number(o.Count-1), o.Kind))
		}
	}
}

// note says how a file was read, where that may be a surprise.
func (j *judge) note(path, text string) {
	fmt.Fprintf(j.errors, "tictac: note: %s: %s\n", printable(inputName(path)), text)
}

func (j *judge) solver(rows, cols int) (*engine.Solver, error) {
	size := [2]int{rows, cols}
	if solver := j.solvers[size]; solver != nil {
		return solver, nil
	}
	game, err := j.rules.gameOfSize(rows, cols)
	if err != nil {
		return nil, err
	}
	// The solver of a large board may take all the memory allowed, so only one is kept.
	if isLarge(size) {
		maps.DeleteFunc(j.solvers, func(size [2]int, _ *engine.Solver) bool { return isLarge(size) })
	}
	solver := engine.NewSolver(game)
	solver.Cores = j.cores
	if j.ticker.line.onTerminal && isLarge(size) {
		solver.Progress = j.ticker.tick
	}
	j.solvers[size] = solver
	return solver, nil
}

func isLarge(size [2]int) bool { return size[0]*size[1] > engine.MaxExhaustiveCells }

func (j *judge) judgeBoard(ctx context.Context, e notation.Entry) error {
	solver, err := j.solver(e.Rows, e.Cols)
	if err != nil {
		return err
	}
	// Earlier verdicts should not wait for a search that may be long.
	if isLarge([2]int{e.Rows, e.Cols}) {
		if err := j.out.Flush(); err != nil {
			return err
		}
		defer j.ticker.finish()
	}
	if j.json {
		record, err := newBoardRecord(ctx, solver, e.Board)
		if err != nil {
			return err
		}
		return json.NewEncoder(j.out).Encode(record)
	}
	value, err := explain.Value(ctx, solver, e.Board)
	if err != nil {
		return err
	}
	_, err = j.out.Write(append(append(j.out.AvailableBuffer(), value.Verdict.String()...), '\n'))
	return err
}

// boardRecord is a line of -json.
type boardRecord struct {
	Board string `json:"board"`
	valueRecord
	Reason string       `json:"reason"`
	Moves  []moveRecord `json:"moves"`
	// Turn is nil if the game is over or the board is invalid.
	Over bool    `json:"over"`
	Turn *string `json:"turn"`
}

type moveRecord struct {
	Cell engine.Cell `json:"cell"`
	valueRecord
}

type valueRecord struct {
	Verdict string `json:"verdict"`
	Plies   *int   `json:"plies"`
}

func newValueRecord(value engine.Value) valueRecord {
	record := valueRecord{Verdict: value.Verdict.String()}
	if value.Plies != engine.NoPlies {
		record.Plies = &value.Plies
	}
	return record
}

func newBoardRecord(ctx context.Context, solver *engine.Solver, board engine.Board) (boardRecord, error) {
	judgement, err := explain.Judge(ctx, solver, board)
	if err != nil {
		return boardRecord{}, err
	}
	record := boardRecord{
		Board: solver.Game().Format(board), valueRecord: newValueRecord(judgement.Value),
		Reason: judgement.Reason, Moves: []moveRecord{},
	}
	position, illegal := solver.Game().Position(board)
	if illegal != nil {
		return record, nil
	}
	_, record.Over = position.Outcome()
	if !record.Over {
		record.Turn = new(position.Turn().String())
	}
	moves, err := explain.Moves(ctx, solver, position)
	// On large boards moves come in the order in which they are proved.
	slices.SortFunc(moves, func(a, b engine.Move) int { return int(a.Cell - b.Cell) })
	for _, move := range moves {
		record.Moves = append(record.Moves, moveRecord{move.Cell, newValueRecord(move.Value)})
	}
	return record, err
}
