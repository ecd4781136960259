package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"

	"tictac/app/internal/notation"
)

// stdinPath stands for standard input among the files.
const stdinPath = "-"

func orStdin(files []string) []string {
	if len(files) == 0 {
		return []string{stdinPath}
	}
	return files
}

func inputName(path string) string {
	if path == stdinPath {
		return "standard input"
	}
	return path
}

// printable quotes a file name that could forge a line or drive a terminal.
func printable(name string) string {
	if strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsGraphic(r) }) {
		return strconv.Quote(name)
	}
	return name
}

// printJSON also escapes the control characters that JSON allows, since its output may be a terminal.
func (c console) printJSON(value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	for _, r := range string(data) {
		if unicode.IsGraphic(r) {
			c.out.WriteRune(r)
			continue
		}
		for _, unit := range utf16.Encode([]rune{r}) {
			fmt.Fprintf(c.out, `\u%04x`, unit)
		}
	}
	return c.out.WriteByte('\n')
}

func inFile(path string, err error) error {
	return fmt.Errorf("%s: %w", printable(inputName(path)), err)
}

// readInput returns a file's bytes. Its errors leave out the file's name.
func (c console) readInput(path string) ([]byte, error) {
	source := c.in
	if path != stdinPath {
		file, err := os.Open(path)
		if err != nil {
			return nil, openError(path, err)
		}
		defer file.Close()
		source = file
	}
	var data bytes.Buffer
	if file, ok := source.(*os.File); ok {
		if info, err := file.Stat(); err == nil {
			data.Grow(int(min(info.Size(), notation.MaxBytes)) + 2*bytes.MinRead)
			if isTerminal(info) {
				fmt.Fprintln(c.errors, "Type or paste boards, then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
			}
		}
	}
	// One byte past the limit is enough for the reader to refuse the text.
	_, err := data.ReadFrom(io.LimitReader(source, notation.MaxBytes+1))
	return data.Bytes(), withoutPath(err)
}

func isTerminal(info fs.FileInfo) bool {
	if info.Mode()&fs.ModeCharDevice == 0 {
		return false
	}
	null, err := os.Stat(os.DevNull)
	return err != nil || !os.SameFile(info, null)
}

func openError(path string, err error) error {
	_, notABoard := notation.Read([]byte(path), notation.Options{}, func(notation.Entry) error { return nil })
	if notABoard == nil {
		return fmt.Errorf("%w: to give a board, pipe it in, as in: echo XO./.../.OX | tictac verdict", withoutPath(err))
	}
	return withoutPath(err)
}

func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
