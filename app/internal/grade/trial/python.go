package trial

import "time"

// Stage is how near Python is to running a program.
type Stage string

// The stages. All but the first are named by the page's scripts.
const (
	Unasked     Stage = ""
	Downloading Stage = "downloading"
	Downloaded  Stage = "downloaded"
	Starting    Stage = "starting"
	Ready       Stage = "ready"
	// Forbidden is for a host or a browser that allows no sandbox.
	Forbidden Stage = "forbidden"
	Failed    Stage = "failed"
	// These pages have no Python at all.
	OneFile  Stage = "one-file"
	NotBuilt Stage = "not-built"
	NoFetch  Stage = "no-fetch"
)

// Absent reports whether the page has no Python to load.
func (s Stage) Absent() bool { return s == OneFile || s == NotBuilt || s == NoFetch }

// Python is the state of the interpreter.
type Python struct {
	Stage Stage
	// Percent is of the download, and Cause that of a failure.
	Percent int
	Cause   string
}

// Tick is the time between two reports of [Progress]. Limits count these, and so stand still while a computer sleeps.
const Tick = 200 * time.Millisecond

// Progress is what a run has done since its last report.
type Progress struct {
	Run int
	// Lines counts the new lines of the transcript. If there are any, Upload holds the whole of it.
	Lines, Upload int
	Prints        string
	Ended         bool
	// Crash says why Python itself ended, if it did.
	Crash string
}
