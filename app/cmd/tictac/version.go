package main

import (
	"errors"
	"flag"
	"fmt"

	"tictac/app/internal/version"
)

const versionHelp = `Usage: tictac version

Prints the version, as the foot of the app's page shows it.
`

func declareVersion(*flag.FlagSet) action {
	return func(c console, files []string) (int, error) {
		if len(files) > 0 {
			return exitError, errors.New("version takes no arguments")
		}
		_, err := fmt.Fprintln(c.out, version.Current())
		return exitOK, err
	}
}
