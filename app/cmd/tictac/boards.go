package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"strings"

	"tictac/app/internal/gallery"
	"tictac/engine"
)

const boardsHelp = `Usage: tictac boards [flags]

Prints every legal board once, as the smallest of its rotations and reflections,
in sorted order: one board a line, with a space for an empty cell. X moves first.

Examples:
  tictac boards | wc -l                765
  tictac boards -no-empty -blank .     764 lines, with dots
  tictac boards -size 4x4 -k 3
`

func declareBoards(flags *flag.FlagSet) action {
	rules := declareRules(flags, engine.X, "3x3")
	var options gallery.ListOptions
	flags.BoolVar(&options.NoEmpty, "no-empty", false, "leave out the empty board")
	flags.Func("blank", "the `character` for an empty cell: . - _ or 0 (default a space)", func(value string) error {
		if len(value) != 1 || !strings.Contains(" .-_0", value) {
			return errors.New("the blank must be a space, . - _ or 0, so that the list can be read back")
		}
		options.Blank = value[0]
		return nil
	})
	return func(c console, files []string) (int, error) {
		if len(files) > 0 {
			return exitError, fmt.Errorf("boards reads no file, but was given %q: to save the list, use > FILE", files[0])
		}
		game, err := rules.game()
		if err != nil {
			return exitError, err
		}
		return exitOK, gallery.WriteList(context.Background(), c.out, game, options)
	}
}
