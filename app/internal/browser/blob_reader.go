package browser

import (
	"errors"
	"io"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// A blobReader reads one of the user's files in the worker, so that a zip need not fit in memory.
type blobReader struct {
	blob app.Value
	size int64
	last *window
}

// A window is the stretch that was fetched last, of any file. A zip is read in small steps, and each fetch is slow.
type window struct {
	of    *blobReader
	start int64
	data  []byte
}

const windowBytes = 256 << 10

func (r *blobReader) ReadAt(into []byte, offset int64) (int, error) {
	wanted := len(into)
	into = into[:max(0, min(int64(wanted), r.size-offset))]
	read := r.readThroughWindow
	if len(into) == 0 || len(into) > windowBytes {
		read = r.fetch
	}
	if err := read(into, offset); err != nil {
		return 0, err
	}
	if len(into) < wanted {
		return len(into), io.EOF
	}
	return wanted, nil
}

func (r *blobReader) readThroughWindow(into []byte, offset int64) error {
	w := r.last
	if w.of != r || offset < w.start || offset+int64(len(into)) > w.start+int64(len(w.data)) {
		data := make([]byte, min(windowBytes, r.size-offset))
		if err := r.fetch(data, offset); err != nil {
			return err
		}
		*w = window{r, offset, data}
	}
	copy(into, w.data[offset-w.start:])
	return nil
}

func (r *blobReader) fetch(into []byte, offset int64) error {
	copied := 0
	fetch := func() {
		stretch := r.blob.Call("slice", offset, offset+int64(len(into)))
		buffer := global("FileReaderSync").New().Call("readAsArrayBuffer", stretch)
		copied = app.CopyBytesToGo(into, global("Uint8Array").New(buffer))
	}
	if !r.blob.Truthy() || attempt(fetch) != nil || copied < len(into) {
		return errors.New("the browser cannot read it; it may have changed since it was picked")
	}
	return nil
}
