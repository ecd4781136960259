package lists

import (
	"context"
	"errors"
)

// CheckOutput checks what a program printed. Output that is no list is wrong, where a file would only be unreadable.
func (c *Checker) CheckOutput(ctx context.Context, name string, output []byte) Report {
	r, err := c.Check(ctx, name, output, nil)
	if err == nil {
		return r
	}
	if len(output) == 0 {
		err = errors.New("it printed nothing")
	}
	r = Unreadable(name, err)
	r.Summary, r.Error = "Wrong: the program gave no list ("+r.Error+").", ""
	return r
}
