package algorithms

import (
	"bytes"
	"context"
	"encoding"
	"encoding/json"
	"slices"

	"tictac/app/internal/search"
	"tictac/engine"
)

// Algorithm is a row of [Table].
type Algorithm struct {
	Name  search.Algorithm
	Label string
	// Parameters are the names, in links, of the settings that it heeds.
	Parameters []string
	// Landmark is the word for the steps that a button jumps to, if it has any.
	Landmark string
	// Quick reports whether a search is short enough for the page's own thread.
	Quick func(search.Request) bool

	record func(context.Context, *engine.Solver, search.Request) (search.Recording, error)
	blank  func() search.Recording
}

// describe completes a row with the function that runs the search.
func describe[T any, R interface {
	*T
	search.Recording
}](row Algorithm, record func(context.Context, *engine.Solver, search.Request) (R, error)) Algorithm {
	row.blank = func() search.Recording { return R(new(T)) }
	row.record = func(ctx context.Context, solver *engine.Solver, r search.Request) (search.Recording, error) {
		return record(ctx, solver, r)
	}
	return row
}

// Named returns the row with a name, or an empty one.
func Named(name search.Algorithm) (none Algorithm) {
	if i := slices.IndexFunc(Table, func(row Algorithm) bool { return row.Name == name }); i >= 0 {
		return Table[i]
	}
	return none
}

// Heeds reports whether a link's parameter means something to the algorithm.
func (a Algorithm) Heeds(parameter string) bool { return slices.Contains(a.Parameters, parameter) }

// Recorded is a recording that knows its algorithm, and so can travel from the worker.
type Recorded struct {
	Algorithm search.Algorithm
	search.Recording
}

// Record runs the search that a request names.
func Record(ctx context.Context, solver *engine.Solver, r search.Request) (Recorded, error) {
	recording, err := Named(r.Settings.Algorithm).record(ctx, solver, r)
	return Recorded{r.Settings.Algorithm, recording}, err
}

// MarshalText writes the algorithm's name, and then the recording: as its own text if it has one, or else as JSON.
func (r Recorded) MarshalText() (text []byte, err error) {
	if own, ok := r.Recording.(encoding.TextMarshaler); ok {
		text, err = own.MarshalText()
	} else {
		text, err = json.Marshal(r.Recording)
	}
	return append([]byte(r.Algorithm+" "), text...), err
}

// UnmarshalText reads what [Recorded.MarshalText] wrote.
func (r *Recorded) UnmarshalText(text []byte) error {
	name, text, _ := bytes.Cut(text, []byte{' '})
	r.Algorithm = search.Algorithm(name)
	r.Recording = Named(r.Algorithm).blank()
	if own, ok := r.Recording.(encoding.TextUnmarshaler); ok {
		return own.UnmarshalText(text)
	}
	return json.Unmarshal(text, r.Recording)
}
