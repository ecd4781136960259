package gallery

import (
	"bufio"
	"context"
	"io"
	"strconv"

	"tictac/engine"
)

// Format is a way to write boards as text.
type Format uint8

// The formats. Each has one board to a line, ending in LF.
const (
	Spaces Format = iota // the assignment's: a space for an empty cell
	Dots
	CSV
)

const writeBuffer = 1 << 18

// ListOptions vary the list that WriteList writes.
type ListOptions struct {
	NoEmpty bool
	// Blank stands for an empty cell; 0 means a space.
	Blank byte
}

// WriteList streams the canonical boards in the order of their text, which is
// what the default query exports, without holding them in memory.
func WriteList(ctx context.Context, w io.Writer, game *engine.Game, options ListOptions) error {
	if options.Blank == 0 {
		options.Blank = ' '
	}
	out := bufio.NewWriterSize(w, writeBuffer)
	for board, err := range game.Boards(ctx, engine.Scope{}) {
		if err != nil {
			return err
		}
		if options.NoEmpty && board == (engine.Board{}) {
			continue
		}
		if err := writeLine(out, game, board, options.Blank); err != nil {
			return err
		}
	}
	return out.Flush()
}

func writeLine(out *bufio.Writer, game *engine.Game, board engine.Board, blank byte) error {
	_, err := out.Write(append(game.AppendCells(out.AvailableBuffer(), board, blank), '\n'))
	return err
}

// Export writes the first limit boards of the selection, in its order.
func (s *Selection) Export(ctx context.Context, w io.Writer, format Format, limit int, progress Progress) error {
	c, out := s.catalog, bufio.NewWriterSize(w, writeBuffer)
	blank := byte(' ')
	switch format {
	case Dots:
		blank = '.'
	case CSV:
		out.WriteString("board,verdict,plies,marks,images\n")
	}
	written := 0
	for i := range s.from(0) {
		if written == limit {
			break
		}
		if written%reportEvery == 0 {
			progress("Writing boards", written, s.Len())
		}
		written++
		var err error
		if format == CSV {
			err = c.writeRecord(ctx, out, i)
		} else {
			err = writeLine(out, c.game, c.board(i), blank)
		}
		if err != nil {
			return err
		}
	}
	return out.Flush()
}

// writeRecord needs no quoting, since no field is a user's text.
func (c *Catalog) writeRecord(ctx context.Context, out *bufio.Writer, i int) error {
	value, err := c.value(ctx, i)
	if err != nil {
		return err
	}
	board := c.board(i)
	record := append(append(out.AvailableBuffer(), c.game.Format(board)...), ',')
	record = append(append(record, value.Verdict.String()...), ',')
	if value.Plies != engine.NoPlies {
		record = strconv.AppendInt(record, int64(value.Plies), 10)
	}
	record = strconv.AppendInt(append(record, ','), int64(board.Marks()), 10)
	record = strconv.AppendInt(append(record, ','), int64(countImages(c.game, c.symmetries, board)), 10)
	_, err = out.Write(append(record, '\n'))
	return err
}
