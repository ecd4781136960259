package main

import (
	"cmp"
	"errors"
	"flag"
	"strconv"
	"strings"

	"tictac/app/internal/notation"
	"tictac/engine"
)

// ruleFlags are the flags that every command takes. Numbers are 0 unless set.
type ruleFlags struct {
	first         engine.Mark
	rows, cols, k int
	misere        bool
}

func declareRules(flags *flag.FlagSet, first engine.Mark, defaultSize string) *ruleFlags {
	r := &ruleFlags{first: first}
	flags.Func("first", "the `mark` that moves first: O or X (default "+first.String()+")", func(value string) error {
		return parseFirst(value, &r.first)
	})
	usage := "the `size` in rows by columns, as in 3x4 (default " + defaultSize + ")"
	flags.Func("size", usage, func(value string) (err error) {
		r.rows, r.cols, err = notation.ParseSize(value)
		return err
	})
	flags.Func("k", "the `length` of a line (default the shorter side, at most 5)", func(value string) (err error) {
		if r.k, err = strconv.Atoi(value); err != nil || r.k < 2 {
			return errors.New("the length of a line must be a whole number, at least 2")
		}
		return nil
	})
	flags.BoolVar(&r.misere, "misere", false, "whoever completes a line loses")
	return r
}

func parseFirst(value string, first *engine.Mark) error {
	switch strings.ToUpper(value) {
	case "O":
		*first = engine.O
	case "X":
		*first = engine.X
	default:
		return errors.New("the first player must be the letter O or X")
	}
	return nil
}

// gameOfSize returns the game that the flags describe on a board of some size.
func (r *ruleFlags) gameOfSize(rows, cols int) (*engine.Game, error) {
	rules := engine.Standard(rows, cols, r.first)
	rules.K, rules.Misere = cmp.Or(r.k, rules.K), r.misere
	return engine.NewGame(rules)
}

// game returns the game that the flags describe, 3x3 unless the size is set.
func (r *ruleFlags) game() (*engine.Game, error) {
	return r.gameOfSize(cmp.Or(r.rows, 3), cmp.Or(r.cols, 3))
}
